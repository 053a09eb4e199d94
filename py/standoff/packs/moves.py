"""Refusing moves and conditions that could never work."""

from collections import Counter
from collections.abc import Iterable

from standoff.engine.house.pack import Pack
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.custom import OwnMove
from standoff.packs.conforming import inside, named, nearest, wrong
from standoff.packs.people import check_edges

A_SLIP = 0.8
"""How alike two names are when one is the other mistyped."""


def once_each(where: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise wrong(where, f"“{name}” is there twice.")


def _check_move(where: str, game: AnyGame, move: OwnMove, conditions: list[str]) -> None:
    if move.test:
        named(where, "test", move.test, game.customs.effort.tests)
    elif move.failure or move.modifier:
        useless = "failure" if move.failure else "modifier"
        raise wrong(where, f"it has a {useless} but no test, so it always succeeds.")
    for name in (it.condition for it in (move.success, move.failure) if it):
        if name not in conditions and (meant := nearest(name, conditions, A_SLIP)):
            raise wrong(
                where,
                f"there is no condition “{name}”. Did you mean “{meant}”? "
                "If not, add it to the conditions.",
            )


def check_moves(where: str, game: AnyGame, pack: Pack) -> None:
    moves, conditions = inside(where, "moves"), inside(where, "conditions")
    once_each(moves, (it.name for it in pack.moves))
    once_each(conditions, names := [it.name for it in pack.conditions])
    for move in pack.moves:
        _check_move(f"{moves} “{move.name}”", game, move, names)
    for tag in pack.conditions:
        check_edges(f"{conditions} “{tag.name}”", tag.edges, game.customs.edged)
