"""People from plain values, and back. A script and a pack describe them alike."""

from collections.abc import Collection, Mapping
from typing import Any, cast

from msgspec import inspect
from msgspec.structs import astuple, replace

from standoff.engine.forms.form import Form
from standoff.engine.forms.plain import kinds_in
from standoff.engine.house.edges import Rolls
from standoff.engine.house.pack import Spec
from standoff.engine.rules.game import AnyGame
from standoff.engine.rules.past import without_ids
from standoff.engine.state.armory import Armory
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import MOST_ROWS, Data, Refusal
from standoff.engine.state.terms import Edges
from standoff.packs.conforming import (
    check,
    conformed,
    inside,
    named,
    nth_of,
    only_keys,
    unknown,
    wrong,
)
from standoff.packs.files import as_plain

OF_ANYONE = (
    "name",
    "role",
    "temper",
    "hat",
    "notes",
    "edges",
    "tags",
    "bystander",
    "shape",
    "seats",
)
IN_A_FIGHT = ("side", "group", "hidden", "alias", "arrives", "keeping_down", "stopped")


def check_edges(where: str, edges: Edges, rolls: Rolls) -> None:
    for edge in edges:
        here = f"{inside(where, 'edges')} “{edge.name}”"
        roll = named(here, "roll", edge.roll, rolls)
        if edge.range:
            named(here, "range", edge.range, roll.ranges)


def check_weapon(where: str, weapon: object, rolls: Rolls) -> None:
    """One that is carried may hold the armory's, with its edges."""
    edges: Edges = getattr(weapon, "edges", ())
    check_edges(where, edges, rolls)
    for edge in edges:
        if not rolls[edge.roll].by_weapon:
            usable = ", ".join(slug for slug, it in rolls.items() if it.by_weapon) or "none"
            raise wrong(
                f"{inside(where, 'edges')} “{edge.name}”",
                f"the roll “{edge.roll}” uses no weapon. Those that do: {usable}.",
            )
    for part in astuple(weapon) if isinstance(weapon, Data) else ():
        check_weapon(where, part, rolls)


def _with_field(where: str, me: Combatant, name: str, value: object) -> Combatant:
    """Rows are added to those that they have."""
    check(inside(where, name), value, kinds_in(type(me))[name])
    new = getattr(conformed(where, {"name": me.name or "?", name: value}, type(me)), name)
    if _holds_rows(me, name):
        new = (*getattr(me, name), *new)
        if len(new) > MOST_ROWS:
            raise wrong(inside(where, name), f"it holds at most {MOST_ROWS} rows.")
    return replace(me, **{name: new})


def _holds_rows(me: Combatant, name: str) -> bool:
    kind = kinds_in(type(me))[name]
    return isinstance(kind, inspect.VarTupleType) and isinstance(kind.item_type, inspect.StructType)


def _grown(before: Combatant, after: Combatant) -> str:
    """The list that a weapon has joined, if the game keeps one."""
    changed = (it for it in after.own_fields() if getattr(after, it) != getattr(before, it))
    return next((it for it in changed if _holds_rows(after, it)), "")


def armed(where: str, game: AnyGame, me: Combatant, weapon: object, armory: Armory) -> Combatant:
    """By its name, or by a table of its name and what is different about this one."""
    usable = {it.name: it for it in armory.everything() if game.armed(me, it)}
    if not isinstance(weapon, dict):
        return cast(Combatant, game.armed(me, named(where, "weapon", weapon, usable)))
    name = weapon.get("name")
    if str(name) not in usable and "weapons" in me.own_fields():
        return _with_field(where, me, "weapons", [weapon])
    carrying = armed(where, game, me, name, armory)
    field = _grown(me, carrying)
    if not field:
        only_keys(where, weapon, ["name"])
        return carrying
    row = as_plain(getattr(carrying, field)[-1]) | weapon
    if "name" not in getattr(carrying, field)[-1].__struct_fields__:
        del row["name"]
    return _with_field(where, me, field, [row])


def with_stats(
    where: str, game: AnyGame, me: Combatant, given: Mapping[str, Any], known: Collection[str]
) -> Combatant:
    try:
        stats = game.stats(given)
    except Refusal as refusal:
        raise wrong(where, str(refusal)) from refusal
    for name, value in stats.items():
        if name not in known:
            raise unknown(where, "stat", name, known)
        me = _with_field(where, me, name, value)
    # A sheet may allow less than can be stored.
    game.screens.sheet(me, form := Form(), Armory())
    for it in form.fields:
        if it.kind == "number" and not it.low <= int(it.value) <= it.high:
            raise wrong(inside(where, it.name), f"it must be from {it.low} to {it.high}.")
    return me


def person(
    where: str, game: AnyGame, spec: Spec, templates: Mapping[str, Combatant], armory: Armory
) -> Combatant:
    given = dict(spec)
    me: Combatant = game.combatant(name="")
    if template := given.pop("template", ""):
        me = named(where, "template", template, templates)
    elif "name" not in given:
        raise wrong(where, "it needs a name, or a template.")
    if "role" in given:  # first, since it may say whether they are trained
        me = _with_field(where, me, "role", given.pop("role"))
        me = replace(me, side="Posse") if me.pc else me
    weapons = given.pop("weapons", [])
    if not isinstance(weapons, list) or len(weapons) > MOST_ROWS:
        raise wrong(inside(where, "weapons"), f"it must be a list of at most {MOST_ROWS}.")
    for at, weapon in enumerate(weapons):
        me = armed(nth_of(inside(where, "weapons"), at, weapon), game, me, weapon, armory)
    known = (*me.own_fields(), *OF_ANYONE, *IN_A_FIGHT, "weapons", "template")
    me = with_stats(where, game, me, given, known)
    if me.seats:
        me = replace(me, bystander=True)
    check_edges(
        where, (*me.edges, *(it for tag in me.tags for it in tag.edges)), game.customs.edged
    )
    for field in (it for it in me.own_fields() if _holds_rows(me, it)):
        for row in getattr(me, field):
            check_weapon(inside(where, field), row, game.customs.edged)
    return me


def _as_weapon(game: AnyGame, blank: Combatant, field: str, row: Any, armory: Armory) -> object:
    """None unless the armory has it."""
    for weapon in armory.everything():
        carrying = weapon.name == getattr(row, "name", "") and game.armed(blank, weapon)
        if carrying and _grown(blank, carrying) == field:
            usual = getattr(carrying, field)[-1]
            fields = (it for it in row.__struct_fields__ if getattr(row, it) != getattr(usual, it))
            own = {it: as_plain(getattr(row, it)) for it in fields}
            return {"name": weapon.name, **own} if own else weapon.name
    return None


def _in_full(row: Any) -> Spec:
    values = {name: as_plain(getattr(row, name)) for name in row.__struct_fields__ if name != "id"}
    return {name: it for name, it in values.items() if it is not None}


def spec_of(game: AnyGame, me: Combatant, armory: Armory, *, in_a_fight: bool = False) -> Spec:
    me = without_ids(me)
    kept = {*me.sheet_fields(), *OF_ANYONE, *(IN_A_FIGHT if in_a_fight else ())}
    spec = {name: it for name, it in as_plain(me).items() if name in kept}
    blank, weapons = game.combatant(name=me.name, role=me.role), list[object]()
    for field in (it for it in me.sheet_fields() if _holds_rows(me, it) and it in spec):
        found = [_as_weapon(game, blank, field, row, armory) for row in getattr(me, field)]
        if all(found) or field == "weapons":
            weapons += [it or plain for it, plain in zip(found, spec.pop(field), strict=True)]
        else:  # in full, since a game's `stats` may have defaults of its own
            spec[field] = [_in_full(row) for row in getattr(me, field)]
    return spec | ({"weapons": weapons} if weapons else {})
