"""V8–V12: the Injury Check, Injuries, and going Down."""

from collections.abc import Sequence

from standoff.rulebooks.violence.rules.edges import DEALT, TAKEN
from standoff.rulebooks.violence.rules.numbers import Numbers
from standoff.rulebooks.violence.rules.state import (
    CHOKES,
    PINS,
    Gunfight,
    Gunhand,
    Injury,
    Range,
    minutes_in,
)
from standoff.rulebooks.violence.rules.tables import Wound
from standoff.rulebooks.violence.rules.words.harm import BLOW, BULLET, Cause
from standoff.rulebooks.violence.rules.wounds import (
    as_an_injury,
    days_to_keep,
    roll_wound,
    unrolled,
)
from standoff.sdk import DEAD, DOWN, Cue, Ending, Roll, Table, Term, total
from standoff.sdk.dice import MATCH
from standoff.sdk.gear import Gun
from standoff.sdk.turns import LETS_GO, release_the_fallen
from standoff.sdk.words import plural

INJURY_CHECK = Cue[bool]("V8", "check", "Injury Check")
ROLL_THE_WOUND = Cue[bool]("V10", "whether", "{} is Down. Roll the wound?")
INJURED = Ending("hurt", "{} is Injured")

CERTAIN_MATCH = 7
HARMS = ("miss", "Injured", "Down", "dead")


def pool_size(house: Numbers, terms: list[Term]) -> int:
    """It adds a term if the pool must be brought up to the fewest dice."""
    dice, fewest = total(terms), house.fewest_dice
    if dice < fewest:
        terms.append(Term(f"never below {fewest}d6", fewest - dice))
    return max(dice, fewest)


def bullet_terms(
    fight: Gunfight, me: Gunhand, gun: Gun, distance: Range, shots: int
) -> tuple[Term, ...]:
    """V8: what the ammunition, the number of shots and the shooter's edges add."""
    house, terms = fight.house, []
    if gun.ammunition in ("rifle", "buffalo"):
        terms.append(Term("hunting or military rounds", house.rifle_dice))
    elif gun.ammunition == "slug":
        terms.append(Term("slugs", house.slug_dice))
    elif gun.ammunition == "buckshot":
        terms.append(Term("buckshot, close", house.buckshot_dice, ignored=distance != "close"))
    if house.first_shot_counts:
        terms.append(Term("shots fired", shots * house.shot_dice))
    elif shots > 1:
        terms.append(Term("shots after the first", (shots - 1) * house.shot_dice))
    return (*terms, *me.edges_on(DEALT, distance, gun.edges))


def injury_check(
    table: Table,
    house: Numbers,
    by: Gunhand | None,
    target: Gunhand,
    added: Sequence[Term],
    *,
    injured: bool,
    armor: bool = True,
) -> bool:
    """V8, V9: does the target go Down?"""
    terms = [Term("", house.check_dice)]
    if injured:
        terms.append(Term("already Injured", house.injured_dice))
    terms += added
    terms += target.edges_on(TAKEN)
    if target.armor:
        terms.append(Term("armor", -target.armor * house.armor_dice, ignored=not armor))
    dice = pool_size(house, terms)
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
    fight: Gunfight,
    who: int,
    by: Gunhand | None,
    table: Table,
    count: int = 1,
    part: str = "",
    cause: Cause = BLOW,
) -> Gunfight:
    """V11."""
    target = fight[who]
    if target.vehicle:  # S17
        return fight
    if table.watched:
        said = cause.hurt if target.standing else "{} is hurt again."
        table.tell("V11", said, target, outcome=cause.outcome(INJURED, target, by))
        if count > 1:
            table.tell("V11", "{} takes {}.", target, plural(count, "Injury", "Injuries"))
    injuries = target.injuries + (Injury(part, days=fight.house.injury_days),) * count
    return _interrupted(fight.change(who, injuries=injuries, was_hit=True), who, table)


def go_down(
    fight: Gunfight,
    who: int,
    by: Gunhand | None,
    table: Table,
    cause: Cause = BULLET,
    *,
    melee: bool = False,
) -> Gunfight:
    """V12, then V10 for a PC or a named character. It leaves nobody better off."""
    target = fight[who]
    if target.vehicle:  # S17
        return fight
    if target.status == "dead":
        table.tell("V12", "{} is already dead.", target)
        return fight
    if target.role == "goon":
        if table.watched:
            table.tell("V12", cause.dead, target, outcome=cause.outcome(DEAD, target, by))
        return release_the_fallen(fight.change(who, status="dead", was_hit=True))
    if table.watched:
        said = "{} is down already, and is hit again." if target.down else cause.down
        table.tell("V12", said, target, outcome=cause.outcome(DOWN, target, by))
    options = {False: "No wound roll", True: "Roll the wound"}
    if melee and not table.choose(ROLL_THE_WOUND, options, False, about=(target,)):
        wound = unrolled(fight.house, target.wound)
    else:
        wound = roll_wound(table, fight.house, target, by, cause)
    if target.status == "dying" and not _hastens(wound, target.deadline):
        table.tell("V12", "{} is still dying of the earlier wound.", target)
        return fight.change(who, was_hit=True)
    if target.wound:  # the earlier wound stays, as an Injury
        fight = fight.change(who, injuries=(*target.injuries, as_an_injury(target)))
    fight = fight.change(
        who,
        status=wound.fate,
        wound=wound.words,
        deadline=wound.deadline,
        wound_days=days_to_keep(fight.house, wound),
        waited=0,
        was_hit=True,
    )
    return release_the_fallen(fight)


def _hastens(wound: Wound, deadline: str) -> bool:
    """Does it bring death sooner? Only death overrules a deadline in the referee's own words."""
    if wound.fate == "dying":
        return wound.minutes < (minutes_in(deadline) or 0)
    return wound.fate == "dead"


def hit(
    fight: Gunfight,
    by: Gunhand | None,
    who: int,
    added: Sequence[Term],
    table: Table,
    roller: Gunhand | None = None,
    cause: Cause = BULLET,
) -> Gunfight:
    """V8: a match puts them Down, and no match leaves an Injury."""
    target = fight[who]
    if injury_check(table, fight.house, roller or by, target, added, injured=bool(target.injuries)):
        return go_down(fight, who, by, table, cause)
    return injure(fight, who, by, table, cause=cause)


def _interrupted(fight: Gunfight, who: int, table: Table) -> Gunfight:
    """V29, V30: whoever is hit loses their pin or choke."""
    freed = fight.unbind(lambda bond: bond.who == who and bond.kind in (PINS, CHOKES))
    if freed is not fight:
        table.tell("V30", "{} loses their hold.", fight[who], outcome=LETS_GO(fight[who]))
    return freed


def shooting_penalty(fight: Gunfight, me: Gunhand) -> list[Term]:
    """V11."""
    return _penalty(
        fight, sum([injury.shooting for injury in me.injuries]), -fight.house.shooting_penalty
    )


def other_penalty(fight: Gunfight, me: Gunhand) -> list[Term]:
    """V11."""
    return _penalty(
        fight, sum([injury.other for injury in me.injuries]), -fight.house.other_penalty
    )


def _penalty(fight: Gunfight, injuries: int, each: int) -> list[Term]:
    if not injuries or not each:
        return []
    return [Term("Injury", each * (injuries if fight.house.penalties_stack else 1))]


def harm_done(before: Gunhand, after: Gunhand, untouched: str = "miss") -> str:
    """The outcome for one person, as odds name it."""
    if after.status == "dead":
        return "dead"
    if after.down:
        return "Down"
    return "Injured" if len(after.injuries) > len(before.injuries) else untouched
