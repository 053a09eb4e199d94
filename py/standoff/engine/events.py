"""What happened, as data for the log."""

from typing import Annotated

from msgspec import Meta

from standoff.engine.data import MOST_DICE, MOST_EVENTS, Data, Face
from standoff.engine.dice import Term


class Throw(Data, frozen=True):
    """A roll as it fell. Real dice that were only read out have no faces."""

    sides: Annotated[tuple[Face, ...], Meta(max_length=MOST_DICE)]
    result: str
    faces: tuple[Face, ...] = ()
    marked: tuple[int, ...] = ()
    pool: tuple[Term, ...] = ()
    modifiers: tuple[Term, ...] = ()
    real: bool = False
    chance: str = ""

    def __post_init__(self) -> None:
        if self.faces and len(self.faces) != len(self.sides):
            raise ValueError("a roll has not one face for each die")


class Event(Data, frozen=True):
    text: str
    rule: str = ""
    throw: Throw | None = None
    public: bool = False
    about: tuple[int, ...] = ()
    """Everyone it names, so that it can be withheld once one of them is hidden."""
    odds: bool = False
    """It says how likely a result was."""


Events = Annotated[tuple[Event, ...], Meta(max_length=MOST_EVENTS)]
