"""R15, R16: rest and Grisly Injuries, as time passes."""

from msgspec.structs import replace

from standoff.engine.campaign import Passed
from standoff.engine.words import DAY, HOUR, plural
from standoff.rules.revolver.aftermath import STATUSES, deadline, needs_rest, rested
from standoff.rules.revolver.grisly import with_place
from standoff.rules.revolver.state import Figure


def ailments(me: Figure) -> list[str]:
    found = []
    if me.status == "critical":
        found.append(deadline(me))
    elif not me.standing:
        found.append(STATUSES[me.status])
    if me.grit_lost:
        found.append(f"Grit {me.grit_left} of {me.grit}: back after a rest")
    if me.brawn_lost:
        found.append(f"Brawn {me.score('Brawn')} of {me.brawn}: back when the referee says")
    for injury in me.injuries:
        outlook = f"mends in {plural(injury.days, 'day')}" if injury.days else "for good"
        found.append(f"{with_place(injury)}: {outlook}")
    return found


def time_passes(me: Figure, minutes: int) -> Passed[Figure]:
    if me.status == "critical":
        me = replace(me, waited=me.waited + minutes)
        return Passed(me, doomed=me.waited >= HOUR)
    days, news = minutes // DAY, []
    if days and needs_rest(me):
        me, news = rested(me), [f"Rests, and has {me.grit} Grit again"]
    mended = [it for it in me.injuries if 0 < it.days <= days]
    left = (replace(it, days=max(it.days - days, 0)) for it in me.injuries if it not in mended)
    return Passed(
        replace(me, injuries=tuple(left)),
        mended=[with_place(it) for it in mended],
        scars=[with_place(it) for it in mended if it.row],
        news=news,
    )
