"""Exact odds, found by running the real rules down every path of the dice."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import lru_cache, partial
from math import lcm
from typing import Any, TypeVar

from standoff.engine.dice.cues import Rolled
from standoff.engine.dice.readings import weights
from standoff.engine.dice.rolls import Roll
from standoff.engine.dice.table import Stake, Table
from standoff.engine.state.data import Refusal

T = TypeVar("T")
Odds = dict[str, Fraction]

MOST_PATHS, MOST_ROLLS = 20_000, 200
"""Past these a rule has no odds, so that one which rerolls without bound cannot hang the page."""


class Fork:
    """A point where the dice can go several ways, and the way now being followed."""

    __slots__ = ("at", "results", "total", "ways")

    def __init__(self, ways: dict[Any, int]) -> None:
        self.results = list(ways)
        self.ways = list(ways.values())
        self.total = sum(self.ways)
        self.at = 0


class OddsTable(Table):
    """Follows one path each time a rule is run, and the next path after `advance`."""

    def __init__(self) -> None:
        super().__init__()
        self.forks: list[Fork] = []
        self.depth = 0

    def roll(self, roll: Roll[T]) -> T:
        if self.depth == len(self.forks):
            roll.check_size()
            if self.depth == MOST_ROLLS:
                raise Refusal("It can roll too many times.")
            ways = weights(roll.reading, roll.sides)
            self.forks.append(Fork(_merged(ways, roll.alike) if roll.alike else ways))
        result: T = self._follow()
        self.rolled[roll.cue] = result
        return result

    def apart(self, play: Callable[[Table], T]) -> T:
        if self.depth == len(self.forks):
            self.forks.append(Fork(_added(_paths(play))[0]))
        result: T = self._follow()
        return result

    def repeat(self, step: Callable[[T, Table], T], state: T, times: int, by: Hashable) -> T:
        if self.depth == len(self.forks):
            self.forks.append(Fork(_walk(state, by).after(times, step)))
        end: T = self._follow()
        return end

    def _follow(self) -> Any:
        fork = self.forks[self.depth]
        self.depth += 1
        return fork.results[fork.at]

    def advance(self) -> bool:
        self.depth, self.rolled = 0, Rolled()
        while self.forks:
            fork = self.forks[-1]
            fork.at += 1
            if fork.at < len(fork.results):
                return True
            self.forks.pop()
        return False


def _merged(ways: dict[T, int], alike: Callable[[T], Hashable]) -> dict[T, int]:
    first: dict[Hashable, T] = {}
    merged: dict[T, int] = defaultdict(int)
    for result, count in ways.items():
        merged[first.setdefault(alike(result), result)] += count
    return merged


def _paths(play: Callable[[Table], T]) -> list[tuple[T, int, int]]:
    """Every path as its result and its chance, in whole numbers: Fractions are slow."""
    table, paths = OddsTable(), []
    while True:
        result, path_ways, path_total = play(table), 1, 1
        for fork in table.forks:
            path_ways *= fork.ways[fork.at]
            path_total *= fork.total
        paths.append((result, path_ways, path_total))
        if not table.advance():
            return paths
        if len(paths) == MOST_PATHS:
            raise Refusal("It can go too many ways.")


def _added(paths: list[tuple[T, int, int]]) -> tuple[dict[T, int], int]:
    """The ways to each result, out of one common total."""
    common = lcm(*{total for _, _, total in paths})
    ways: dict[T, int] = defaultdict(int)
    for result, count, total in paths:
        ways[result] += count * (common // total)
    return ways, common


class _Walk:
    """A loop's steps, as far as they have been worked out."""

    def __init__(self, start: Any) -> None:
        self._steps: dict[Any, Any] = {}
        self._states: list[dict[Any, int]] = [{start: 1}]

    def after(self, times: int, step: Callable[[T, Table], T]) -> dict[T, int]:
        while len(self._states) <= times:
            states = self._states[-1]
            for state in states.keys() - self._steps.keys():
                self._steps[state] = _paths(partial(step, state))
            paths = [
                (after, ways * its_ways, total)
                for state, ways in states.items()
                for after, its_ways, total in self._steps[state]
            ]
            self._states.append(_added(paths)[0])
        return self._states[times]


@lru_cache(maxsize=8)
def _walk(start: Hashable, by: Hashable) -> _Walk:
    return _Walk(start)


def chances(play: Callable[[Table], T]) -> dict[T, Fraction]:
    ways, total = _added(_paths(play))
    return {result: Fraction(count, total) for result, count in ways.items()}


def odds(stake: Stake[Any]) -> Odds:
    """The chance of each possible outcome, in the stake's order. None has any if it is refused."""
    try:
        found = chances(lambda table: stake.judge(stake.play(table), table.rolled))
    except Refusal:
        return {}
    order = sorted(found, key=stake.outcomes.index if stake.outcomes else _gravity)
    return {outcome: found[outcome] for outcome in order}


NO_CHANGE = "no change"


def _gravity(outcome: str) -> tuple[bool, bool, bool, str]:
    """Of outcomes that come in no order of their own. A status is one word."""
    return outcome != NO_CHANGE, " " not in outcome, outcome == "dead", outcome
