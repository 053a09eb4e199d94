"""Where the tactics go.

Two wishes that pull different ways would have someone pace between two places for ever. Each
therefore walks only towards the first of their goals that can be reached at all. That is the same
goal from every place on the way, and each step brings it nearer.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from standoff.rulebooks.pigs.rules.state import SUPPRESSES, Desperado, Firefight
from standoff.rulebooks.pigs.rules.suppression import Move, break_out
from standoff.sdk import Table
from standoff.sdk.scene import Place, Scene
from standoff.sdk.tactics import Criterion, Intent, ranked


class Route(Struct, frozen=True):
    end: Place
    first: Place
    steps: int


class Goal(Struct, frozen=True, kw_only=True):
    name: str
    suits: Callable[[Firefight, Place, list[Desperado]], bool]
    """Of a place, against these foes."""
    met: Callable[[Firefight, Desperado, list[Desperado]], bool]
    """By someone where they stand. Their cover may not be their place's (S4)."""


def _has_a_foe(place: int, foes: list[Desperado]) -> bool:
    return place in [foe.place for foe in foes]


def _has_a_view(fight: Firefight, place: int, foes: list[Desperado]) -> bool:
    """S10: whoever keeps down is seen only from their own place."""
    scene = fight.scene
    for foe in foes:
        if foe.place == place or not (
            foe.keeping_down or (scene.blocks_sight and not scene.span(place, foe.place).sight)
        ):
            return True
    return False


def _shelters(fight: Firefight, place: Place, foes: list[Desperado]) -> bool:
    return place.cover and not _has_a_foe(place.id, foes)


FOE = Goal(
    name="place with a foe in it",
    suits=lambda fight, place, foes: _has_a_foe(place.id, foes),
    met=lambda fight, me, foes: _has_a_foe(me.place, foes),
)
SIGHT = Goal(
    name="place with a foe in sight",
    suits=lambda fight, place, foes: _has_a_view(fight, place.id, foes),
    met=lambda fight, me, foes: _has_a_view(fight, me.place, foes),
)
OVERLOOK = replace(SIGHT, name="place that overlooks a foe's")
"""For foes who are out of reach and keep down, taken as if they stood."""
COVER_TO_SHOOT_FROM = Goal(
    name="free cover to shoot from",
    suits=lambda fight, it, foes: _shelters(fight, it, foes) and _has_a_view(fight, it.id, foes),
    met=lambda fight, me, foes: not me.exposed and _has_a_view(fight, me.place, foes),
)


@lru_cache(maxsize=64)
def _routes(scene: Scene, start: int) -> list[Route]:
    """The shortest to each other place that can be walked to. Of equals, the one by cover."""
    found: list[Route] = []
    seen, queue = {start}, deque[Route | None]([None])
    while queue:
        way = queue.popleft()
        here = way.end.id if way else start
        for place in sorted(scene.places, key=lambda it: not it.cover):
            if place.id not in seen and scene.span(here, place.id).adjoin:
                seen.add(place.id)
                route = Route(place, way.first, way.steps + 1) if way else Route(place, place, 1)
                found.append(route)
                queue.append(route)
    return found


def _step(me: Desperado, goal: Goal, routes: list[Route]) -> Intent[Firefight]:
    nearest = Criterion[Route](f"That way lies the nearest {goal.name}", attrgetter("steps"))
    alone = f"That way lies the only {goal.name} that they can reach"
    choice = next(ranked(routes, (nearest,), lambda it: it.end.id, alone))
    to = choice.option.first
    return Intent(Move(actor=me.id, to=to.id, exposed=not to.cover), choice)


def step_for(
    fight: Firefight, me: Desperado, foes: list[Desperado], goals: Sequence[Goal]
) -> Intent[Firefight] | None:
    """One step towards the first goal that can be reached, or none if they are there."""
    for goal in () if me.moved else goals:
        if goal.met(fight, me, foes):
            return None
        if routes := [
            it for it in _routes(fight.scene, me.place) if goal.suits(fight, it.end, foes)
        ]:
            return _step(me, goal, routes)
    return None


def can_reach(fight: Firefight, me: Desperado, foes: list[Desperado], goal: Goal) -> bool:
    return any(goal.suits(fight, it.end, foes) for it in _routes(fight.scene, me.place))


def dares_break_out(fight: Firefight, me: Desperado) -> bool:
    """P15."""
    return me.temper == "reckless" or break_out(fight, me.id, Table())[me.id].banked == me.banked


def going(fight: Firefight, me: Desperado, place: int) -> Iterator[Move]:
    if me.moved or (fight.bonds_on(me.id, SUPPRESSES) and not dares_break_out(fight, me)):
        return
    for route in _routes(fight.scene, me.place):
        if route.end.id == place:
            yield Move(actor=me.id, to=route.first.id, exposed=not route.first.cover)
