"""What is at stake in an action or a decision."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from msgspec import Struct

from standoff.engine.cues import Rolled
from standoff.engine.fight import AnyFight

if TYPE_CHECKING:
    from standoff.engine.table import Table

F = TypeVar("F", bound=AnyFight)

__all__ = ["Rolled", "Stake"]


class Stake(Struct, Generic[F]):
    """A question that odds can answer."""

    title: str
    outcomes: Sequence[str]
    """From the mildest to the gravest."""
    play: Callable[["Table"], F]
    """As much of the action as settles the question."""
    judge: Callable[[F, Rolled], str]
    """The outcome, from the fight afterwards and the rolls made; empty if it never came to it."""
    assumes: str = ""
    ahead: bool = False
    """It asks about a roll that comes only after the action, so `play` goes on past its end."""
