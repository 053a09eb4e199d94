"""Bounded types for a game's own fields, and changing tuples of them."""

from standoff.engine.state.bonds import Bond
from standoff.engine.state.combatant import HATS, Role, Tag
from standoff.engine.state.data import (
    LINE_LENGTH,
    MOST_DICE,
    Line,
    Modifier,
    Serial,
    Sides,
    refound,
    swapped,
)
from standoff.engine.state.records import Tale

__all__ = [
    "HATS",
    "LINE_LENGTH",
    "MOST_DICE",
    "Bond",
    "Line",
    "Modifier",
    "Role",
    "Serial",
    "Sides",
    "Tag",
    "Tale",
    "refound",
    "swapped",
]
