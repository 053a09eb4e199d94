"""The ids of guns, wounds and other rows. Two devices that see the same row make the same id."""

from collections.abc import Iterator
from itertools import count
from typing import Any, TypeVar
from zlib import crc32

from msgspec.structs import replace

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Row

C = TypeVar("C", bound=Combatant)

GEAR_DIGITS, EVENT_DIGITS = 3, 8
"""Gear need only differ from the rest of one list, but a wound from all that they ever had."""


def lists_of(me: Combatant) -> Iterator[tuple[str, tuple[Any, ...]]]:
    for field in me.__struct_fields__:
        rows = getattr(me, field)
        if isinstance(rows, tuple) and rows and isinstance(rows[0], Row):
            yield field, rows


def _ids_for(me: Combatant, field: str, row: Row, source: str) -> Iterator[str]:
    """Gear goes by its name alone, so that being handed one gun twice gives one gun."""
    happens = field in me.hurts or field in me.consumables
    salt, digits = (source, EVENT_DIGITS) if happens else ("", GEAR_DIGITS)
    for nth in count():
        yield f"{crc32(f'{salt} {row.known_as} {nth}'.encode()):08x}"[:digits]


def with_ids(me: C, source: str = "", came_as: Combatant | None = None) -> C:
    """`source` is where the new rows are from. Those that they came with are not new."""
    for field, rows in lists_of(me):
        if all(row.id for row in rows):
            continue
        came_with: tuple[Row, ...] = getattr(came_as, field, ())
        known: tuple[Row, ...] = getattr(with_ids(came_as), field) if came_as else ()
        taken = {row.id for row in rows}
        unclaimed = [
            row
            for was, row in zip(came_with, known, strict=True)
            if not was.id and row.id not in taken
        ]
        taken |= {row.id for row in known}
        named = []
        for row in rows:
            own = row.id
            if not own and (
                same := next((it for it in unclaimed if it.known_as == row.known_as), None)
            ):
                unclaimed.remove(same)
                own = same.id
            own = own or next(it for it in _ids_for(me, field, row, source) if it not in taken)
            taken.add(own)
            named.append(replace(row, id=own))
        me = replace(me, **{field: tuple(named)})
    return me
