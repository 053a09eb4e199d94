"""Holding what a person has typed to a type, and saying where it is wrong."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec import inspect

from standoff.engine.state.data import Refusal

T = TypeVar("T")

MOST_LISTED = 40


def wrong(where: str, what: str) -> Refusal:
    return Refusal(f"{where}: {what}" if where else what[0].upper() + what[1:])


def nearest(name: object, known: Iterable[str], likeness: float = 0.6) -> str:
    """Or "", if none is near."""
    from difflib import get_close_matches  # slow to load, and seldom wanted

    names = {it.casefold(): it for it in known}
    found = get_close_matches(str(name).casefold(), names, n=1, cutoff=likeness)
    return names[found[0]] if found else ""


def unknown(where: str, what: str, name: object, known: Iterable[str]) -> Refusal:
    names = [*dict.fromkeys(known)]
    advice = f"There are: {', '.join(names[:MOST_LISTED])}." if names else ""
    if meant := nearest(name, names):
        advice = f"Did you mean “{meant}”?"
    return wrong(where, f"there is no {what} “{str(name)[:80]}”. {advice}".strip())


def named(where: str, what: str, name: object, things: Mapping[str, T]) -> T:
    if not isinstance(name, str) or name not in things:
        raise unknown(where, what, name, things)
    return things[name]


def inside(where: str, key: object) -> str:
    return f"{where}.{key}" if where else str(key)


def nth_of(where: str, at: int, item: object) -> str:
    name = item.get("name") if isinstance(item, dict) else None
    return f"{where} “{name[:60]}”" if isinstance(name, str) and name else f"{where} {at + 1}"


def only_keys(where: str, table: object, known: Collection[str]) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise _must_be(where, "a table of keys and values", table)
    for key in table:
        if key not in known:
            raise unknown(where, "key", key, known)
    return table


def _must_be(where: str, wanted: str, value: object) -> Refusal:
    found = {"dict": "a table", "list": "a list"}.get(type(value).__name__) or repr(value)[:60]
    return wrong(where, f"it must be {wanted}, not {found}.")


def _check_number(where: str, value: object, kind: inspect.IntType) -> None:
    bounded = kind.ge is not None and kind.le is not None
    wanted = f"a whole number from {kind.ge} to {kind.le}" if bounded else "a whole number"
    if type(value) is not int:
        raise _must_be(where, wanted, value)
    if (kind.ge is not None and value < kind.ge) or (kind.le is not None and value > kind.le):
        raise _must_be(where, wanted, value)


def _check_list(where: str, value: object, kind: inspect.VarTupleType) -> None:
    if not isinstance(value, list | tuple):
        raise _must_be(where, "a list", value)
    if kind.min_length and kind.min_length == kind.max_length != len(value):
        raise wrong(where, f"it must have {kind.min_length} rows, not {len(value)}.")
    if kind.max_length is not None and len(value) > kind.max_length:
        raise wrong(where, f"it holds at most {kind.max_length} rows.")
    for at, item in enumerate(value):
        check(nth_of(where, at, item), item, kind.item_type)


def _check_table(where: str, value: object, kind: inspect.StructType) -> None:
    fields = {it.name: it for it in kind.fields}
    table = only_keys(where, value, fields)
    for name, field in fields.items():
        if name in table:
            check(inside(where, name), table[name], field.type)
        elif field.required:
            raise wrong(where, f"it needs a {name}.")


def check(where: str, value: object, kind: inspect.Type) -> None:
    match kind:
        case inspect.Metadata():
            check(where, value, kind.type)
        case inspect.UnionType() if value is not None:
            check(where, value, next(it for it in kind.types if it != inspect.NoneType()))
        case inspect.StructType():
            _check_table(where, value, kind)
        case inspect.VarTupleType():
            _check_list(where, value, kind)
        case inspect.IntType():
            _check_number(where, value, kind)
        case inspect.BoolType() if not isinstance(value, bool):
            raise _must_be(where, "true or false", value)
        case inspect.StrType() if not isinstance(value, str):
            raise _must_be(where, "text in quotes", value)
        case inspect.StrType(min_length=1) if not value:
            raise wrong(where, "it cannot be empty.")
        case inspect.StrType(max_length=int(most)) if len(str(value)) > most:
            raise wrong(where, f"it has more than {most:,} characters.")
        case inspect.DictType() if not isinstance(value, dict):
            raise _must_be(where, "a table of keys and values", value)
        case inspect.LiteralType() if value not in kind.values:
            raise unknown(where, "choice", value, map(str, kind.values))


def conformed(where: str, value: object, kind: type[T]) -> T:
    """Raises Refusal."""
    check(where, value, _info(cast(Any, kind)))
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise wrong(where, f"{str(error).removesuffix('.')}.") from error


_info = cache(inspect.type_info)
