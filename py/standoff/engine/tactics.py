"""How combatants behave when a forecast plays them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from standoff.engine.action import Action
from standoff.engine.cues import Cue
from standoff.engine.data import Data
from standoff.engine.dice import Roll
from standoff.engine.fight import AnyFight, Combatant
from standoff.engine.readings import Lot
from standoff.engine.table import Table

F = TypeVar("F", bound=AnyFight)
C = TypeVar("C", bound=Combatant)


TARGET = Cue[int]("", "target", "Target")


class Plan(Data, frozen=True):
    """What the referee says in place of a map."""

    range: str = ""
    cover: frozenset[int] = frozenset()
    spread: bool = False
    since: int = 1
    """The round in which the range was given."""

    def rounds_closing(self, fight: AnyFight) -> int:
        """For how many rounds those without the reach have been closing in."""
        return max(fight.round - self.since, 0)

    def target(self, foes: Sequence[C], table: Table) -> C:
        if not self.spread or len(foes) == 1:
            return foes[0]
        return foes[table.roll(Roll(TARGET, None, (len(foes),), Lot(len(foes))))]


class Tactics(Struct, Generic[F, C], frozen=True, kw_only=True):
    words: Sequence[str]
    """The tactics, for the screen."""
    ranges: Mapping[str, str]
    """The ranges that the referee can give, the usual one first."""
    act: Callable[[F, C, Plan, Table], Action[F]]
    covered: Callable[[C], bool] = lambda combatant: False
    """Whether someone is in cover now."""
    prepare: Callable[[F, Plan, Table], F] = lambda fight, plan, table: fight
    conclude: Callable[[F, Table], F] = lambda fight, table: fight
    """The aftermath rolls that decide who lives."""
