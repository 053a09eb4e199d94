"""P19: recovery, as time passes."""

from collections import Counter

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules.aftermath import banked_dice
from standoff.rulebooks.pigs.rules.state import Desperado
from standoff.rulebooks.pigs.rules.wounds import days_of, time_in_bed
from standoff.sdk.campaign import Passed
from standoff.sdk.gear import all_reloaded
from standoff.sdk.words import DAY, notation, plural


def _days_left(me: Desperado) -> int | None:
    """None until they are treated, and for a recovery in the referee's own words."""
    days = days_of(me.recovery)
    return None if days is None else days - me.waited // DAY


def _counted(me: Desperado) -> list[str]:
    return [it if n == 1 else f"{it} ×{n}" for it, n in Counter(me.wounds).items()]


def ailments(me: Desperado) -> list[str]:
    found = ["Dying"] if me.status == "dying" else []
    if me.banked:
        found.append(f"Banked {notation(banked_dice(me))}, yet to be rolled")
    if me.wounds:
        days = _days_left(me)
        outlook = f"mends in {plural(days, 'day')}" if days else me.recovery or "needs a doctor"
        wounds = ", ".join(_counted(me))
        found.append(f"{wounds[:1].upper()}{wounds[1:]}: {outlook}")
    return found


def time_passes(me: Desperado, minutes: int) -> Passed[Desperado]:
    if me.status == "dying":  # P18 gives them no deadline, so it is for the referee
        return Passed(me, doomed=True)
    guns = all_reloaded(me.guns)
    news = ["Reloads"] if guns != me.guns else []
    me, days = replace(me, guns=guns), days_of(me.recovery)
    if me.earlier_recovery:
        return Passed(replace(me, waited=me.waited + minutes), news=news)
    if days is None or not me.wounds:
        return Passed(me, news=news)
    if (me.waited + minutes) // DAY < days:
        return Passed(replace(me, waited=me.waited + minutes), news=news)
    in_bed = time_in_bed(me.recovery)
    scars = [f"{it}, and {in_bed} in bed" for it in me.wounds[:1]] if in_bed else []
    return Passed(me.recovered(), _counted(me), scars, news)
