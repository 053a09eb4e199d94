"""How the samples and ready encounters play, with the tactics on both sides.

    python -m bench.pacing [GAME…] [--goals]

With --goals, how often each goal is met by tactics that know it, and by those told only to fight.
"""

import sys
from statistics import median
from typing import Any, NamedTuple

from msgspec.structs import replace

from standoff.analysis.forecast import Results, SeededTable, forecast, play_out, winners
from standoff.analysis.grades import GRADES, VERDICT_SEED, final, grade, next_runs
from standoff.engine.rules.action import Action
from standoff.engine.rules.game import AnyGame
from standoff.engine.rules.turns import Pass
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.goals import goal_words
from standoff.engine.state.lineup import with_the_pcs_of
from standoff.library.storage.packs import of_eras
from tests.games import THREE

RUNS = 300
LEAST_ACTING, ROUNDS, LEAST_MOVING, MOST_UNFINISHED = 0.85, (3, 8), 0.5, 0.01
LEAST_DECIDED_OTHERWISE = 3


class Pacing(NamedTuple):
    acting: float
    """The share of PCs who do something other than pass."""
    rounds: float
    moving: float
    """The share of runs in which an enemy moves."""
    unfinished: float
    by_goal: float
    """The share of runs that end with foes still standing, or with someone away."""
    grade: str

    def misses(self, listed: str) -> list[str]:
        checks = {
            "PCs idle": self.acting >= LEAST_ACTING,
            "length": ROUNDS[0] <= self.rounds <= ROUNDS[1],
            "enemies still": self.moving >= LEAST_MOVING,
            "unfinished": self.unfinished < MOST_UNFINISHED,
            f"listed as {listed}": listed in ("", self.grade),
        }
        return [what for what, holds in checks.items() if not holds]


def scenarios(game: AnyGame) -> list[tuple[str, AnyFight]]:
    """Each with its listed grade. The sample has none."""
    ready = [*game.encounters(), *(it for era in of_eras(game).values() for it in era.encounters)]
    return [
        ("", game.sample()),
        *((it.grade, with_the_pcs_of(game.sample(), it.fight)) for it in ready),
    ]


def real_grade(game: AnyGame, fight: AnyFight) -> str:
    results = Results()
    while not (results.runs and final(results)):
        results += forecast(game, fight, VERDICT_SEED, next_runs(results, 1000))
    return next(key for key, it in GRADES.items() if it == grade(results))


def pacing(game: AnyGame, fight: AnyFight, runs: int = RUNS) -> Pacing:
    pcs = {c.id for c in fight.fighters() if c.pc}
    friends = fight.friends_of(fight[min(pcs)].side)
    enemies = [c for c in fight.fighters() if c.side not in friends]
    acted, moved, lengths, by_goal = 0, 0, [], 0
    for run in range(runs):
        doers, movers = set(), set()

        def watch(before: AnyFight, action: Action[Any], after: AnyFight) -> None:
            if not isinstance(action, Pass):
                doers.add(action.actor)  # noqa: B023
            was, now = before.everyone(), after.everyone()
            movers.update(c.id for c in enemies if was[c.id].place != now[c.id].place)  # noqa: B023

        end = play_out(game, fight, SeededTable(2 << 32 | run), watch)
        acted += len(doers & pcs)
        moved += 1 if movers else 0
        if end.decided():
            lengths.append(end.turns.round)
            by_goal += 1 if not end.cleared() or any(c.left for c in end.waiting.values()) else 0
    return Pacing(
        acting=acted / runs / len(pcs),
        rounds=median(lengths or [0]),
        moving=moved / runs,
        unfinished=1 - len(lengths) / runs,
        by_goal=by_goal / runs,
        grade=real_grade(game, fight),
    )


def met(game: AnyGame, fight: AnyFight, side: str, *, knowing: bool, runs: int = RUNS) -> float:
    """The other side plays as usual."""
    friends = fight.friends_of(side)
    tactics = replace(game.tactics, knows_goals=lambda me: knowing or me.side not in friends)
    told = replace(game, tactics=tactics)
    ends = (play_out(told, fight, SeededTable(3 << 32 | run)) for run in range(runs))
    return sum(1 for end in ends if end.decided() and side in winners(end)) / runs


def main() -> None:
    keys, failed = [it for it in sys.argv[1:] if it != "--goals"] or THREE, False
    for game in (THREE[key] for key in keys):
        print(f"{game.title}")
        otherwise = 0
        for listed, fight in scenarios(game):
            it = pacing(game, fight)
            otherwise += 1 if listed and it.by_goal > 0.5 else 0
            failed |= bool(it.misses(listed))
            print(
                f"  {fight.name:34} PCs act {it.acting:4.0%}, {it.rounds:3g} rounds, enemies move "
                f"{it.moving:4.0%}, unfinished {it.unfinished:4.1%}, by a goal {it.by_goal:4.0%}, "
                f"{it.grade:6} {', '.join(it.misses(listed))}"
            )
            for goal in fight.plot.goals if "--goals" in sys.argv else ():
                knowing, fighting = (met(game, fight, goal.side, knowing=k) for k in (True, False))
                print(f"    {goal_words(fight, goal)} {knowing:.0%}, against {fighting:.0%}")
        print(f"  {otherwise} encounters are usually decided by a goal")
        failed |= otherwise < LEAST_DECIDED_OTHERWISE
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
