"""A rule's request for dice."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from standoff.engine.data import MOST_DICE, Data, Refusal
from standoff.engine.fight import Combatant
from standoff.engine.readings import Reading

T = TypeVar("T")


class Term(Data, frozen=True, array_like=True):
    """A named part of a sum. An ignored one is shown struck through."""

    label: str
    amount: int
    ignored: bool = False


def total(terms: Sequence[Term]) -> int:
    return sum([term.amount for term in terms if not term.ignored])


class Roll(Struct, Generic[T]):
    rule: str
    title: str
    by: Combatant | None
    """Whose dice these are; nobody's are the app's."""
    sides: tuple[int, ...]
    reading: Reading[T]
    on: Combatant | None = None
    """Whom the roll is made against."""
    pool: Sequence[Term] = ()
    """How the number of dice came about."""
    modifiers: Sequence[Term] = ()
    """What is added to the dice, for the log."""
    public: bool = False
    """Players may see it. Otherwise they do only when it is a PC's roll on no enemy."""
    lying: bool = False
    """The dice already lie on the table, so only their owner can read them."""
    alike: Callable[[T], Hashable] | None = None
    """Results with the same value here end the same way, so odds follow only one of them."""

    def check_size(self) -> None:
        if len(self.sides) > MOST_DICE:
            raise Refusal(f"That is {len(self.sides)} dice; a roll has at most {MOST_DICE}.")
