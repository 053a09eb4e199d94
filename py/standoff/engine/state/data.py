"""The base of all stored data, its limits, and the error that users are meant to read."""

from collections.abc import Hashable, Sequence
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

T = TypeVar("T")

MOST_COMBATANTS = 200
MOST_DICE = 100
MOST_ROWS = 100
MOST_EVENTS = 5000
NAME_LENGTH = 60
LINE_LENGTH = 200
NOTES_LENGTH = 5000

Name = Annotated[str, Meta(max_length=NAME_LENGTH)]
Title = Annotated[str, Meta(min_length=1, max_length=NAME_LENGTH)]
Line = Annotated[str, Meta(max_length=LINE_LENGTH)]
Notes = Annotated[str, Meta(max_length=NOTES_LENGTH)]
Count = Annotated[int, Meta(ge=0, le=9999)]
Serial = Annotated[int, Meta(ge=0, le=10**9)]
Stamp = Annotated[int, Meta(ge=0, le=10**13)]
"""When something was written: hundredths of a minute since 1970, but after all that it knew of."""
Modifier = Annotated[int, Meta(ge=-99, le=99)]
Sides = Annotated[int, Meta(ge=1, le=20)]
"""Of a die that a game uses."""
Face = Annotated[int, Meta(ge=1, le=1000)]
"""Of any die that has been thrown, or its sides: lots and the tray go past 20."""


class Data(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Immutable and storable. Defaults are left out when stored, so a default is format.

    It can be in no cycle, so the collector is spared the millions that a forecast makes.
    """


class Row(Data, frozen=True, kw_only=True):
    """One of someone's guns, wounds, Traits and the like."""

    id: Name = ""
    """The roster gives it one, by which it is followed through any change."""

    @property
    def known_as(self) -> str:
        """What tells it from the others until it has an id."""
        return str(getattr(self, "name", ""))

    @property
    def lasting(self) -> bool:
        """Neither time nor healing ends it."""
        return False


class Refusal(Exception):
    """Something was not done, for a reason worded for the user. Nothing has changed."""


def swapped(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def refound(at: int, before: Sequence[Hashable], after: Sequence[Hashable]) -> int | None:
    """Where a row stands after an edit that changed, added or removed one. None if it is gone."""
    if len(before) == len(after) or not 0 <= at < len(before):
        return at
    pairs = enumerate(zip(before, after, strict=False))
    first = next((n for n, (old, new) in pairs if old != new), min(len(before), len(after)))
    if at < first:
        return at
    moved = at + len(after) - len(before)
    return moved if moved >= first else None
