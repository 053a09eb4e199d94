"""How often the tactics win against an equal side that plays otherwise. No browser is needed."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any

from msgspec.structs import replace

from bench.first_listed import FIRST_LISTED
from standoff.analysis.forecast import SeededTable, play_out, winners
from standoff.engine.rules.action import Action
from standoff.engine.rules.game import AnyGame
from standoff.engine.rules.legality import flaw
from standoff.engine.rules.tactics import Intent
from standoff.engine.rules.turns import Pass
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import lineup
from tests.games import THREE

Player = Callable[[Any, Any], Iterable[Action[Any]]]

SIDES = ("North", "South")


def at_random(rules: AnyGame) -> Player:
    random = Random(1)

    def moves(fight: AnyFight, me: Combatant) -> list[Action[Any]]:
        every = [*rules.moves(fight, me), Pass(actor=me.id)]
        random.shuffle(every)
        return [move for move in every if not flaw(fight, move)]

    return moves


def share_won(rules: AnyGame, rival: Player, fights: int, a_side: int = 5) -> float:
    """Both sides are the same stock enemies, drawn afresh for each pair of fights."""
    won = decided = 0
    for number in range(fights):
        cast = Random(number // 2).choices(rules.templates(), k=a_side)
        people = [(replace(me, side=side), 1) for me in cast for side in SIDES]
        ours = SIDES[number % 2]

        def intents(
            fight: AnyFight, me: Combatant, foes: list[Any], ours: str = ours
        ) -> Iterator[Intent[Any]]:
            if me.side == ours:
                return rules.tactics.intents(fight, me, foes)
            return (Intent(move, "") for move in rival(fight, me))

        mixed = replace(rules, tactics=replace(rules.tactics, intents=intents))
        after = play_out(mixed, lineup(rules.fight(), *people), SeededTable(number))
        if after.decided() and after.fighters():
            decided += 1
            won += len(winners(after) & {ours})
    return won / decided


if __name__ == "__main__":
    print("| Game | Against random moves | Against the first listed |\n|---|---|---|")
    for key, rules in THREE.items():
        shares = [share_won(rules, it, 2000) for it in (at_random(rules), FIRST_LISTED[key])]
        print(f"| {rules.title} | {shares[0]:.0%} | {shares[1]:.0%} |", flush=True)
