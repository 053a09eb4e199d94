"""The controls of a panel, as data."""

from typing import Literal

from msgspec import Struct

from standoff.engine.saying.card import Die
from standoff.engine.state.terms import Term

Kind = Literal[
    "toggle",
    "pick",
    "hat",
    "target",
    "place",
    "cycle",
    "buttons",
    "dice",
    "number",
    "text",
    "notes",
    "rows",
    "row",
    "note",
    "heading",
    "working",
]


class Option(Struct, frozen=True):
    value: str
    """What the field becomes when this is tapped."""
    label: str
    chosen: bool = False
    die: Die | None = None
    who: int = 0
    """The id of the person or place on the board that stands for it too."""
    key: int | None = None
    """Where several can be chosen: its own part of the field's value."""
    spared: bool = False
    """A friend or a bystander, among the targets of an attack."""


class Field(Struct, frozen=True):
    kind: Kind
    name: str
    label: str
    value: str = ""
    options: tuple[Option, ...] = ()
    low: int = 0
    high: int = 0
    hint: str = ""
    error: str = ""
    open: bool = False
    terms: tuple[Term, ...] = ()
    children: tuple["Field", ...] = ()
    folded: bool = False
    """It is seldom wanted, so it stays under "Adjust"."""

    def summary(self) -> str:
        """Its value in words, for a sheet that is only read."""
        if self.kind == "toggle":
            return "yes" if self.value == "1" else ""
        if self.kind == "rows":
            return "; ".join(row.label for row in self.children)
        if self.kind in ("pick", "target", "dice"):
            return ", ".join(option.label for option in self.options if option.chosen)
        return self.value
