"""How a game charges for, and tests, a deed that is not in its book."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct

from standoff.engine.dice.table import Table
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight

F = TypeVar("F", bound=AnyFight)
C = TypeVar("C", bound=Combatant)


class Effort(Struct, Generic[F, C], frozen=True, kw_only=True):
    words: str = "the turn"
    """What an action costs."""
    cannot: Callable[[F, C], str] = lambda fight, me: ""
    """Why they cannot pay for one now."""
    begin: Callable[[F, int, Table], F] = lambda fight, who, table: fight
    """What comes before the deed. If it leaves them Down, the deed is not done."""
    end: Callable[[F, int], F] = lambda fight, who: fight.end_turn(who)
    """What follows, whether it was done or not."""
    tests: Mapping[str, str] = {}
    """The title of each of the game's own tests, by a slug that never changes."""
    passes: Callable[[F, C, str, int, Table], bool] = lambda fight, me, test, modifier, table: True
    """Rolls one, with a modifier that is in their favour."""


EFFORTS: dict[type[AnyFight], Effort[Any, Any]] = {}
"""Each `Game` enters its own, since an action is given only the fight."""


def effort_in(fight: F) -> Effort[F, Any]:
    return EFFORTS[type(fight)]


def at_a_cost(fight: F, who: int, table: Table, deed: Callable[[F], F]) -> F:
    effort, status = effort_in(fight), fight[who].status
    fight = effort.begin(fight, who, table)
    return effort.end(deed(fight) if fight[who].status == status else fight, who)
