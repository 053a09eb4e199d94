"""Laying the changes made to one copy of a person over another copy."""

from collections import Counter
from collections.abc import Hashable
from typing import Any, TypeVar

from msgspec.structs import replace

from standoff.engine.data import NOTES_LENGTH, Data

T = TypeVar("T")

MOST_TALLIED = 999


def merged(base: T, changed: T, other: T, *, twice: bool = True) -> T:
    """`other`, with whatever became different between `base` and `changed`.

    Where both changed one value, `changed` wins. With `twice`, a wound or a loss that both gained
    happened twice; without, they are two records of the same.
    """
    result: T = _merged(base, changed, other, twice)
    return result


def _merged(base: Any, changed: Any, other: Any, twice: bool) -> Any:
    if changed == base:
        return other
    if other == base:
        return changed
    if isinstance(changed, Data) and type(base) is type(changed) is type(other):
        names = changed.__struct_fields__
        return replace(other, **{it: _field(it, base, changed, other, twice) for it in names})
    if isinstance(changed, tuple) and not any(isinstance(row, int) for row in changed):
        return _rows(base, changed, other, twice=twice)
    return changed


def _field(name: str, base: Data, changed: Data, other: Data, twice: bool) -> Any:
    was, now, theirs = getattr(base, name), getattr(changed, name), getattr(other, name)
    if was not in (now, theirs):
        if name == "notes":
            return _both_notes(was, now, theirs)
        if twice and name in base.tallies and None not in (was, now, theirs):
            return min(max(theirs + now - was, 0), max(MOST_TALLIED, now, theirs))
    return _merged(was, now, theirs, twice)


def _both_notes(was: str, now: str, theirs: str) -> str:
    lines = _rows(*(tuple(text.splitlines()) for text in (was, now, theirs)), twice=False)
    return "\n".join(lines)[:NOTES_LENGTH]


def _keyed(rows: tuple[Any, ...]) -> dict[Hashable, Any]:
    """A row is known by its name if it has one, and else by all that it is."""
    seen: Counter[Hashable] = Counter()
    keyed: dict[Hashable, Any] = {}
    for row in rows:
        key = getattr(row, "name", row)
        seen[key] += 1
        keyed[key, seen[key]] = row
    return keyed


def _rows(*versions: tuple[Any, ...], twice: bool) -> tuple[Any, ...]:
    base, changed, other = map(_keyed, versions)
    rows = [
        _merged(base.get(key, row), changed[key], row, twice) if key in changed else row
        for key, row in other.items()
        if key in changed or key not in base
    ]
    for key, row in changed.items():
        again = twice and not hasattr(row, "name")
        if key not in base and (key not in other or again):
            rows.append(row)
    return tuple(rows)
