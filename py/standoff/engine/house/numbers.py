"""A game's house rules, as a tree of numbers, switches and words, each with the book's value."""

from collections.abc import Iterator, Mapping
from functools import cache, reduce
from string import Formatter
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, inspect
from msgspec.structs import asdict

from standoff.engine.state.data import Data, Refusal
from standoff.engine.words import plural, signed

H = TypeVar("H", bound=Data)
Path = tuple[str | int, ...]

PLURALS = {"die": "dice", "Injury": "Injuries", "foot": "feet"}


def number(rule: str, title: str, low: int, high: int) -> Meta:
    """For `Annotated[int, number(…)]`. The bounds must keep odds quick and every fight finite."""
    return Meta(ge=low, le=high, title=title, extra={"rule": rule})


def setting(rule: str, title: str, labels: Mapping[Any, str] | None = None, **limits: Any) -> Meta:
    """For a switch, a choice, text or a table. `labels` words its values, or a tuple's places."""
    return Meta(title=title, extra={"rule": rule, "labels": labels or {}}, **limits)


class Leaf(NamedTuple):
    """One thing that a table can change."""

    path: Path
    rule: str
    title: str
    kind: inspect.Type
    labels: Mapping[Any, str]

    @property
    def name(self) -> str:
        return ".".join(map(str, self.path))

    def of(self, house: Data) -> Any:
        value: Any = house
        for step in self.path:
            value = value[step] if isinstance(step, int) else getattr(value, step)
        return value

    def worded(self, value: Any) -> str:
        if isinstance(value, bool) and value not in self.labels:
            return "yes" if value else "no"
        return self.labels.get(value, str(value))


def _leaves(at: Leaf, book: Any) -> Iterator[Leaf]:
    kind = at.kind
    if isinstance(kind, inspect.Metadata):
        extra, own = kind.extra or {}, (kind.extra_json_schema or {}).get("title", "")
        yield from _leaves(
            Leaf(
                at.path,
                extra.get("rule") or at.rule,
                f"{at.title}: {own}" if at.title and own else at.title or own,
                kind.type,
                extra.get("labels", {}),
            ),
            book,
        )
    elif isinstance(kind, inspect.StructType):
        for it in kind.fields:
            titled = isinstance(it.type, inspect.Metadata)
            title = at.title if titled else f"{at.title} {it.name.replace('_', ' ')}".strip()
            inner = Leaf((*at.path, it.name), at.rule, title[:1].upper() + title[1:], it.type, {})
            yield from _leaves(inner, getattr(book, it.name))
    elif isinstance(kind, inspect.VarTupleType):
        for nth, item in enumerate(book):
            title = f"{at.title}, {at.labels.get(nth, nth + 1)}"
            yield from _leaves(Leaf((*at.path, nth), at.rule, title, kind.item_type, {}), item)
    else:
        yield at


@cache
def leaves(house: type[Data]) -> list[Leaf]:
    return list(_leaves(Leaf((), "", "", inspect.type_info(house), {}), house()))


def changed(house: Data) -> list[Leaf]:
    """Those that are not as the book has them."""
    book = type(house)()
    return (
        [] if house == book else [it for it in leaves(type(house)) if it.of(house) != it.of(book)]
    )


def spelled_out(value: Any) -> Any:
    if isinstance(value, Data):
        return {name: spelled_out(it) for name, it in asdict(value).items()}
    return [spelled_out(it) for it in value] if isinstance(value, tuple) else value


def with_values(house: H, values: Mapping[Path, object]) -> H:
    """Raises Refusal, as when two numbers would contradict each other."""
    plain = spelled_out(house)
    for (*way, last), value in values.items():
        reduce(lambda it, at: it[at], way, plain)[last] = value
    try:
        return msgspec.convert(plain, type(house))
    except msgspec.ValidationError as error:
        raise Refusal(f"{str(error).partition(' - at ')[0].removesuffix('.')}.") from error


class _Quoting(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "+":
            return signed(value)
        return (
            plural(value, format_spec, PLURALS.get(format_spec, "")) if format_spec else str(value)
        )


def quoted(text: str, house: Data) -> str:
    """With `{hit_dice}` as "3", `{hit_dice:die}` as "3 dice" and `{hit_dice:+}` as "+3"."""
    return _Quoting().vformat(text, (), asdict(house)) if "{" in text else text
