"""House rules at random, to hold a game to the shared suite under any that are legal."""

from contextlib import suppress
from random import Random
from typing import Any

from msgspec import inspect
from msgspec.structs import replace

from standoff.engine.forms.plain import bounds
from standoff.engine.house.numbers import Leaf, leaves, with_values
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.combatant import Tag
from standoff.engine.state.custom import Custom, Effect, OwnMove
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.terms import MOST_EDGE, Edge

CHANGED = 0.4
"""The share of the numbers that are changed."""


def any_value(leaf: Leaf, random: Random) -> Any:
    match leaf.kind:
        case inspect.BoolType():
            return random.random() < 0.5
        case inspect.IntType():
            low, high = bounds(leaf.kind)
            return random.choice([low, high, random.randint(low, high)])
        case inspect.LiteralType(values=values):
            return random.choice(values)
    return random.choice(["odd", "{strange}"])


def _edges(game: AnyGame, random: Random) -> tuple[Edge, ...]:
    rolls = random.sample([*game.customs.edged.items()], min(len(game.customs.edged), 2))
    return tuple(
        Edge("Knack", slug, random.randint(-MOST_EDGE, MOST_EDGE), random.choice(["", *it.ranges]))
        for slug, it in rolls
    )


def house_ruled(game: AnyGame, fight: AnyFight, random: Random) -> AnyFight:
    house = fight.house
    for leaf in leaves(type(house)):
        with suppress(Refusal):  # it contradicts another
            if random.random() < CHANGED:
                house = with_values(house, {leaf.path: any_value(leaf, random)})
    for me in fight.combatants.values():
        if random.random() < CHANGED:
            fight = fight.change(me.id, edges=_edges(game, random))
    move = OwnMove(
        "Intimidate",
        test=random.choice(["", *game.customs.effort.tests]),
        success=Effect("Shaken"),
        failure=Effect("Shaken", on="actor"),
    )
    custom = Custom(moves=(move,), conditions=(Tag("Shaken", 2, _edges(game, random)),))
    return replace(fight, house=house, custom=custom)
