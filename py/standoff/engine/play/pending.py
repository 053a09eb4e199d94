"""The action in hand, as it is saved."""

from typing import Any

import msgspec

from standoff.engine.play.questions import Answer
from standoff.engine.state.data import Data, Serial


class AppsTurn(Data, frozen=True):
    """What marks an action as one that the app chose."""

    title: str
    """Of all the turns that it is taking together."""
    people: tuple[Serial, ...] = ()
    why: str = ""
    unasked: bool = False
    """It follows by itself from someone else's move."""


class Pending(Data, frozen=True):
    """An action that waits for an answer."""

    action: dict[str, Any]
    label: str
    begun: Serial = 0
    """The step of the history at which it began; edits may have followed."""
    answers: tuple[Answer, ...] = ()
    dice: tuple[Answer, ...] = ()
    called: bool = False
    """The referee calls every roll's result."""
    forced: str = ""
    """The objection that the referee overruled in beginning it."""
    last: bool = False
    """The fight ends with it, so nothing follows unasked."""
    apps: AppsTurn | None = None
    goes_on: bool = False
    """It belongs with the step before, and is undone with it."""


def as_stored(action: object) -> dict[str, Any]:
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(action))
    return plain
