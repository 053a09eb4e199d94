"""Making people and house rules from plain values, with the checks that the screens make."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from standoff.common.stock import STOCK
from standoff.engine.forms.fields import Field, Kind
from standoff.engine.forms.form import Form
from standoff.engine.rules.game import AnyGame
from standoff.engine.rules.legality import Malformed
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import MOST_ROWS
from standoff.engine.state.fight import AnyFight

TYPE_WORDS: dict[type, str] = {
    bool: "True or False",
    int: "a whole number",
    str: "a string",
    list: "a list of dictionaries",
    dict: "a dictionary",
}
FIELD_TYPES: dict[Kind, type] = {"toggle": bool, "number": int, "text": str, "rows": list}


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


def _typed(value: object) -> str:
    return str(int(value)) if isinstance(value, bool) else str(value)


def _check_value(field: Field, value: object) -> None:
    """A form reads anything as text, and passes over a choice that it does not offer."""
    if field.kind in FIELD_TYPES:
        check_type(field.name, value, FIELD_TYPES[field.kind])
        return
    offered = [option.value for option in field.options]
    check_type(field.name, value, int if all(it.isdecimal() for it in offered) else str)
    if str(value) not in offered:
        raise unknown(field.name, value, offered)


def _filled(game: AnyGame, me: Combatant, draft: Mapping[str, str]) -> tuple[Combatant, Form]:
    me = game.sheet(me, form := Form(draft), STOCK)
    for name, error in form.errors.items():
        raise Malformed(f"{name}: {error}")
    return me, form


def _fields(game: AnyGame, me: Combatant) -> dict[str, Field]:
    return {field.name: field for field in _filled(game, me, {})[1].fields if field.name}


def armed(game: AnyGame, me: Combatant, weapon: str) -> Combatant:
    fields = _fields(game, me).values()
    offered = {it.value: f.name for f in fields if len(f.options) > 1 for it in f.options}
    if weapon not in offered:
        raise unknown("weapon", weapon, offered)
    return _filled(game, me, {f"{offered[weapon]}.add": weapon})[0]


def _with_row(game: AnyGame, me: Combatant, name: str, values: Mapping[str, Any]) -> Combatant:
    check_type(f"Each of {name}", values, dict)
    field = _fields(game, me)[name]
    if not field.options:
        raise Malformed(f"{name} holds at most {MOST_ROWS} rows.")
    prefix = f"{name}.{len(field.children)}."
    draft = {f"{prefix}{key}": _typed(value) for key, value in values.items()}
    me, form = _filled(game, me, {f"{name}.add": field.options[0].value, **draft})
    (row,) = (it.children[-1] for it in form.fields if it.name == name)
    known = {it.name.removeprefix(prefix): it for it in row.children if it.name}
    for key, value in values.items():
        if key not in known:
            raise unknown(f"value of {name}", key, known)
        _check_value(known[key], value)
    return me


def with_stats(game: AnyGame, me: Combatant, stats: Mapping[str, Any]) -> Combatant:
    for name, value in stats.items():
        fields = {key: it for key, it in _fields(game, me).items() if len(it.options) < 2}
        if name not in fields:
            raise unknown("stat", name, fields)
        _check_value(fields[name], value)
        if fields[name].kind == "rows":
            for values in value:
                me = _with_row(game, me, name, values)
        else:
            me = _filled(game, me, {name: _typed(value)})[0]
    return me
