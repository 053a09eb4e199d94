"""Who is in a fight, what they are called, and where they stand in the order."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import MOST_COMBATANTS, NAME_LENGTH, Refusal
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.ground import on_the_scene
from standoff.engine.state.records import Departed
from standoff.engine.words import many_of

F = TypeVar("F", bound=AnyFight)
C = TypeVar("C", bound=Combatant)


def labels_used(fight: AnyFight) -> set[str]:
    return {
        name.casefold()
        for name in (*fight.known.labels, *(c.name for c in fight.everyone().values()))
    }


def stem_and_number(name: str) -> tuple[str, int]:
    """ "Bandit 3" is ("Bandit", 3). A name with no number is the first of its kind."""
    stem, _, last = name.rpartition(" ")
    if stem and last.isascii() and last.isdecimal() and len(last) < 5:
        return stem, int(last)
    return name, 1


def joined(fight: F, newcomer: Combatant, count: int = 1) -> F:
    """Add someone, or several alike. A name gets a number only where it would repeat."""
    if len(fight.everyone()) + count > MOST_COMBATANTS:
        raise Refusal(f"A fight holds at most {MOST_COMBATANTS} combatants.")
    used, newcomer = labels_used(fight), on_the_scene(fight, newcomer)
    stem = newcomer.name[: NAME_LENGTH - 5]
    if newcomer.name.casefold() in used:
        stem = re.sub(r" [0-9]{1,4}$", "", stem)
    pattern = re.compile(re.escape(stem.casefold()) + r"(?: ([0-9]{1,4}))?")
    number = max((int(m[1] or 1) for name in used if (m := pattern.fullmatch(name))), default=0)
    unique = count == 1 and not number and newcomer.name.casefold() not in used
    for nth in range(1, count + 1):
        name = newcomer.name if unique else f"{stem} {number + nth}"
        fight = replace(fight, last_id=fight.last_id + 1)
        fight = fight.put(replace(newcomer, id=fight.last_id, name=name))
    return fight


def removed(fight: F, who: int) -> F:
    """Whether they are here or yet to arrive. What they carry is left in their place."""
    me = fight.everyone()[who]
    for thing in fight.plot.things:
        if thing.holder == who:
            fight = fight.with_thing(replace(thing, holder=0, place=me.place))
    if who in fight.waiting:
        unseen = me.hidden or who not in fight.known.met
        rest = replace(fight, waiting={key: c for key, c in fight.waiting.items() if key != who})
    else:
        unseen, rest = who in fight.unseen(), fight.without(who)
    if fight.unopened:  # nobody has seen the label, so it is free again
        return rest
    departed = {**fight.known.departed, who: Departed(me.name, me.alias, unseen)}
    return rest.having(labels=(*fight.known.labels, me.name), departed=departed)


def moved(fight: F, who: int, to: int) -> F:
    """Give someone another place in the order."""
    order = [other for other in fight.turns.order if other != who]
    order.insert(max(to, 0), who)
    return fight.having(order=tuple(order))


def lineup(fight: F, *newcomers: tuple[Combatant, int]) -> F:
    for newcomer, count in newcomers:
        fight = joined(fight, newcomer, count)
    return fight


def with_the_pcs_of(other: F, fight: F) -> F:
    pcs = (c for c in other.combatants.values() if c.pc)
    first = fight.scene.places[0].id if fight.scene.places else 0
    return lineup(fight, *((replace(pc, place=first, keeping_down=False), 1) for pc in pcs))


def squads(people: Iterable[C], apart: Callable[[C], object] = lambda me: None) -> list[list[C]]:
    """Those of one kind and group together, each squad where its first member was."""
    found: dict[object, list[C]] = {}
    for c in people:
        kind = c.id if c.pc else (stem_and_number(c.name)[0], c.side, c.group, c.bystander)
        found.setdefault((kind, apart(c)), []).append(c)
    return list(found.values())


def squad_name(members: Sequence[Combatant]) -> str:
    return many_of(stem_and_number(members[0].name)[0]) if members[1:] else members[0].name
