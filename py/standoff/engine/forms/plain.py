"""Forms made from a struct's own annotations, for a game that lays out none."""

from collections.abc import Iterable
from functools import cache, partial
from typing import Any, TypeVar

from msgspec import inspect
from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.state.data import NAME_LENGTH, Data

D = TypeVar("D", bound=Data)

LEAST, MOST = -99, 999
"""Of a whole number whose annotation gives no bounds."""


def label_of(field: str) -> str:
    return field.replace("_", " ").capitalize()


@cache
def kinds_in(struct: type[Data]) -> dict[str, inspect.Type]:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return {it.name: _bare(it.type) for it in info.fields}


def _bare(kind: inspect.Type) -> inspect.Type:
    return kind.type if isinstance(kind, inspect.Metadata) else kind


def bounds(kind: inspect.IntType) -> tuple[int, int]:
    return LEAST if kind.ge is None else kind.ge, MOST if kind.le is None else kind.le


def title_of(row: object) -> str:
    """Its name, or else all that it says."""
    if not isinstance(row, Data):
        return str(row)
    values = [f"{name} {getattr(row, name)}" for name in row.__struct_fields__ if name != "id"]
    return str(getattr(row, "name", "")) or label_of(", ".join(values) or type(row).__name__)


def _rows(name: str, rows: tuple[Any, ...], kind: inspect.StructType, form: Form) -> Any:
    label, needed = kind.cls.__name__, {it.name for it in kind.fields if it.required}
    new = {label: kind.cls(**dict.fromkeys(needed, label))} if needed <= {"name"} else {}
    fields = [it.name for it in kind.fields if it.name != "id"]
    return form.rows(name, label_of(name), rows, partial(plain_form, fields=fields), title_of, new)


def _control(name: str, value: Any, kind: inspect.Type, form: Form) -> Any:
    label = label_of(name)
    match kind:
        case inspect.BoolType():
            return form.toggle(name, label, value)
        case inspect.IntType():
            return form.number(name, label, *bounds(kind), value)
        case inspect.LiteralType(values=values):
            return form.pick(name, label, {it: label_of(str(it)) for it in values}, value)
        case inspect.StrType():
            most = kind.max_length or NAME_LENGTH
            return form.text(name, label, value, most=most, required=name == "name")
        case inspect.VarTupleType(item_type=inspect.StructType() as row):
            return _rows(name, value, row, form)
    return value


def plain_form(thing: D, form: Form, fields: Iterable[str]) -> D:
    """A control for each field that is a switch, a number, a choice, text or a list of rows."""
    kinds = kinds_in(type(thing))
    edits = {name: _control(name, getattr(thing, name), kinds[name], form) for name in fields}
    return replace(thing, **edits)
