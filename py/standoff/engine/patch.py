"""The difference between two states of a fight, which is all that undo keeps."""

from typing import Any, TypeVar

import msgspec

from standoff.engine.data import Data, Refusal
from standoff.engine.fight import AnyFight

F = TypeVar("F", bound=AnyFight)


class Patch(Data, frozen=True):
    fields: dict[str, Any] = {}
    combatants: dict[str, dict[str, Any] | None] = {}
    """By id: the fields that changed, or None for someone who left."""


def _changed(old: Data, new: Data) -> dict[str, Any]:
    return {
        name: value
        for name in new.__struct_fields__
        if name != "combatants" and (value := getattr(new, name)) != getattr(old, name)
    }


def between(old: AnyFight, new: AnyFight) -> Patch:
    combatants: dict[str, Any] = {str(who): None for who in old.combatants.keys() - new.combatants}
    for who, combatant in new.combatants.items():
        if who not in old.combatants:
            combatants[str(who)] = msgspec.to_builtins(combatant)
        elif combatant is not old[who] and (changed := _changed(old[who], combatant)):
            combatants[str(who)] = changed
    return Patch(_changed(old, new), combatants)


def applied(fight: F, patch: Patch) -> F:
    plain = msgspec.to_builtins(fight, str_keys=True)
    everyone = plain.get("combatants", {})
    for who, fields in patch.combatants.items():
        everyone[who] = None if fields is None else {**everyone.get(who, {}), **fields}
    try:
        joined = {who: everyone[who] for who in sorted(everyone, key=int) if everyone[who]}
        plain |= {**patch.fields, "combatants": joined}
        result = msgspec.convert(plain, type(fight), str_keys=True)
    except ValueError as error:
        raise Refusal(f"That step is damaged: {error}.") from error
    if flaw := result.flaw():
        raise Refusal(f"That step is damaged: {flaw}.")
    return result
