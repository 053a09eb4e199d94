"""V11, V12: deadlines and Injuries, as time passes."""

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.state import Gunhand
from standoff.rulebooks.violence.rules.wounds import minutes_left, time_left
from standoff.rulebooks.violence.screens.sheet import injury_title
from standoff.sdk.campaign import Passed, mend
from standoff.sdk.gear import all_reloaded


def ailments(me: Gunhand) -> list[str]:
    dying = [f"Dying: dead within {time_left(me)} unless tended"] if me.status == "dying" else []
    return [*dying, *(f"{injury_title(it)}: {it.outlook()}" for it in me.injuries)]


def time_passes(me: Gunhand, minutes: int) -> Passed[Gunhand]:
    if me.status == "dying":
        me = replace(me, waited=me.waited + minutes)
        return Passed(me, doomed=not minutes_left(me))
    (left, mended), guns = mend(me.injuries, minutes), all_reloaded(me.guns)
    return Passed(
        replace(me, injuries=left, guns=guns),
        mended=[injury_title(it) for it in mended],
        scars=[it.description for it in mended if it.description],
        news=["Reloads"] if guns != me.guns else [],
    )
