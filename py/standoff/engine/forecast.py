"""Whole fights played by the thousand, with seeded dice and the rule set's tactics."""

from collections import Counter
from math import sqrt
from random import Random
from typing import Any, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from standoff.engine.cues import Cue
from standoff.engine.dice import Roll
from standoff.engine.fight import AnyFight
from standoff.engine.readings import SUM
from standoff.engine.ruleset import AnyRules, RuleSet
from standoff.engine.table import Table
from standoff.engine.tactics import PRIME
from standoff.engine.turns import Settle, intent_against, perform

T = TypeVar("T")
F = TypeVar("F", bound=AnyFight)

LUCK = Cue[int]("", "luck")

MOST_ROUNDS = 50
Z95 = 1.96
ENDS = ("unhurt", "hurt", "down", "dead")


class SeededTable(Table):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self._random = Random(seed).random

    def roll(self, roll: Roll[T]) -> T:
        random = self._random
        result = roll.reading.read([int(random() * sides) + 1 for sides in roll.sides])
        self.rolled[roll.cue] = result
        return result


class Results(Struct):
    runs: int = 0
    unfinished: int = 0
    pc_died: int = 0
    went_badly: int = 0
    """The runs in which a PC died, or the PCs did not win."""
    wins: dict[str, int] = field(default_factory=dict)
    """By side; "" when nobody was left standing."""
    rounds: dict[int, int] = field(default_factory=dict)
    """Finished runs by the round in which they ended."""
    ends: dict[str, int] = field(default_factory=dict)
    """By "id end"."""

    def __add__(self, other: "Results") -> "Results":
        return Results(
            runs=self.runs + other.runs,
            unfinished=self.unfinished + other.unfinished,
            pc_died=self.pc_died + other.pc_died,
            went_badly=self.went_badly + other.went_badly,
            wins=Counter(self.wins) + Counter(other.wins),
            rounds=Counter(self.rounds) + Counter(other.rounds),
            ends=Counter(self.ends) + Counter(other.ends),
        )


def play_out(rules: RuleSet[F, Any], fight: F, table: Table) -> F:
    """Play until one side is left, or for MOST_ROUNDS more rounds."""
    tactics, last = rules.tactics, fight.round + MOST_ROUNDS
    fight = tactics.prepare(fight, table)
    if fight.phase == "setup":
        fight = replace(fight, luck=table.roll(Roll(LUCK, None, (PRIME,), SUM)))
    fight = perform(rules, fight, rules.start if fight.phase == "setup" else Settle(), table)
    while True:
        me = fight.current()
        foes = fight.foes(me) if me else []
        if not foes and fight.decided():
            return fight
        if me:
            fight = perform(rules, fight, intent_against(rules, fight, me, foes).action, table)
        elif fight.round < last:
            fight = perform(rules, fight, rules.new_round, table)
        else:
            return fight


def players_side(fight: AnyFight) -> str | None:
    return next((c.side for c in fight.everyone().values() if c.pc), None)


def winners(fight: AnyFight) -> set[str]:
    """Allies win together. "" stands for nobody."""
    left = fight.fighters()
    return {*fight.friends_of(left[0].side)} if left else {""}


def forecast(rules: AnyRules, fight: AnyFight, seed: int, runs: range) -> Results:
    """Each run has dice of its own, so batches add up to the same however they are cut."""
    wins, rounds, ends = Counter[str](), Counter[int](), Counter[tuple[int, str]]()
    pc_died = went_badly = 0
    posse = players_side(fight)
    for run in runs:
        table = SeededTable(seed << 32 | run)
        after = play_out(rules, fight, table)
        victors = winners(after) if after.decided() else set()
        won = posse in victors
        if victors:
            for side in victors:
                wins[side] += 1
            rounds[after.round] += 1
        after = rules.tactics.conclude(after, table)
        died = False
        for c in after.everyone().values():
            harm = rules.fate(after, c).harm
            ends[c.id, "down" if harm == "dying" else harm] += 1
            died = died or (harm == "dead" and c.pc and fight.everyone()[c.id].status != "dead")
        if died:
            pc_died += 1
        if died or not won:
            went_badly += 1
    return Results(
        runs=len(runs),
        unfinished=len(runs) - rounds.total(),
        pc_died=pc_died,
        went_badly=went_badly,
        wins=wins,
        rounds=rounds,
        ends={f"{who} {end}": count for (who, end), count in ends.items()},
    )


def interval(count: int, runs: int) -> tuple[float, float]:
    """The 95% Wilson interval of a share."""
    middle = (count + Z95**2 / 2) / (runs + Z95**2)
    half = Z95 * sqrt(count * (runs - count) / runs + Z95**2 / 4) / (runs + Z95**2)
    return (middle - half if count else 0.0), (middle + half if count < runs else 1.0)


def mean_rounds(rounds: dict[int, int]) -> tuple[float, float]:
    """The mean, and the half-width of its 95% interval."""
    runs = sum(rounds.values())
    mean = sum(length * count for length, count in rounds.items()) / runs
    squares = sum((length - mean) ** 2 * count for length, count in rounds.items())
    return mean, Z95 * sqrt(squares / max(runs - 1, 1) / runs)
