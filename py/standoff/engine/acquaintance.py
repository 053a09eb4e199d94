"""Whom the players have met, and by what names."""

from typing import TypeVar

from msgspec.structs import replace

from standoff.engine.fight import AnyFight
from standoff.engine.lineup import stem_and_number

F = TypeVar("F", bound=AnyFight)


def players_label(fight: AnyFight, who: int, name: str) -> str:
    was, label = fight.renumbered.get(who, ("", ""))
    return label if was == name else name


def introduced(fight: F) -> F:
    """Note who has come into the players' sight. Each takes the lowest free name of their kind."""
    if fight.phase == "setup":
        return fight
    new = fight.combatants.keys() - {*fight.met} - fight.unseen()
    if not new:
        return fight
    names = fight.names()
    shown = {players_label(fight, who, names[who]) for who in fight.met if who in names}
    free: dict[str, list[str]] = {}
    for name in sorted({*names.values()} - shown, key=stem_and_number):
        free.setdefault(stem_and_number(name)[0], []).append(name)
    renumbered = dict(fight.renumbered)
    for who in sorted(new, key=lambda who: stem_and_number(names[who])):
        kin = free.get(stem_and_number(names[who])[0])
        if kin and not fight[who].pc and (label := kin.pop(0)) != names[who]:
            renumbered[who] = (names[who], label)
    return replace(fight, met=(*fight.met, *sorted(new)), renumbered=renumbered)


def players_names(fight: AnyFight) -> dict[int, str]:
    """Of everyone whom they may know of now."""
    fight = introduced(fight)
    unseen = fight.unseen() | {who for who, it in fight.departed.items() if it.unseen}
    return {
        who: it.alias or players_label(fight, who, it.name)
        for who, it in {**fight.departed, **fight.combatants}.items()
        if who not in unseen
    }
