"""V8–V12: the Injury Check, Injuries, and going Down."""

from collections.abc import Sequence

from standoff.rulebooks.violence.rules.state import (
    CHOKES,
    PINS,
    UNTENDED,
    Gunfight,
    Gunhand,
    Injury,
    Range,
)
from standoff.rulebooks.violence.rules.wounds import Wound, as_an_injury, roll_wound
from standoff.sdk import DEAD, DOWN, Cue, Ending, Roll, Table, Term, total
from standoff.sdk.dice import MATCH
from standoff.sdk.gear import Gun
from standoff.sdk.turns import LETS_GO, release_the_fallen
from standoff.sdk.words import plural

INJURY_CHECK = Cue[bool]("V8", "check", "Injury Check")
ROLL_THE_WOUND = Cue[bool]("V10", "whether", "{} is Down. Roll the wound?")
INJURED = Ending("hurt", "{} is Injured")

BASE = Term("", 3)
ALREADY_INJURED = Term("already Injured", 1)
FEWEST_DICE = 2
CERTAIN_MATCH = 7
HARMS = ("miss", "Injured", "Down", "dead")


def at_least_two(terms: list[Term]) -> int:
    """The size of a pool, adding a term if it must be brought up to two dice."""
    dice = total(terms)
    if dice < FEWEST_DICE:
        terms.append(Term("never below 2d6", FEWEST_DICE - dice))
    return max(dice, FEWEST_DICE)


def bullet_terms(fight: Gunfight, gun: Gun, distance: Range, shots: int) -> tuple[Term, ...]:
    """V8: what the ammunition and the number of shots add."""
    terms = []
    if gun.ammunition in ("rifle", "buffalo"):
        terms.append(Term("hunting or military rounds", 1))
    elif gun.ammunition == "slug":
        terms.append(Term("slugs", 1))
    elif gun.ammunition == "buckshot":
        terms.append(Term("buckshot, close", 2, ignored=distance != "close"))
    if fight.house.first_shot_counts:
        terms.append(Term("shots fired", shots))
    elif shots > 1:
        terms.append(Term("shots after the first", shots - 1))
    return tuple(terms)


def injury_check(
    table: Table,
    by: Gunhand | None,
    target: Gunhand,
    added: Sequence[Term],
    *,
    injured: bool,
    armor: bool = True,
) -> bool:
    """V8, V9: does the target go Down?"""
    terms = [BASE, ALREADY_INJURED, *added] if injured else [BASE, *added]
    if target.armor:
        terms.append(Term("armor", -target.armor, ignored=not armor))
    dice = at_least_two(terms)
    if dice >= CERTAIN_MATCH:
        if table.watched:
            parts = [term for term in terms if not term.ignored]
            working = " ".join(f"{term.amount:+} {term.label}".strip() for term in parts)
            said = "Injury Check on {}: {} = {}d6, which always match. No roll."
            table.confide(None, "V8", said, target, working.removeprefix("+"), dice)
        return True
    # Its size gives armor away, so it is public only against a PC.
    roll = Roll(INJURY_CHECK, by, (6,) * dice, MATCH, on=target, pool=terms, public=target.pc)
    return table.roll(roll)


def injure(
    fight: Gunfight, who: int, by: Gunhand | None, table: Table, count: int = 1, part: str = ""
) -> Gunfight:
    """V11."""
    target = fight[who]
    if table.watched:
        said = "{} takes {} from {}." if by else "{} takes {}."
        many = plural(count, "Injury", "Injuries") if count > 1 else "an Injury"
        table.tell("V11", said, target, many, by, outcome=INJURED(target, by))
    injuries = target.injuries + (Injury(part),) * count
    return _interrupted(fight.change(who, injuries=injuries, was_hit=True), who, table)


def go_down(
    fight: Gunfight, who: int, by: Gunhand | None, table: Table, *, melee: bool = False
) -> Gunfight:
    """V12, then V10 for a PC or a named character. It leaves nobody better off."""
    target = fight[who]
    if target.status == "dead":
        table.tell("V12", "{} is already dead.", target)
        return fight
    if target.role == "goon":
        said = "{} goes Down and dies, at the hand of {}." if by else "{} goes Down and dies."
        table.tell("V12", said, target, by, outcome=DEAD(target, by))
        return release_the_fallen(fight.change(who, status="dead", was_hit=True))
    said = "{} goes Down, at the hand of {}." if by else "{} goes Down."
    table.tell("V12", said, target, by, outcome=DOWN(target, by))
    options = {False: "No wound roll", True: "Roll the wound"}
    if melee and not table.choose(ROLL_THE_WOUND, options, False, about=(target,)):
        wound = Wound(target.wound, "dying", UNTENDED)
    else:
        wound = roll_wound(table, target, by)
    if target.status == "dying" and not _hastens(wound, target.deadline or UNTENDED):
        table.tell("V12", "{} is still dying of the earlier wound.", target)
        return fight.change(who, was_hit=True)
    if target.wound:  # the earlier wound stays, as an Injury
        fight = fight.change(who, injuries=(*target.injuries, as_an_injury(target.wound)))
    fight = fight.change(
        who, status=wound.status, wound=wound.words, deadline=wound.deadline, waited=0, was_hit=True
    )
    return release_the_fallen(fight)


def _hastens(wound: Wound, deadline: str) -> bool:
    """Does it bring death sooner? Only death overrules a deadline that is not the usual one."""
    if wound.status == "dying":
        return deadline == UNTENDED and wound.deadline != UNTENDED
    return wound.status == "dead"


def hit(
    fight: Gunfight,
    by: Gunhand | None,
    who: int,
    added: Sequence[Term],
    table: Table,
    roller: Gunhand | None = None,
) -> Gunfight:
    """V8: a match puts them Down, and no match leaves an Injury."""
    target = fight[who]
    if injury_check(table, roller or by, target, added, injured=bool(target.injuries)):
        return go_down(fight, who, by, table)
    return injure(fight, who, by, table)


def _interrupted(fight: Gunfight, who: int, table: Table) -> Gunfight:
    """V29, V30: whoever is hit loses their pin or choke."""
    freed = fight.unbind(lambda bond: bond.who == who and bond.kind in (PINS, CHOKES))
    if freed is not fight:
        table.tell("V30", "{} loses their hold.", fight[who], outcome=LETS_GO(fight[who]))
    return freed


def shooting_penalty(fight: Gunfight, me: Gunhand) -> list[Term]:
    """V11."""
    return _penalty(fight, sum([injury.shooting for injury in me.injuries]), -1)


def other_penalty(fight: Gunfight, me: Gunhand) -> list[Term]:
    """V11."""
    return _penalty(fight, sum([injury.other for injury in me.injuries]), -2)


def _penalty(fight: Gunfight, injuries: int, each: int) -> list[Term]:
    if not injuries:
        return []
    return [Term("Injury", each * (injuries if fight.house.penalties_stack else 1))]


def harm_done(before: Gunhand, after: Gunhand, untouched: str = "miss") -> str:
    """The outcome for one person, as odds name it."""
    if after.status == "dead":
        return "dead"
    if after.down:
        return "Down"
    return "Injured" if len(after.injuries) > len(before.injuries) else untouched
