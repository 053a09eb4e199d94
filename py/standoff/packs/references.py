"""Keeping the names by which a pack's parts refer to each other, as it is edited."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from standoff.engine.house.pack import Pack, Spec
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.custom import Effect
from standoff.engine.state.data import Refusal
from standoff.engine.words import listed
from standoff.packs.opening import Opened

Renames = dict[str, str]


def _weapons(pack: Pack) -> list[Any]:
    return [*pack.guns, *pack.blades, *pack.explosives]


def _renames(before: Sequence[Any], after: Sequence[Any]) -> Renames:
    """One edit renames a row, or else adds or removes one."""
    kept = {it.name for it in after}
    rows = zip(before, after, strict=True) if len(before) == len(after) else ()
    return {old.name: new.name for old, new in rows if old.name not in kept}


def _name(weapon: Any) -> str:
    return str(weapon.get("name") if isinstance(weapon, dict) else weapon)


def _rearmed(spec: Spec, names: Renames) -> Spec:
    """A person, or an encounter with its people."""

    def renamed(weapon: Any) -> Any:
        name = names.get(_name(weapon))
        if name is None:
            return weapon
        return weapon | {"name": name} if isinstance(weapon, dict) else name

    if "people" in spec:
        return spec | {"people": [_rearmed(it, names) for it in spec["people"]]}
    if "weapons" in spec:
        return spec | {"weapons": [renamed(it) for it in spec["weapons"]]}
    return spec


def following_renames(before: Pack, after: Pack) -> Pack:
    conditions = _renames(before.conditions, after.conditions)
    weapons = _renames(_weapons(before), _weapons(after))

    def given(it: Effect | None) -> Effect | None:
        return it and replace(it, condition=conditions.get(it.condition, it.condition))

    moves = (
        replace(it, success=given(it.success), failure=given(it.failure)) for it in after.moves
    )
    return replace(
        after,
        moves=tuple(moves),
        templates=tuple(_rearmed(it, weapons) for it in after.templates),
        encounters=tuple(_rearmed(it, weapons) for it in after.encounters),
    )


def _uses(pack: Pack) -> Iterator[tuple[str, str, str]]:
    """Each as a kind of thing, its name, and what uses it."""
    for spec in pack.templates:
        user = f"the template “{template_name(spec)}”"
        yield "template", spec.get("template", ""), user
        yield from (("weapon", _name(it), user) for it in spec.get("weapons", ()))
    for encounter in pack.encounters:
        user = f"the encounter “{encounter['name']}”"
        if isinstance(layout := encounter.get("layout"), str):
            yield "layout", layout, user
        for spec in encounter.get("people", ()):
            yield "template", spec.get("template", spec.get("name", "")), user
            carrier = f"{template_name(spec)} in “{encounter['name']}”"
            yield from (("weapon", _name(it), carrier) for it in spec.get("weapons", ()))


def template_name(spec: Spec) -> str:
    return str(spec.get("name") or spec.get("template", ""))


def _held(pack: Pack) -> set[tuple[str, str]]:
    return {
        *(("weapon", it.name) for it in _weapons(pack)),
        *(("template", template_name(it)) for it in pack.templates),
        *(("layout", it["name"]) for it in pack.layouts if "name" in it),
    }


def check_removals(game: AnyGame, before: Pack, after: Pack) -> None:
    """Raises Refusal if something in use has gone, and the game has none of that name."""
    for kind, name in sorted(_held(before) - _held(after)):
        armory, templates, layouts = Opened(game, Pack("None", era=after.era)).stock
        weapons = [it.name for it in armory.everything()]
        own = {"weapon": weapons, "template": [*templates], "layout": [*layouts]}[kind]
        users = dict.fromkeys(user for *used, user in _uses(after) if used == [kind, name])
        if users and name not in own:
            how = "carried" if kind == "weapon" else "used"
            raise Refusal(f"“{name}” must stay in the pack while it is {how} by {listed(users)}.")
