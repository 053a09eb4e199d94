"""S9: those who are set to arrive in a later round."""

from collections.abc import Collection
from typing import TypeVar

from msgspec.structs import replace

from standoff.engine.dice.table import Table
from standoff.engine.saying.outcomes import Ending
from standoff.engine.state.fight import AnyFight

F = TypeVar("F", bound=AnyFight)

ARRIVES = Ending("done", "{} arrives")


def held_back(fight: F, round_number: int) -> F:
    """They wait outside the fight, so that no rule need think of them."""
    for me in fight.standing():
        if me.arrives > round_number:
            fight = replace(fight.without(me.id), waiting={**fight.waiting, me.id: me})
    return fight


def brought_in(fight: F, people: Collection[int]) -> F:
    here = fight.combatants | {who: replace(fight.waiting[who], arrives=0) for who in people}
    waiting = {who: me for who, me in fight.waiting.items() if who not in people}
    return replace(fight, combatants=dict(sorted(here.items())), waiting=waiting)


def arrive(fight: F, table: Table) -> F:
    due = [me for me in fight.waiting.values() if me.arrives <= fight.turns.round]
    for me in due:
        where = f" at {fight.scene[me.place].name}" if me.place else ""
        table.tell("S9", "{} arrives{}.", me, where, outcome=ARRIVES(me))
    return brought_in(fight, [me.id for me in due])
