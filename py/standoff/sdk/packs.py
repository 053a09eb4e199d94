"""A game's own templates, layouts and encounters, kept as TOML."""

from standoff.packs.files import shipped
from standoff.packs.opening import Book

__all__ = ["Book", "shipped"]
