"""How a game charges for, and tests, a deed that is not in its book."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct

from standoff.engine.dice.table import Table
from standoff.engine.state.combatant import Combatant, Tag
from standoff.engine.state.fight import AnyFight

F = TypeVar("F", bound=AnyFight)
C = TypeVar("C", bound=Combatant)


class Cost(Struct, Generic[F, C], frozen=True, kw_only=True):
    words: str = "the turn"
    cannot: Callable[[F, C], str] = lambda fight, me: ""
    """Why they cannot pay it now."""
    begin: Callable[[F, int, Table], F] = lambda fight, who, table: fight
    """What comes before the deed. If it leaves them Down, the deed is not done."""
    end: Callable[[F, int], F] = lambda fight, who: fight.end_turn(who)
    """What follows, whether it was done or not."""
    late: bool = False
    """It can be paid from the part of a turn that `may_still_act` leaves."""

    def paid(self, fight: F, who: int, table: Table, deed: Callable[[F], F]) -> F:
        status = fight[who].status
        fight = self.begin(fight, who, table)
        return self.end(deed(fight) if fight[who].status == status else fight, who)


def two_places(fight: AnyFight, ride: Combatant) -> list[int]:
    """S17: over open ground, to an adjoining place or the next."""
    scene = fight.scene
    low = [it.id for it in scene.places if not (it.high or it.shut) and it.id != ride.place]
    near = [it for it in low if scene.span(ride.place, it).adjoin]
    return [it for it in low if it in near or any(scene.span(via, it).adjoin for via in near)]


class Effort(Struct, Generic[F, C], frozen=True, kw_only=True):
    action: Cost[F, C] = Cost()
    """Of taking a thing, working at a clock, or a move of the table's own."""
    move: Cost[F, C] = Cost()
    """Of getting away, or of driving a ride."""
    keeping_down: Cost[F, C] | None = Cost()
    """None in a game that has its own way to hide."""
    cannot_board: Callable[[F, C], str] | None = None
    """Why they cannot get on a ride, where that is not why they cannot move."""
    ride_reaches: Callable[[F, C], list[int]] = two_places
    driving: Callable[[F, C, int], Cost[F, C]] | None = None
    """In place of `move`, in a game where that goes by the ride and where it is taken."""
    tests: Mapping[str, str] = {}
    """The title of each of the game's own tests, by a slug that never changes."""
    passes: Callable[[F, C, str, int, Table], bool] = lambda fight, me, test, modifier, table: True
    """Rolls one, with a modifier that is in their favour."""
    too_late: Callable[[F, C, Tag], bool] = lambda fight, me, tag: False
    """The dice of the turn that they have to come are thrown, so this condition misses it."""


EFFORTS: dict[type[AnyFight], Effort[Any, Any]] = {}
"""Each `Game` enters its own, since an action is given only the fight."""


def effort_in(fight: F) -> Effort[F, Any]:
    return EFFORTS[type(fight)]
