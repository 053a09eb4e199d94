"""Telling a person's sheet, what has happened to them, and their part in a fight apart."""

from typing import Any, TypeVar

from msgspec.structs import replace

from standoff.engine.rules.game import Game
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Row

C = TypeVar("C", bound=Combatant)


def off_duty(game: Game[Any, C], fighter: C) -> C:
    """Without their part in a fight, or the conditions that run out in it."""
    me = game.aftermath.between_fights(fighter.reset(*fighter.part))
    return replace(me, tags=tuple(tag for tag in me.tags if tag.lasting))


def without_ids(me: C) -> C:
    lists = {name: getattr(me, name) for name in me.__struct_fields__}
    bare = {
        name: tuple(replace(row, id="") for row in rows)
        for name, rows in lists.items()
        if isinstance(rows, tuple) and rows and isinstance(rows[0], Row)
    }
    return replace(me, **bare)
