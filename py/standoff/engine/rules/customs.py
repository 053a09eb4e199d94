"""What a game says of itself so that a table can change it."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from standoff.engine.dice.odds import odds
from standoff.engine.house.edges import Rolls
from standoff.engine.rules.action import Action
from standoff.engine.rules.deeds.effort import Effort
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Data
from standoff.engine.state.fight import AnyFight

F = TypeVar("F", bound=AnyFight)
C = TypeVar("C", bound=Combatant)


class Yardstick(NamedTuple):
    """A telling chance, by which a house rule is compared with the book."""

    title: str
    fight: AnyFight
    action: Action[Any] | Callable[[Any], Action[Any]]
    """A function of the fight, if the action depends on its house rules."""
    outcomes: Sequence[str]
    stake: int = 0

    def chance(self, house: Data) -> Fraction:
        fight = replace(self.fight, house=house)
        action = self.action if isinstance(self.action, Action) else self.action(fight)
        found = odds(action.stakes(fight)[self.stake])
        return sum((found.get(it, Fraction()) for it in self.outcomes), Fraction())


class Customs(Struct, Generic[F, C], frozen=True, kw_only=True):
    edged: Rolls = {}
    """The rolls that edges can bear on, by a slug that never changes. Rules call `edges_on`."""
    effort: Effort[F, C] = Effort()
    yardsticks: Callable[[], Sequence[Yardstick]] = tuple
    """The most telling first. Each must be quick, since all are worked out at a tap."""
    remarks: Callable[[C, Any], Sequence[str]] = lambda me, house: ()
    """What the house rules have to say of a sheet, such as how much of a budget is left."""
