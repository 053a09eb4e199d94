"""The stakes of an action that names none: how it leaves each person in it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from standoff.engine.dice.cues import Rolled
from standoff.engine.dice.odds import NO_CHANGE
from standoff.engine.dice.table import Stake, Table
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.words import signed


def amount(me: Combatant, field: str) -> str:
    """One of their fields in a few words."""
    value, name = getattr(me, field), field.replace("_", " ")
    if isinstance(value, bool):
        return name if value else f"not {name}"
    if isinstance(value, str):
        return f"{name}: {value}"
    return f"{name} {len(value) if isinstance(value, tuple) else value}"


def _change(before: Combatant, me: Combatant, field: str) -> str:
    was, now = getattr(before, field), getattr(me, field)
    if isinstance(now, tuple):
        was, now = len(was), len(now)
    if type(now) is int and now != was:
        return f"{signed(now - was)} {field.replace('_', ' ')}"
    return amount(me, field)


def _left_as(before: Combatant, after: AnyFight, rolled: Rolled) -> str:
    me: Combatant = after.combatants.get(before.id, before)
    if me.status != before.status:
        return me.status
    fields = (it for it in me.own_fields() if getattr(me, it) != getattr(before, it))
    changed = [_change(before, me, it) for it in fields]
    gained = [it.name for it in me.tags if it not in before.tags]
    return ", ".join([*changed, *gained]) or NO_CHANGE


def plain_stakes(people: list[Combatant], play: Callable[[Table], AnyFight]) -> list[Stake[Any]]:
    return [Stake(me.name, (), play, partial(_left_as, me)) for me in people]
