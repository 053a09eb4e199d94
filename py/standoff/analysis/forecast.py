"""Whole fights played by the thousand, with seeded dice and the game's tactics."""

from collections import Counter
from collections.abc import Callable
from math import floor, sqrt
from random import Random
from typing import Any, TypeVar

from msgspec import Struct, field

from standoff.engine.dice.cues import Cue
from standoff.engine.dice.readings import SUM
from standoff.engine.dice.rolls import Roll
from standoff.engine.dice.table import Table
from standoff.engine.rules.action import Action
from standoff.engine.rules.arrivals import with_those_who_left
from standoff.engine.rules.game import AnyGame, Game
from standoff.engine.rules.performing import MOST_STEPS_IN_A_TURN, intent_against, perform
from standoff.engine.rules.tactics import PRIME
from standoff.engine.rules.turns import Pass, Settle
from standoff.engine.state import goals
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight

T = TypeVar("T")
F = TypeVar("F", bound=AnyFight)

Watch = Callable[[AnyFight, Action[Any], AnyFight], None]
"""Is shown each step of someone's turn, with the fight before and after."""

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
        result = roll.reading.read([floor(random() * sides) + 1 for sides in roll.sides])
        self.rolled[roll.cue] = result
        return result


class Results(Struct):
    runs: int = 0
    unfinished: int = 0
    pc_died: int = 0
    """The runs in which a PC died, or was left dying with no friend standing."""
    went_badly: int = 0
    """The runs in which a PC died, or the PCs did not win."""
    cut_short: int = 0
    """The runs from a set-up that ended with half or more of the PCs yet to have a turn."""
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
            cut_short=self.cut_short + other.cut_short,
            wins=Counter(self.wins) + Counter(other.wins),
            rounds=Counter(self.rounds) + Counter(other.rounds),
            ends=Counter(self.ends) + Counter(other.ends),
        )


def play_out(game: Game[F, Any], fight: F, table: Table, watch: Watch | None = None) -> F:
    """Play until it is decided, or for MOST_ROUNDS more rounds."""
    return _played(game, fight, table, watch)[0]


def _played(
    game: Game[F, Any], fight: F, table: Table, watch: Watch | None = None
) -> tuple[F, set[int]]:
    """The fight at its end, and who had a turn."""
    tactics, last = game.tactics, fight.turns.round + MOST_ROUNDS
    if fight.plot.fought_on:  # it is what is left of it that is asked about
        fight = fight.having(won=(), goals=())
    fight = tactics.prepare(fight, table)
    if fight.phase == "setup":
        fight = fight.having(luck=table.roll(Roll(LUCK, None, (PRIME,), SUM)))
    fight = perform(game, fight, game.start if fight.phase == "setup" else Settle(), table)
    had_a_turn, steps = set[int](), dict[int, int]()
    while True:
        me = fight.current()
        foes = fight.foes(me) if me else []
        if (fight.plot.won or not foes) and fight.decided():
            break
        if me:
            steps[me.id] = taken = steps.get(me.id, 0) + 1
            action = intent_against(game, fight, me, foes).action
            if taken > MOST_STEPS_IN_A_TURN:
                action = Pass(actor=me.id)
            before, fight = fight, perform(game, fight, action, table)
            if watch:
                watch(before, action, fight)
        elif fight.turns.round < last:
            had_a_turn.update(steps)
            fight, steps = perform(game, fight, game.new_round, table), {}
        else:
            break
    return fight, had_a_turn.union(steps)


def players_side(fight: AnyFight) -> str | None:
    return next((c.side for c in fight.everyone().values() if c.pc), None)


def winners(fight: AnyFight) -> set[str]:
    """Allies win together. "" stands for nobody."""
    won = goals.winners(fight) or tuple(c.side for c in fight.contenders() if not fight.plot.goals)
    return {*fight.friends_of(won[0])} if won else {""}


def _end(game: AnyGame, fight: AnyFight, me: Combatant) -> str:
    """One of ENDS. S16: a PC left dying with no friend to tend them is dead."""
    harm = game.aftermath.fate(fight, me).harm
    if harm != "dying":
        return harm
    friends = fight.friends_of(me.side)
    up = (c for c in fight.everyone().values() if c.standing and not c.bystander)
    if me.pc and not any(c.side in friends and c.left == me.left for c in up):
        return "dead"
    return "down"


def forecast(game: AnyGame, fight: AnyFight, seed: int, runs: range) -> Results:
    """Each run has dice of its own, so batches add up to the same however they are cut."""
    wins, rounds, ends = Counter[str](), Counter[int](), Counter[tuple[int, str]]()
    pc_died = went_badly = cut_short = 0
    posse = players_side(fight)
    living = {c.id for c in fight.everyone().values() if c.pc and c.status != "dead"}
    # Once a fight has begun, it does not say who has had a turn in an earlier round.
    starters = {c.id for c in fight.fighters() if c.pc and fight.phase == "setup"}
    for run in runs:
        table = SeededTable(seed << 32 | run)
        after, had_a_turn = _played(game, fight, table)
        victors = winners(after) if after.decided() else set()
        if victors:
            wins.update(victors)
            rounds[after.turns.round] += 1
            if starters and len(starters - had_a_turn) >= len(starters) / 2:
                cut_short += 1
        after = game.tactics.conclude(with_those_who_left(after), table)
        ended = {c.id: _end(game, after, c) for c in after.everyone().values()}
        ends.update(ended.items())
        died = any(ended[who] == "dead" for who in living)
        if died:
            pc_died += 1
        if died or posse not in victors:
            went_badly += 1
    return Results(
        runs=len(runs),
        unfinished=len(runs) - rounds.total(),
        pc_died=pc_died,
        went_badly=went_badly,
        cut_short=cut_short,
        wins=wins,
        rounds=rounds,
        ends={f"{who} {end}": count for (who, end), count in ends.items()},
    )


def interval(count: int, runs: int, z: float = Z95) -> tuple[float, float]:
    """The Wilson interval of a share, at 95% unless told otherwise."""
    middle = (count + z**2 / 2) / (runs + z**2)
    half = z * sqrt(count * (runs - count) / runs + z**2 / 4) / (runs + z**2)
    return (middle - half if count else 0.0), (middle + half if count < runs else 1.0)


def mean_rounds(rounds: dict[int, int]) -> tuple[float, float]:
    """The mean, and the half-width of its 95% interval."""
    runs = sum(rounds.values())
    mean = sum(length * count for length, count in rounds.items()) / runs
    squares = sum((length - mean) ** 2 * count for length, count in rounds.items())
    return mean, Z95 * sqrt(squares / max(runs - 1, 1) / runs)
