"""Whom the players have met, and by what names."""

from collections.abc import Iterable
from itertools import count, islice
from typing import TypeVar

from msgspec.structs import replace

from standoff.engine.state.data import NAME_LENGTH
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import stem_and_number

F = TypeVar("F", bound=AnyFight)

UNNAMED = ""
"""In place of a label: they have been met only under an alias."""


def players_label(fight: AnyFight, who: int, name: str) -> str:
    was, label = fight.known.renumbered.get(who, ("", ""))
    return label if label and was == name else name


def _labels(stem: str, how_many: int, given: Iterable[str]) -> list[str]:
    """For so many of a kind, met together. Someone who is the only one yet has no number."""
    taken = {nth for kind, nth in map(stem_and_number, given) if kind == stem}
    if how_many == 1 and not taken:
        return [stem]
    free = (nth for nth in count(1) if nth not in taken)
    return [f"{stem[: NAME_LENGTH - 5]} {nth}" for nth in islice(free, how_many)]


def introduced(fight: F) -> F:
    """Note who has come into the players' sight, and name them from what players know alone."""
    if fight.unopened:
        return fight
    in_sight = fight.combatants.keys() - fight.unseen()
    new = sorted(in_sight - {*fight.known.met})
    unnamed = {who for who, (_, label) in fight.known.renumbered.items() if label == UNNAMED}
    revealed = [who for who in in_sight & unnamed if not fight[who].alias]
    if not new and not revealed:
        return fight
    names = fight.names()
    given = [
        players_label(fight, it, names[it]) for it in {*fight.known.met} - unnamed if it in names
    ]
    given += [label for _, label in fight.known.renumbered.values()]  # of the renamed too
    given += [fight[who].alias for who in in_sight]
    renumbered, kinds = dict(fight.known.renumbered), dict[str, list[int]]()
    for who in sorted((*new, *revealed), key=lambda who: (stem_and_number(names[who]), who)):
        if fight[who].pc:
            given.append(names[who])
            renumbered.pop(who, None)
        elif fight[who].alias:  # a number kept for them would tell what they are
            renumbered[who] = (names[who], UNNAMED)
        else:
            kinds.setdefault(stem_and_number(names[who])[0], []).append(who)
    for stem, kin in kinds.items():
        for who, label in zip(kin, _labels(stem, len(kin), given), strict=True):
            renumbered[who] = (names[who], label)
    return fight.having(met=(*fight.known.met, *new), renumbered=renumbered)


def among_the_met(fight: F) -> F:
    """Without anyone who is yet to arrive, or of whom no player has ever known."""
    met = {*introduced(fight).known.met}
    for me in fight.combatants.values():
        if me.id not in met and not me.pc:
            fight = fight.without(me.id)
    return replace(fight, waiting={who: it for who, it in fight.waiting.items() if it.left})


def players_names(fight: AnyFight) -> dict[int, str]:
    """Of everyone whom they may know of now."""
    fight = introduced(fight)
    unseen = fight.unseen() | {who for who, it in fight.known.departed.items() if it.unseen}
    met = fight.known.met
    gone = {
        who: it for who, it in fight.waiting.items() if it.left and who in met and not it.hidden
    }
    return {
        who: it.alias or players_label(fight, who, it.name)
        for who, it in {**fight.known.departed, **gone, **fight.combatants}.items()
        if who not in unseen
    }
