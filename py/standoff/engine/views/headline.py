"""A step's outcome, the sentences to read aloud, and the dice that decided it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from standoff.engine.play.events import Event, Throw
from standoff.engine.saying.names import briefly
from standoff.engine.saying.outcomes import GRAVEST_FIRST, Outcome
from standoff.engine.state.data import Data, Serial

FEW_OUTCOMES = 3
MOST_THROWS = 3
MOST_DEEDS = 24
MOST_MARKS = 24


class Mark(Data, frozen=True):
    """What the map draws of a deed."""

    kind: Literal["shot", "miss", "move", "blast", "fall"]
    whom: Serial
    by: Serial = 0
    """A person, or for a move the place that they left."""


Marks = Annotated[tuple[Mark, ...], Meta(max_length=MOST_MARKS)]


class Told(Data, frozen=True):
    title: str = ""
    sentence: str = ""
    marks: Marks = ()


Deeds = Annotated[tuple[Told, ...], Meta(max_length=MOST_DEEDS)]


class Headline(Told, frozen=True):
    throws: Annotated[tuple[Throw, ...], Meta(max_length=MOST_THROWS)] = ()
    waiting: str = ""
    """Who must answer, if anyone must."""
    earlier: Deeds = ()
    """The deeds that came before it in the same tap, which nobody has had time to read."""
    since: Deeds = ()
    """Under a player's own deed: what the app's people have done in answer."""

    @property
    def reel(self) -> tuple[Told, ...]:
        """What is shown one deed at a time, before it comes to rest."""
        return (*deeds([self]), *self.since) if self.since else self.earlier


def deeds(leads: Iterable[Headline]) -> tuple[Told, ...]:
    return tuple(Told(it.title, it.sentence, it.marks) for it in leads if it.title)[-MOST_DEEDS:]


def _marks(it: Outcome) -> Iterator[Mark]:
    if not it.whom:
        return
    if it.shown == "move":
        yield from [Mark("move", it.whom, it.left)] if it.left else ()
        return
    if it.shown == "blast":
        yield Mark("blast", it.whom)
    elif it.by and it.by != it.whom and it.end in ("dead", "down", "hurt", "held", "miss"):
        yield Mark("miss" if it.end == "miss" else "shot", it.whom, it.by)
    if it.end in ("dead", "down"):
        yield Mark("fall", it.whom)


def _unrelated(one: Outcome | None, other: Outcome | None) -> bool:
    return bool(one and other and not {one.whom, one.by} & {other.whom, other.by} - {0})


def headline(events: Sequence[Event]) -> Headline | None:
    """Of events that have been named. The gravest outcome leads, and of equals the last."""
    ranked = sorted(
        (GRAVEST_FIRST.index(event.outcome.end), -at, event.outcome.headline)
        for at, event in enumerate(events)
        if event.outcome
    )
    if not ranked:
        return None
    lead, title = -ranked[0][1], ranked[0][2]
    sentence = " ".join(dict.fromkeys(event.text for event in events if event.aloud))
    if events[lead].text == title:  # a secret clock has no title but its line
        sentence = sentence.removeprefix(title).strip()
    marks = dict.fromkeys(it for event in events if event.outcome for it in _marks(event.outcome))
    # The dice that led to it: those since the outcome before last.
    earlier = [-it[1] for it in ranked if -it[1] < lead and it[2] != title]
    if len(ranked) <= FEW_OUTCOMES:  # of so few, only those that have nothing to do with it
        earlier = [at for at in earlier if _unrelated(events[at].outcome, events[lead].outcome)]
    since = max(earlier, default=0)
    throws = [event.throw for event in events[since:lead] if event.throw]
    return Headline(
        title,
        "" if sentence == f"{title}." else sentence,
        marks=tuple(marks)[:MOST_MARKS],
        throws=tuple(throws[-MOST_THROWS:]),
    )


def to_be_read(lead: Headline | None, names: Iterable[str]) -> Headline | None:
    """Nobody is given their whole name twice."""
    return lead and replace(lead, sentence=briefly(lead.sentence, tuple(names)))
