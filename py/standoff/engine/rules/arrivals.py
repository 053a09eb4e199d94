"""S9, S13: those who are yet to arrive, and those who have left."""

from collections.abc import Collection
from typing import Any, TypeVar

from msgspec.structs import replace

from standoff.engine.dice.table import Table
from standoff.engine.saying.outcomes import Ending
from standoff.engine.saying.places import within
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.words import capitalised, in_words

F = TypeVar("F", bound=AnyFight)

ARRIVES = Ending("done", "{} arrives", quiet=True)


def is_due(fight: AnyFight, me: Combatant, round_number: int) -> bool:
    return not me.left and me.arrives <= round_number and not fight.plot.holds_back(me)


def held_back(fight: F, round_number: int) -> F:
    """They wait outside the fight, so that no rule need think of them."""
    for me in fight.combatants.values():
        if me.left or (me.standing and not is_due(fight, me, round_number)):
            fight = replace(fight.without(me.id), waiting={**fight.waiting, me.id: me})
    return fight


def _joining(fight: F, people: dict[int, Any]) -> F:
    waiting = {who: me for who, me in fight.waiting.items() if who not in people}
    return replace(
        fight, combatants=dict(sorted((fight.combatants | people).items())), waiting=waiting
    )


def brought_in(fight: F, people: Collection[int]) -> F:
    return _joining(
        fight, {who: replace(fight.waiting[who], arrives=0, awaits=0, left="") for who in people}
    )


def with_those_who_left(fight: F) -> F:
    """For the aftermath, which is theirs too."""
    gone = {who: me for who, me in fight.waiting.items() if me.left}
    return _joining(fight, gone) if gone else fight


def arrive(fight: F, table: Table) -> F:
    now, plot = fight.turns.round, fight.plot
    due = [it for it in fight.waiting.values() if is_due(fight, it, now) and not plot.has_ended(it)]
    together: dict[tuple[int, int], list[Combatant]] = {}
    for me in due if table.watched else ():
        together.setdefault((me.place, me.id if me.hidden else 0), []).append(me)
    for (place, _), people in together.items():
        for me in people:
            ending = ARRIVES
            if people[1:] and me is people[-1]:  # the last outcome is the headline
                many = capitalised(in_words(len(people)))
                ending = replace(ARRIVES, headline=f"{many} newcomers arrive")
            table.tell("S9", "{} arrives.", me, outcome=ending(me))
        verb = "arrive" if people[1:] else "arrives"
        table.narrate("S9", "{} {}{}.", people, verb, within(fight, place))
    return brought_in(fight, [me.id for me in due]) if due else fight
