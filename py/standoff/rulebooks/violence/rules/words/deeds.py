"""The doer's part. An enemy's weapons are on their sheet, so only a PC's is named."""

from standoff.rulebooks.violence.rules.state import Firearm, Gunfight, Gunhand
from standoff.sdk import Ending, Table
from standoff.sdk.gear import Blade, Explosive
from standoff.sdk.turns import MOVES
from standoff.sdk.words import the, towards, whence

SETS_OFF = Ending("done", "{} sets off a blast")

NUMBERS = {1: "a", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
TIMES = {1: "once", 2: "twice"}

FIRES = (
    "{0} fires {1}{2}{3}.",
    "{0} gets off {4}{5}{3}.",
    "{0} opens fire{5}{3}: {6}.",
    "{0} shoots {2}{5}{3}.",
    "{0} lets fly {4}{5}{3}.",
)
SUPPRESSES = (
    "{0} lays down fire{1}{2}.",
    "{0} keeps up a steady fire{1}{2}.",
    "{0} blazes away{1}{2}.",
)
FIRES_INTO = (
    "{0} pours fire {1}{2}.",
    "{0} fires round after round {1}{2}.",
    "{0} blazes away {1}{2}.",
)
THROWS = ("{0} throws {1} {2}.", "{0} lobs {1} {2}.", "{0} sends {1} {2}.")
MOVES_TO = ("{0} moves {1}.", "{0} runs {1}.", "{0} crosses {1}.", "{0} makes a dash {1}.")
MOVES_AND_DUCKS = (
    "{0} moves {1}, and keeps down.",
    "{0} runs {1}, and drops low.",
    "{0} slips {1}, and stays low.",
    "{0} crosses {1}, and ducks down.",
)


def with_the(me: Gunhand, weapon: Firearm | Blade | None) -> str:
    if weapon is None or not me.pc:
        return ""
    return f" with {the(weapon.name.lower() if isinstance(weapon, Blade) else weapon.name)}"


def firing(
    fight: Gunfight, me: Gunhand, at: Gunhand, gun: Firearm, shots: int, table: Table
) -> None:
    number = NUMBERS.get(shots, str(shots))
    counted = "a shot" if shots == 1 else f"{number} shots"
    table.narrate(
        "V13",
        FIRES,
        me,
        f"{the(gun.name)} " if me.pc else "",
        TIMES.get(shots, f"{number} times"),
        " at close quarters"
        if me.place and at.place == me.place and not at.hidden
        else whence(fight, me),
        counted,
        with_the(me, gun),
        "a single shot" if shots == 1 else counted,
    )


def suppressing(fight: Gunfight, me: Gunhand, gun: Firearm, table: Table) -> None:
    table.narrate("V15", SUPPRESSES, me, with_the(me, gun), whence(fight, me))


def bombing(fight: Gunfight, me: Gunhand, it: Explosive | None, place: int, table: Table) -> None:
    what = the(it.name.lower()) if it and me.pc else "an explosive"
    if it and place and place != me.place:
        into = towards(fight.scene[place].name, "into")
        table.tell("V18", THROWS, me, what, into, outcome=SETS_OFF(me))
    else:
        table.tell("V18", "{} sets off {}.", me, what if it else "a blast", outcome=SETS_OFF(me))


def moving(fight: Gunfight, me: Gunhand, to: int, down: bool, table: Table) -> None:
    if to:
        said = MOVES_AND_DUCKS if down else MOVES_TO
        table.tell("S5", said, me, towards(fight.scene[to].name), outcome=MOVES(me))
        return
    done = (
        (me.fallen, "gets up"),
        (me.disarmed, "picks up the fallen weapon"),
        (down, "keeps down"),
        (me.keeping_down and not down, "rises into view"),
    )
    what = " and ".join(words for true, words in done if true) or "moves"
    table.tell("", "{} {}.", me, what, outcome=MOVES(me))
