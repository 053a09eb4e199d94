"""What happened, as data for the log."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from standoff.engine.saying.outcomes import Outcome
from standoff.engine.saying.phrases import SOMEONE, Phrase, worded
from standoff.engine.state.data import MOST_DICE, MOST_EVENTS, Data, Face, Serial
from standoff.engine.state.terms import Term


class Throw(Data, frozen=True, cache_hash=True):
    """A roll as it fell. Real dice that were only read out have no faces."""

    sides: Annotated[tuple[Face, ...], Meta(max_length=MOST_DICE)]
    result: str
    faces: tuple[Face, ...] = ()
    marked: tuple[int, ...] = ()
    pool: tuple[Term, ...] = ()
    modifiers: tuple[Term, ...] = ()
    real: bool = False
    chance: str = ""
    title: str = ""
    """A word or two for a headline."""
    one_in: Serial = 0
    """With a chance: how many such rolls it takes to get its result once, to the nearest."""
    laid: bool = False
    """The dice were chosen from some rolled earlier."""

    def __post_init__(self) -> None:
        if self.faces and len(self.faces) != len(self.sides):
            raise ValueError("a roll has not one face for each die")


class Event(Data, frozen=True, cache_hash=True):
    text: str = ""
    """Its words where they name nobody by id: a note, or a line of format 1."""
    rule: str = ""
    throw: Throw | None = None
    public: bool = False
    about: tuple[int, ...] = ()
    """Everyone it names, so that it can be withheld once one of them is hidden."""
    odds: bool = False
    """It says how likely a result was."""
    words: Phrase = ()
    outcome: Outcome | None = None
    unseen: tuple[int, ...] = ()
    """Those in it whom the players could not see at the time."""
    narrated: bool = False

    @property
    def involves(self) -> tuple[int, ...]:
        """With whoever caused its outcome, even if it does not name them."""
        return (*self.about, self.outcome.by) if self.outcome else self.about

    @property
    def aloud(self) -> bool:
        return self.narrated or (self.outcome is not None and not self.outcome.quiet)

    @property
    def only_text(self) -> bool:
        """It is a line of format 1: about someone, with no data to say what befell them."""
        return bool(self.about) and not self.words

    def named(self, names: Mapping[int, str]) -> "Event":
        """With its words, and its outcome's, as text."""
        if not self.words:
            return self
        outcome = self.outcome
        if outcome:
            name = names.get(outcome.whom, SOMEONE)
            outcome = replace(outcome, headline=outcome.headline.replace("{}", name))
        return replace(self, text=worded(self.words, names), words=(), outcome=outcome)


Events = Annotated[tuple[Event, ...], Meta(max_length=MOST_EVENTS)]
