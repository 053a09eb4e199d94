"""The difference between two states of a fight, which is all that undo keeps."""

from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple

from standoff.engine.state.bonds import Bond
from standoff.engine.state.data import Data, Refusal
from standoff.engine.state.fight import GROUPS, AnyFight, Fight, grouped, unsound

F = TypeVar("F", bound=AnyFight)


class Patch(Data, frozen=True):
    fields: dict[str, Any] = {}
    """Out of their groups, so that a step stores no more than it changed."""
    combatants: dict[str, dict[str, Any] | None] = {}
    """By id: the fields that changed, or None for someone who left."""
    unbound: tuple[int, ...] = ()
    """The positions of the bonds that ended."""
    bound: tuple[tuple[int, Bond], ...] = ()
    """The new bonds, each with its position afterwards."""


def _changed(old: Data, new: Data) -> dict[str, Any]:
    changed: dict[str, Any] = {}
    for name, was, now in zip(new.__struct_fields__, astuple(old), astuple(new), strict=True):
        if was is not now and name not in ("combatants", "bonds") and was != now:
            changed |= (
                _changed(was, now) if name in GROUPS and isinstance(new, Fight) else {name: now}
            )
    return changed


def _rebound(old: AnyFight, new: AnyFight) -> tuple[tuple[int, ...], tuple[tuple[int, Bond], ...]]:
    if old.bonds is new.bonds:
        return (), ()
    places = {bond: at for at, bond in enumerate(old.bonds)}
    kept, bound, last = set(), [], -1
    for at, bond in enumerate(new.bonds):
        if places.get(bond, -1) > last:
            kept.add(last := places[bond])
        else:
            bound.append((at, bond))
    return tuple(at for at in range(len(old.bonds)) if at not in kept), tuple(bound)


def _bonds(fight: AnyFight, patch: Patch) -> list[Bond]:
    ended = set(patch.unbound)
    bonds = [bond for at, bond in enumerate(fight.bonds) if at not in ended]
    for at, bond in patch.bound:
        bonds.insert(min(max(at, 0), len(bonds)), bond)
    return bonds


def between(old: AnyFight, new: AnyFight) -> Patch:
    combatants: dict[str, Any] = {str(who): None for who in old.combatants.keys() - new.combatants}
    for who, combatant in new.combatants.items():
        if who not in old.combatants:
            combatants[str(who)] = msgspec.to_builtins(combatant)
        elif combatant is not old[who] and (changed := _changed(old[who], combatant)):
            combatants[str(who)] = changed
    return Patch(_changed(old, new), combatants, *_rebound(old, new))


def applied(fight: F, patch: Patch) -> F:
    plain = msgspec.to_builtins(fight, str_keys=True)
    everyone = plain.get("combatants", {})
    for who, fields in patch.combatants.items():
        everyone[who] = None if fields is None else {**everyone.get(who, {}), **fields}
    try:
        joined = {who: everyone[who] for who in sorted(everyone, key=int) if everyone[who]}
        plain |= {"bonds": _bonds(fight, patch), **patch.fields, "combatants": joined}
        result = msgspec.convert(grouped(plain), type(fight), str_keys=True)
    except (ValueError, TypeError) as error:
        raise Refusal(f"That step is damaged: {error}.") from error
    if flaw := unsound(result):
        raise Refusal(f"That step is damaged: {flaw}.")
    return result
