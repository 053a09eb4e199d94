"""What a game says of the time around its fights. It is loaded only when wanted."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from standoff.engine.forms.form import Form
from standoff.engine.rules.aftermath import plain_ailments
from standoff.engine.rules.screens import plain_sheet
from standoff.engine.rules.stakes import amount
from standoff.engine.state.armory import Armory
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Data
from standoff.engine.state.fight import AnyFight

C = TypeVar("C", bound=Combatant)


class Encounter(NamedTuple):
    grade: str
    """The forecast's, against the sample's four PCs. A test holds ours to that. It may be empty."""
    fight: AnyFight
    """A set-up with no PCs. They start in its first place."""


class Beat(NamedTuple):
    """One part of how a round goes. Braces in its text quote the house rules' numbers."""

    title: str
    text: str
    rules: str


class Boxes(NamedTuple):
    """A row of boxes to tick on paper."""

    label: str
    boxes: int
    ticked: int = 0
    note: str = ""


class Paper(NamedTuple):
    """What a printed sheet needs to be played from."""

    scores: Sequence[tuple[str, str]] = ()
    rolls: Sequence[tuple[str, str]] = ()
    """What to throw for what, summed."""
    ammunition: Sequence[Boxes] = ()
    wounds: Sequence[Boxes] = ()


class Passed(Struct, Generic[C], frozen=True):
    """Someone after time has passed."""

    who: C
    mended: Sequence[str] = ()
    scars: Sequence[str] = ()
    news: Sequence[str] = ()
    """Whatever else has changed."""
    doomed: bool = False
    """Their time is up, or may be. Only the referee says that they die."""


def _stat_block(me: Combatant, house: Data) -> str:
    return " · ".join(amount(me, it) for it in me.sheet_fields() if getattr(me, it))


def _paper(me: Combatant, house: Data) -> Paper:
    plain_sheet(me, form := Form(), Armory())
    return Paper(scores=[(it.label, it.summary()) for it in form.fields if it.summary()])


class Campaign(Struct, Generic[C], frozen=True, kw_only=True):
    stat_block: Callable[[C, Any], str] = _stat_block
    """One line, under these house rules."""
    recruit: Callable[[C, Armory], C] = lambda me, armory: me
    """Makes a blank PC playable."""
    stranger: Callable[[C, Armory, Callable[[int], int]], C] = lambda me, armory, die: me
    """Makes a blank PC into someone, by throws of a die."""
    stand_in: str = ""
    """What of that is our own way, and not the game's."""
    builder: Callable[[C, Form, Armory], C] = plain_sheet
    """Edits only what a new character needs."""
    round: Sequence[Beat] = ()
    paper: Callable[[C, Any], Paper] = _paper
    ailments: Callable[[C], Sequence[str]] = plain_ailments
    """What is wrong with them, each with what happens next."""
    time_passes: Callable[[C, int], Passed[C]] = lambda me, minutes: Passed(me)
    """Of someone alive, by so many minutes."""


AnyCampaign = Campaign[Any]
