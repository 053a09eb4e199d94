"""S13–S17 by R6: which deeds of the scene take the Action, and which the free move."""

from standoff.rulebooks.revolver.rules.actions import cannot_act, with_a_move_in_hand
from standoff.rulebooks.revolver.rules.state import GRAPPLES, HIDDEN, Combat, Figure
from standoff.sdk import Table
from standoff.sdk.house import Cost
from standoff.sdk.scene import RIDES, ride_of


def _moving(fight: Combat, who: int, table: Table) -> Combat:
    return fight.gone_on_to(who)


def _moved(fight: Combat, who: int) -> Combat:
    """R19: all aboard find whoever hides where the ride stops."""
    ride, place = ride_of(fight, who), fight[who].place
    aboard = {it.who for it in fight.bonds_on(ride.id, RIDES)} if ride else set()
    found = fight.unbind(
        lambda it: it.kind == HIDDEN and it.whom in aboard and fight[it.who].place == place
    )
    return found.change(who, moved=True, may_close=True)


ACTION = Cost[Combat, Figure](
    words="the Action",
    cannot=lambda fight, me: cannot_act(me),
    end=lambda fight, who: with_a_move_in_hand(fight, who).end_turn(who),
)
FREE_MOVE = Cost[Combat, Figure](
    words="the free move", cannot=Combat.cannot_move, begin=_moving, end=_moved, late=True
)
LONG_MOVE = Cost[Combat, Figure](
    words="the move and the Action",
    cannot=Combat.cannot_move,
    begin=_moving,
    end=lambda fight, who: _moved(fight, who).end_turn(who),
)


def driving(fight: Combat, ride: Figure, to: int) -> Cost[Combat, Figure]:
    """S17: one band further, so Far leaves the Action."""
    return FREE_MOVE if fight.scene.span(ride.place, to).feet <= fight.house.far_feet else LONG_MOVE


def ride_reaches(fight: Combat, ride: Figure) -> list[int]:
    """Distant has no far edge, so a ride goes twice as far as a runner, or to the next place."""
    scene, most = fight.scene, 2 * fight.house.far_feet
    low = (it.id for it in scene.places if not (it.high or it.shut) and it.id != ride.place)
    spans = ((place, scene.span(ride.place, place)) for place in low)
    return [place for place, span in spans if span.adjoin or span.feet <= most]


def cannot_board(fight: Combat, me: Figure) -> str:
    """It can end a move as well as begin one."""
    return fight.cannot_move(me) if fight.partners(me.id, GRAPPLES) else ""
