"""A step's outcome, a sentence to read aloud, and the dice that decided it."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from standoff.engine.play.events import Event, Throw
from standoff.engine.saying.outcomes import GRAVEST_FIRST
from standoff.engine.state.data import Data

FEW_OUTCOMES = 3
MOST_THROWS = 3
MOST_TITLES = 24


class Headline(Data, frozen=True):
    title: str = ""
    sentence: str = ""
    throws: Annotated[tuple[Throw, ...], Meta(max_length=MOST_THROWS)] = ()
    waiting: str = ""
    """Who must answer, if anyone must."""
    earlier: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    """The deeds that came before it in the same tap, which nobody has had time to read."""
    since: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    """Under a player's own deed: what the app's people have done in answer."""


def headline(events: Sequence[Event]) -> Headline | None:
    """Of events that have been named. The gravest outcome leads, and of equals the last."""
    ranked = sorted(
        (GRAVEST_FIRST.index(event.outcome.end), -at, event.outcome.headline)
        for at, event in enumerate(events)
        if event.outcome
    )
    if not ranked:
        return None
    lead = -ranked[0][1]
    sentences = dict.fromkeys(event.text for event in events if event.aloud)
    # The dice that led to it: those since the outcome before last.
    earlier = [-it[1] for it in ranked if -it[1] < lead and it[2] != ranked[0][2]]
    since = max(earlier, default=0) if len(ranked) > FEW_OUTCOMES else 0
    throws = [event.throw for event in events[since:lead] if event.throw]
    return Headline(ranked[0][2], " ".join(sentences), tuple(throws[-MOST_THROWS:]))
