"""How often a plain search beats the tactics: `python -m bench.search [game] [fights]`.

Both sides are stock enemies, so the search sees what their tactics see: the whole fight as the
referee has it, with every pool in Pigs. It sees no die that has yet to be rolled.
"""

from argparse import ArgumentParser
from collections import Counter
from random import Random
from typing import Any

from bench.mirrors import Player, share_won
from standoff.analysis.forecast import SeededTable, play_out, winners
from standoff.engine.rules.action import Action
from standoff.engine.rules.game import AnyGame
from standoff.engine.rules.legality import flaw, objection
from standoff.engine.rules.performing import perform
from standoff.engine.rules.turns import Pass
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from tests.games import THREE

ROLLOUTS = 300
A_SIDE = 3
MOST_IN_A_TURN = 12
"""Some moves are free, and when every move wins the search would make those for ever."""


def legal_moves(rules: AnyGame, fight: AnyFight, me: Combatant) -> list[Action[Any]]:
    every = [*rules.moves(fight, me), Pass(actor=me.id)]
    return [move for move in every if not flaw(fight, move) and not objection(fight, move)]


def searching(rules: AnyGame, rollouts: int = ROLLOUTS) -> Player:
    """Shares the rollouts evenly over the legal moves, and lets the tactics play each one out."""
    table = SeededTable(Random(1).getrandbits(64))  # far from the seeds of the fights themselves
    turn, made = (0, 0, 0), 0

    def wins(fight: AnyFight, me: Combatant, move: Action[Any]) -> bool:
        after = play_out(rules, perform(rules, fight, move, table), table)
        return after.decided() and me.side in winners(after)

    def best(fight: AnyFight, me: Combatant) -> list[Action[Any]]:
        nonlocal turn, made
        if turn != (now := (fight.turns.luck, fight.turns.round, me.id)):
            turn, made = now, 0
        made += 1
        if made > MOST_IN_A_TURN:
            return [Pass(actor=me.id)]
        moves = legal_moves(rules, fight, me)
        if len(moves) == 1:
            return moves
        tries = list(range(len(moves))) * max(rollouts // len(moves), 1)
        won = Counter(at for at in tries if wins(fight, me, moves[at]))
        return [moves[max(range(len(moves)), key=won.__getitem__)]]

    return best


if __name__ == "__main__":
    parser = ArgumentParser(description="The share of decided fights that the search wins.")
    parser.add_argument("game", nargs="?", choices=list(THREE), help="all, if left out")
    parser.add_argument("fights", nargs="?", type=int, default=300)
    asked = parser.parse_args()
    for key in [asked.game] if asked.game else THREE:
        rules = THREE[key]
        share = 1 - share_won(rules, searching(rules), asked.fights, A_SIDE)
        print(f"{rules.title}: the search wins {share:.0%} of the decided fights", flush=True)
