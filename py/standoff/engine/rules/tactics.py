"""How people play themselves, at the table and in forecasts alike."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from standoff.engine.dice.table import Table
from standoff.engine.rules.action import Action
from standoff.engine.rules.ranking import Choice
from standoff.engine.rules.screens import Moves, from_the_rules
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight

F = TypeVar("F", bound=AnyFight)
C = TypeVar("C", bound=Combatant)

PRIME = 1_000_003


class Intent(Struct, Generic[F], frozen=True):
    """What someone means to do."""

    action: Action[F]
    reason: str | Choice[Any]
    """A choice is put into words only if someone asks, which a forecast never does."""

    @property
    def why(self) -> str:
        return self.reason if isinstance(self.reason, str) else self.reason.why


def _nearer(fight: AnyFight, me: Combatant, foes: set[int]) -> list[int]:
    """The next step on foot, or where there is no such way any place that is less far off."""
    if step := step_towards(fight, me, foes.__contains__):
        return [] if me.place in foes else [step]
    feet = {
        it.id: min(fight.scene.span(it.id, foe).feet for foe in foes) for it in fight.scene.places
    }
    return [place for place in feet if feet[place] < feet[me.place]]


def plain_going(moves: Moves, fight: F, me: C, place: int) -> Iterator[Action[F]]:
    nearer = _nearer(fight, me, {place})
    for move in moves(fight, me):
        if move.placing and all(getattr(move, it) in nearer for it in move.placing):
            yield move


def plain_intents(moves: Moves, fight: F, me: C, foes: list[C]) -> Iterator[Intent[F]]:
    """The first kind of move that is legal, as the game lists them. None is aimed at a friend."""
    hostile, kinds = {it.id for it in foes}, dict[type, list[Action[F]]]()
    for move in moves(fight, me):
        if move.timing == "turn" and hostile.issuperset(move.named()):
            kinds.setdefault(type(move), []).append(move)
    nearer = _nearer(fight, me, {it.place for it in foes})

    def toss(move: Action[F]) -> list[int]:
        return [whim(fight, me, fight[who]) for who in move.named()]

    for kind in kinds.values():
        for move in sorted(kind, key=toss):
            if all(getattr(move, it) in (0, *nearer) for it in move.placing):
                yield Intent(move, "It is the first kind of move that the rules allow")


class Tactics(Struct, Generic[F, C], frozen=True, kw_only=True):
    words: Sequence[str] = (
        "Each makes the first kind of move that the rules allow, at any foe or towards one.",
    )
    """The tactics, for the screen."""
    intents: Callable[[F, C, list[C]], Iterator[Intent[F]]] = from_the_rules
    """Of someone, against these foes. The first that the rules allow is taken, or the turn ends."""
    going: Callable[[F, C, int], Iterable[Action[F]]] = from_the_rules
    """The game's own moves that take someone to a place, or on the way there, the best first."""
    knows_goals: Callable[[C], bool] = lambda me: True
    """If not, they are told only to fight. It is for measuring what the goals add."""
    can_play: Callable[[C], bool] = lambda me: True
    """The app knows enough of them to choose for them."""
    assumes: Callable[[F], str] = lambda fight: ""
    """What a forecast decides in the referee's place, where it bears on the result."""
    prepare: Callable[[F, Table], F] = lambda fight, table: fight
    conclude: Callable[[F, Table], F] = lambda fight, table: fight
    """The aftermath rolls that decide who lives."""


def whim(fight: AnyFight, me: Combatant, foe: Combatant) -> int:
    """Ranks equal targets, whatever order they were added in. Only the reckless differ on it."""
    own = me.id if me.temper == "reckless" else 0
    mixed = fight.turns.luck + fight.turns.round * 104_729 + own * 611_953 + foe.id * 7919
    return pow(mixed, 5, PRIME)


def step_towards(fight: AnyFight, me: Combatant, goal: Callable[[int], bool]) -> int:
    """The adjoining place that starts the shortest way to a goal, or 0 if there is no way."""
    scene = fight.scene
    places = sorted(scene.places, key=lambda it: not it.cover)
    first, queue = {me.place: 0}, deque([me.place])
    while queue:
        here = queue.popleft()
        for place in places:
            if place.id not in first and scene.span(here, place.id).adjoin:
                first[place.id] = first[here] or place.id
                if goal(place.id):
                    return first[place.id]
                queue.append(place.id)
    return 0


def steps_to(fight: AnyFight, goal: Callable[[int], bool]) -> dict[int, int]:
    """How many moves each place is from a goal. Those with no way there are left out."""
    scene = fight.scene
    steps = {place.id: 0 for place in scene.places if goal(place.id)}
    queue = deque(steps)
    while queue:
        here = queue.popleft()
        for place in scene.places:
            if place.id not in steps and scene.span(here, place.id).adjoin:
                steps[place.id] = steps[here] + 1
                queue.append(place.id)
    return steps


def sees_any(fight: AnyFight, place: int, foes: Sequence[Combatant]) -> bool:
    return any(fight.scene.span(place, foe.place).sight for foe in foes)


def cover_beside(fight: AnyFight, me: Combatant, foes: Sequence[Combatant]) -> int:
    """An adjoining place with cover, no foe in it and some foe in sight; or 0."""
    scene, taken = fight.scene, {foe.place for foe in foes}
    near = (it for it in scene.places if it.cover and scene.span(me.place, it.id).adjoin)
    return next((it.id for it in near if it.id not in taken and sees_any(fight, it.id, foes)), 0)
