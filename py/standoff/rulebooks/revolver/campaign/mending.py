"""R15, R16: rest and Grisly Injuries, as time passes."""

from msgspec.structs import replace

from standoff.rulebooks.revolver.rules.aftermath import STATUSES, deadline, needs_rest, rested
from standoff.rulebooks.revolver.rules.grisly import scars, with_place
from standoff.rulebooks.revolver.rules.state import Figure
from standoff.sdk.campaign import Passed, mend
from standoff.sdk.words import HOUR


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
    return [*found, *(f"{with_place(it)}: {it.outlook()}" for it in me.injuries)]


def time_passes(me: Figure, minutes: int) -> Passed[Figure]:
    if me.status == "critical":
        me = replace(me, waited=me.waited + minutes)
        return Passed(me, doomed=me.waited >= me.minutes_to_tend)
    news = []
    if needs_rest(me):
        me = replace(me, waited=me.waited + minutes)
        if me.waited >= me.hours_of_rest * HOUR:
            me, news = rested(me), [f"Rests, and has {me.grit} Grit again"]
    left, mended = mend(me.injuries, minutes)
    return Passed(
        replace(me, injuries=left),
        mended=[with_place(it) for it in mended],
        scars=[with_place(it) for it in mended if scars(it)],
        news=news,
    )
