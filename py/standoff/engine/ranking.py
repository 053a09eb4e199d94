"""Choosing by a list of criteria, so that the reason given is the one that decided."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

T = TypeVar("T")

TOSS_UP = "It is a toss-up"
ONLY_ONE = "There is no other choice"


class Criterion(Struct, Generic[T], frozen=True):
    words: str
    """True of an option that beats the next on this, and is level with it on all before."""
    cost: Callable[[T], Any]
    """The lower, the better."""


class Choice(Struct, Generic[T], frozen=True):
    """An option, and the one that came next."""

    option: T
    runner_up: T | None
    criteria: Sequence[Criterion[T]]
    alone: str
    """The reason if there is no runner-up."""

    @property
    def why(self) -> str:
        option, runner_up = self.option, self.runner_up
        if runner_up is None:
            return self.alone
        parting = (it for it in self.criteria if it.cost(option) != it.cost(runner_up))
        return next((it.words for it in parting), TOSS_UP)


def ranked(
    options: Iterable[T],
    criteria: Sequence[Criterion[T]],
    toss: Callable[[T], Any],
    alone: str = ONLY_ONE,
) -> Iterator[Choice[T]]:
    """The best first. `toss` orders those that no criterion parts."""
    order = list(options)
    if order[1:]:
        order.sort(key=lambda it: (*[criterion.cost(it) for criterion in criteria], toss(it)))
    for at, option in enumerate(order, 1):
        yield Choice(option, order[at] if at < len(order) else None, criteria, alone)
