"""V11, V12: deadlines and Injuries, as time passes."""

from msgspec.structs import replace

from standoff.engine.campaign import Passed
from standoff.engine.words import DAY, plural
from standoff.rules.rounds import all_reloaded
from standoff.rules.violence.sheet import injury_title
from standoff.rules.violence.state import Gunhand
from standoff.rules.violence.tending import between_fights
from standoff.rules.violence.wounds import minutes_left, time_left


def ailments(me: Gunhand) -> list[str]:
    found = []
    if me.status == "dying":
        wound = f" ({me.wound})" if me.wound else ""
        found.append(f"Dying{wound}: dead within {time_left(me)} unless tended")
    for injury in between_fights(me).injuries:
        outlook = f"mends in {plural(injury.days, 'day')}" if injury.days else "for good"
        found.append(f"{injury_title(injury)}: {outlook}")
    return found


def time_passes(me: Gunhand, minutes: int) -> Passed[Gunhand]:
    if me.status == "dying":
        me = replace(me, waited=me.waited + minutes)
        return Passed(me, doomed=not minutes_left(me))
    me, days = between_fights(me), minutes // DAY
    mended = [it for it in me.injuries if 0 < it.days <= days]
    left = (replace(it, days=max(it.days - days, 0)) for it in me.injuries if it not in mended)
    guns = all_reloaded(me.guns)
    return Passed(
        replace(me, injuries=tuple(left), guns=guns),
        mended=[injury_title(it) for it in mended],
        scars=[it.description for it in mended if it.description],
        news=["Reloads"] if guns != me.guns else [],
    )
