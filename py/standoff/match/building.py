"""Making people and house rules from plain values, with the checks that the screens make."""

from collections.abc import Iterable, Mapping
from typing import Any, cast

import msgspec
from msgspec import inspect
from msgspec.structs import asdict, replace

from standoff.common.stock import STOCK
from standoff.engine.forms.form import Form
from standoff.engine.forms.plain import kinds_in
from standoff.engine.rules.game import AnyGame
from standoff.engine.rules.legality import Malformed
from standoff.engine.state.armory import Armory
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import MOST_ROWS, Refusal
from standoff.engine.state.fight import AnyFight

TYPE_WORDS: dict[type, str] = {
    bool: "True or False",
    int: "a whole number",
    str: "a string",
    list: "a list of dictionaries",
    dict: "a dictionary",
}


def unknown(what: str, name: object, known: Iterable[str]) -> Malformed:
    return Malformed(f"There is no {what} {name!r}. There are: {', '.join(known)}.")


def check_type(name: str, value: object, kind: type, *, optional: bool = False) -> None:
    """Python takes True for a whole number, which is never what was meant."""
    if value is None and optional:
        return
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise Malformed(f"{name} must be {TYPE_WORDS[kind]}, not {type(value).__name__}.")


def with_house(game: AnyGame, fight: AnyFight, house: Mapping[str, Any]) -> AnyFight:
    usual = asdict(game.fight().house)
    for name in house.keys() - usual.keys():
        raise unknown("house rule", name, usual)
    try:
        return replace(fight, house=msgspec.convert({"house": house}, game.fight).house)
    except msgspec.ValidationError as error:
        raise Malformed(f"A house rule has a wrong value: {error}.") from error


def armed(game: AnyGame, me: Combatant, weapon: str, armory: Armory = STOCK) -> Combatant:
    weapons = armory.everything()
    for it in weapons:
        if it.name == weapon and (carrying := game.armed(me, it)):
            return cast(Combatant, carrying)
    raise unknown("weapon", weapon, (it.name for it in weapons if game.armed(me, it)))


def _check_rows(name: str, rows: Any, kind: inspect.StructType) -> None:
    check_type(name, rows, list)
    if len(rows) > MOST_ROWS:
        raise Malformed(f"{name} holds at most {MOST_ROWS} rows.")
    known = [it.name for it in kind.fields if it.name != "id"]
    for row in rows:
        check_type(f"Each of {name}", row, dict)
        for key in row.keys() - known:
            raise unknown(f"value of {name}", key, known)


def _check_bounds(game: AnyGame, me: Combatant) -> None:
    """A sheet may allow less than can be stored."""
    game.screens.sheet(me, form := Form(), Armory())
    for it in form.fields:
        if it.kind == "number" and not it.low <= int(it.value) <= it.high:
            raise Malformed(f"{it.name}: Enter a whole number from {it.low} to {it.high}.")


def with_stats(game: AnyGame, me: Combatant, given: Mapping[str, Any]) -> Combatant:
    kinds, known = kinds_in(type(me)), me.sheet_fields()
    try:
        stats = game.stats(given)
    except Refusal as refusal:
        raise Malformed(str(refusal)) from refusal
    for name, value in stats.items():
        if name not in known:
            raise unknown("stat", name, known)
        match kinds[name]:
            case inspect.VarTupleType(item_type=inspect.StructType() as row):
                _check_rows(name, value, row)
                rows = (*getattr(me, name), *_as_field(me, name, value))
                me = replace(me, **{name: rows})
            case _:
                me = replace(me, **{name: _as_field(me, name, value)})
    _check_bounds(game, me)
    return me


def _as_field(me: Combatant, name: str, value: object) -> Any:
    try:
        return getattr(msgspec.convert({"name": me.name, name: value}, type(me)), name)
    except msgspec.ValidationError as error:
        raise Malformed(f"{name} has a wrong value: {error}.") from error
