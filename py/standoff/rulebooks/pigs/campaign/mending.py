"""P19: recovery, as time passes."""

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


def ailments(me: Desperado) -> list[str]:
    found = ["Dying"] if me.status == "dying" else []
    if me.banked:
        found.append(f"Banked {notation(banked_dice(me))}, yet to be rolled")
    if me.wounds:
        days = _days_left(me)
        outlook = f"mends in {plural(days, 'day')}" if days else me.recovery or "needs a doctor"
        wounds = ", ".join(dict.fromkeys(me.wounds))
        found.append(f"{wounds[:1].upper()}{wounds[1:]}: {outlook}")
    return found


def time_passes(me: Desperado, minutes: int) -> Passed[Desperado]:
    if me.status == "dying":  # P18 gives them no deadline, so it is for the referee
        return Passed(me, doomed=True)
    guns = all_reloaded(me.guns)
    news = ["Reloads"] if guns != me.guns else []
    me, days = replace(me, guns=guns), days_of(me.recovery)
    if days is None or not me.wounds:
        return Passed(me, news=news)
    if (me.waited + minutes) // DAY < days:
        return Passed(replace(me, waited=me.waited + minutes), news=news)
    wounds = list(dict.fromkeys(me.wounds))
    in_bed = time_in_bed(me.recovery)
    scars = [f"{it}, and {in_bed} in bed" for it in wounds[:1]] if in_bed else []
    return Passed(me.reset("wounds", "recovery", "waited", "owes_shock"), wounds, scars, news)
