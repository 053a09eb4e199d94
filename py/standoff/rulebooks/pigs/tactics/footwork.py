"""Where the tactics go.

Moves are free (P13), so two wishes that pull different ways would never let a turn end. Someone
therefore walks only towards the first of their goals that can be reached at all. That is the same
goal from every place on the way, and each step brings it nearer.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from standoff.rulebooks.pigs.rules.state import Desperado, Firefight
from standoff.rulebooks.pigs.rules.suppression import Move
from standoff.sdk.scene import Place, Scene
from standoff.sdk.tactics import Criterion, Intent, ranked, sees_any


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


def _sees(fight: Firefight, me: Desperado, foes: list[Desperado]) -> bool:
    return not fight.scene.ways or sees_any(fight, me.place, foes)


def _shelters(fight: Firefight, place: Place, foes: list[Desperado]) -> bool:
    return place.cover and not _has_a_foe(place.id, foes)


FOE = Goal(
    name="place with a foe in it",
    suits=lambda fight, place, foes: _has_a_foe(place.id, foes),
    met=lambda fight, me, foes: _has_a_foe(me.place, foes),
)
SIGHT = Goal(
    name="place with a foe in sight",
    suits=lambda fight, place, foes: sees_any(fight, place.id, foes),
    met=_sees,
)
COVER_TO_SHOOT_FROM = Goal(
    name="free cover to shoot from",
    suits=lambda fight, it, foes: _shelters(fight, it, foes) and sees_any(fight, it.id, foes),
    met=lambda fight, me, foes: not me.exposed and _sees(fight, me, foes),
)


@lru_cache(maxsize=64)
def _routes(scene: Scene, start: int) -> list[Route]:
    """The shortest to each other place that can be walked to."""
    found: list[Route] = []
    seen, queue = {start}, deque[Route | None]([None])
    while queue:
        way = queue.popleft()
        here = way.end.id if way else start
        for place in scene.places:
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


def steps(
    fight: Firefight, me: Desperado, foes: list[Desperado], goals: Sequence[Goal]
) -> Iterator[Intent[Firefight]]:
    """One step towards the first goal that can be reached, or none if they are there."""
    for goal in goals:
        if goal.met(fight, me, foes):
            return
        if routes := [
            it for it in _routes(fight.scene, me.place) if goal.suits(fight, it.end, foes)
        ]:
            yield _step(me, goal, routes)
            return
