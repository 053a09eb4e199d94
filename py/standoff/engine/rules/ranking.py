"""Choosing by a list of criteria, so that the reason given is the one that decided."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import isclose, prod
from operator import itemgetter
from typing import Any, Generic, TypeVar

from msgspec import Struct

T = TypeVar("T")

TOSS_UP = "It is a toss-up"
ONLY_ONE = "There is no other choice"
_COST = itemgetter(0)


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
    tied: str = TOSS_UP
    """The reason if no criterion parts the two."""

    @property
    def why(self) -> str:
        option, runner_up = self.option, self.runner_up
        if runner_up is None:
            return self.alone
        parting = (it for it in self.criteria if it.cost(option) != it.cost(runner_up))
        return next((it.words for it in parting), self.tied)


def ranked(
    options: Iterable[T],
    criteria: Sequence[Criterion[T]],
    toss: Callable[[T], Any],
    alone: str = ONLY_ONE,
    tied: str = TOSS_UP,
) -> Iterator[Choice[T]]:
    """The best first. `toss` orders those that no criterion parts."""
    order = list(options)
    if order[1:]:
        order.sort(key=lambda it: (*[criterion.cost(it) for criterion in criteria], toss(it)))
    for at, option in enumerate(order, 1):
        yield Choice(option, order[at] if at < len(order) else None, criteria, alone, tied)


class Weighing(Choice[T], frozen=True):
    """A choice by the product of the costs, so that enough of one outweighs another."""

    @property
    def why(self) -> str:
        """The criterion that did the most for it."""
        option, runner_up = self.option, self.runner_up
        if runner_up is None:
            return self.alone
        gains = {it.words: it.cost(runner_up) / it.cost(option) for it in self.criteria}
        if isclose(prod(gains.values()), 1):
            return self.tied
        return max(gains, key=gains.__getitem__)


def weighed(
    options: Sequence[tuple[float, T]],
    criteria: Sequence[Criterion[T]],
    toss: Callable[[T], Any],
    alone: str = ONLY_ONE,
) -> Weighing[T]:
    """The best of at least one. Each comes with a number that sorts as its costs' product does."""
    if len(options) == 1:
        return Weighing(options[0][1], None, criteria, alone)
    order = sorted(options, key=_COST)
    (least, option), (next_least, runner_up) = order[:2]
    if least == next_least:
        option, runner_up = sorted([it for cost, it in order if cost == least], key=toss)[:2]
    return Weighing(option, runner_up, criteria, alone)
