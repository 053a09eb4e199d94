"""P18–P21: after the fight."""

from collections.abc import Callable

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules import telling
from standoff.rulebooks.pigs.rules.state import ENDS, Desperado, Firefight, Status
from standoff.rulebooks.pigs.rules.testing import endure
from standoff.rulebooks.pigs.rules.wounds import (
    SOON,
    outlasts,
    place_struck,
    recoveries,
    time_in_bed,
)
from standoff.sdk import DEAD, SUM, Action, AtLeast, Cue, Ending, Fate, Roll, Table
from standoff.sdk.data import MOST_DICE
from standoff.sdk.dice import ACE, Rolled, Stake
from standoff.sdk.words import notation

DAMAGE_ROLL = Cue[bool]("P18", "damage", "damage roll")
DYING_OR_DEAD = Cue[Status]("P18", "end", "Is {} dying or dead?")
HEALING = Cue[bool]("P19", "healing", "healing")
SHOCK = Cue[bool]("P20", "shock", "shock")
DYING, LIVES = Ending("down", "{} is dying"), Ending("hurt", "{} will live")
TREATED = Ending("helped", "{} is treated")
MORTAL, INJURED = "{}'s wounds are mortal.", "{} is injured, and needs a doctor."


def banked_dice(me: Desperado) -> tuple[int, ...]:
    return tuple(sorted([sides for banked in me.banked for sides in banked.sides]))


def is_mortal(fight: Firefight, me: Desperado, table: Table) -> bool:
    """P18."""
    dice, house, edges = banked_dice(me), fight.house, me.edges_on("mortal")
    plus = sum([it.amount for it in edges]) if edges else 0
    public = me.pc or not edges  # the working names them
    if len(dice) + min(plus, 0) >= house.mortal and not house.two_highest:
        if table.watched:
            said = "{} has banked {}, which cannot total under {}."
            table.tell("P18", said, me, notation(dice), house.mortal)
        table.rolled.note(DAMAGE_ROLL, True)
        return True
    measure = ACE if house.two_highest else SUM
    reading = AtLeast(house.mortal, measure, plus, yes="Dying or dead", no="Injured")
    largest = dice[-MOST_DICE:]
    return table.roll(Roll(DAMAGE_ROLL, me, largest, reading, modifiers=edges, public=public))


def _shock(fight: Firefight, me: Desperado, table: Table) -> tuple[str, ...]:
    """P20: the wound that it adds, if any."""
    needs = AtLeast(fight.house.shock, ACE, yes="No shock", no="Shock and infection")
    return () if endure(table, SHOCK, me, needs) else ("shock and infection",)


def _wounded(me: Desperado, wounds: list[str]) -> Desperado:
    return replace(me, banked=(), wounds=(*me.wounds, *wounds)).hurt_anew("wounds")


def roll_damage(fight: Firefight, me: Desperado, table: Table, quiet: bool = False) -> Desperado:
    mortal = is_mortal(fight, me, table)
    if mortal:
        me = replace(me, status=table.choose(DYING_OR_DEAD, ENDS, "dead", about=(me,)))
    if not table.watched:  # where the bullets struck changes no odds
        return _wounded(me, ["injured"])
    if mortal:
        ending = DEAD if me.status == "dead" else DYING
        table.tell("P18", MORTAL, me, outcome=replace(ending(me), quiet=quiet))
    else:
        table.tell("P18", INJURED, me, outcome=replace(LIVES(me), quiet=quiet))
    bullets = [it for it in me.banked if it.cause == "gunshot"]
    wounds = ["injured"]
    if bullets and fight.house.injury_rules:
        shock = () if me.status in ENDS else _shock(fight, me, table)
        wounds = [f"shot in the {place_struck(fight, me, mortal, table)}" for _ in bullets]
        wounds += shock
        me = replace(me, owes_shock=me.status == "dying")
    return _wounded(me, wounds)


def owes_damage(me: Desperado) -> bool:
    return bool(me.banked) and me.status != "dead"


def roll_all_damage(fight: Firefight, table: Table) -> Firefight:
    owing = list(filter(owes_damage, fight.combatants.values()))
    crowd = telling.crowd(owing) if table.watched else ()
    rolled = {me.id: roll_damage(fight, me, table, quiet=me.id in crowd) for me in owing}
    if crowd:
        told = [me for me in rolled.values() if me.id in crowd]
        living = [me for me in told if me.status not in ENDS]
        telling.sum_up(table, "P18", living, INJURED, "{} are injured, and need a doctor.")
        for status in ENDS:
            ended = [me for me in told if me.status == status]
            telling.sum_up(table, "P18", ended, f"{{}} is {status}.", f"{{}} are {status}.")
    return replace(fight, combatants=fight.combatants | rolled)


def death_stake(
    me: Desperado, first: Callable[[Table], Firefight], ahead: bool = False
) -> Stake[Firefight]:
    """The damage roll, if the fight ended after `first`."""

    def play(table: Table) -> Firefight:
        fight = first(table)
        return fight.put(roll_damage(fight, fight[me.id], table))

    def judge(after: Firefight, rolled: Rolled) -> str:
        if DAMAGE_ROLL not in rolled:
            return ""
        return "dying or dead" if after[me.id].status in ENDS else "lives"

    return Stake(f"{me.name}'s banked damage", ("lives", "dying or dead"), play, judge, ahead=ahead)


class DamageRoll(Action[Firefight], frozen=True):
    timing = "free"
    phases = ("aftermath",)
    personal = False

    def label(self, fight: Firefight) -> str:
        return "Banked damage is rolled"

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        return roll_all_damage(fight, table)

    def stakes(self, fight: Firefight) -> list[Stake[Firefight]]:
        owing = filter(owes_damage, fight.combatants.values())
        return [death_stake(me, lambda table: fight) for me in owing]


class Treat(Action[Firefight], frozen=True):
    """P19, and P20 for the dying."""

    timing = "free"
    phases = ("aftermath",)

    def oversteps(self, fight: Firefight) -> bool:
        return True

    def label(self, fight: Firefight) -> str:
        return f"{fight[self.actor].name} is treated"

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        me = fight[self.actor]
        if me.status == "dead":
            table.tell("P19", "{} is past a doctor's help.", me)
            return fight
        quick, slow = recoveries(fight.house)
        heals = AtLeast(fight.house.healing, ACE, yes=quick, no=slow)
        recovery = heals.word(endure(table, HEALING, me, heals))
        table.confide(me, "P19", "{}: {}.", me, recovery.lower(), outcome=TREATED(me))
        if me.owes_shock and fight.house.injury_rules and table.watched:
            me = replace(me, wounds=(*me.wounds, *_shock(fight, me, table)))
        status = "down" if me.status == "dying" else me.status
        if outlasts(me.earlier_recovery, me.waited, recovery):
            table.confide(me, "P19", "{}'s older wounds will take longer than that.", me)
            me = replace(me, recovery=me.earlier_recovery)
        else:
            me = replace(me, recovery=recovery, waited=0)
        return fight.put(replace(me, status=status, earlier_recovery="", owes_shock=False))

    def stakes(self, fight: Firefight) -> list[Stake[Firefight]]:
        if fight[self.actor].status == "dead":
            return []

        quick, slow = recoveries(fight.house)
        outcomes = ("a few days" if quick == SOON else "quickly", f"{time_in_bed(slow)} or more")

        def judge(after: Firefight, rolled: Rolled) -> str:
            return outcomes[0] if rolled.at(HEALING) else outcomes[1]

        title = "Healing the new wound" if fight[self.actor].earlier_recovery else "Healing"
        return [Stake(title, outcomes, lambda table: self.resolve(fight, table), judge)]


def care(fight: Firefight) -> list[tuple[str, Action[Firefight]]]:
    everyone = fight.combatants.values()
    if any(map(owes_damage, everyone)):
        return [("Roll the banked damage", DamageRoll())]
    patients = (c for c in everyone if c.wounds and not c.recovery and c.status != "dead")
    return [("See a doctor", Treat(actor=c.id)) for c in patients]


def fate(fight: Firefight, me: Desperado) -> Fate:
    if me.status == "dead":
        return Fate("dead")
    banked = f"banked {notation(banked_dice(me))}" if me.banked else ""
    doctor = me.recovery or ("needs a doctor" if me.wounds else "")
    fled = "fled" if me.status == "fled" else ""
    words = "; ".join(filter(None, [fled, banked, *me.wounds, doctor]))
    if me.status == "dying" or me.status == "down":
        return Fate(me.status, words)
    return Fate("hurt" if me.banked or me.wounds else "unhurt", words)


def between_fights(me: Desperado) -> Desperado:
    if not me.wounds:
        me = me.recovered()
    return me if me.status in ENDS else me.reset("status")


def healed(me: Desperado) -> Desperado:
    guns = tuple(replace(gun, loaded=gun.gun.capacity) for gun in me.guns)
    return replace(me.reset(*me.plight, "banked", "wounds"), guns=guns)
