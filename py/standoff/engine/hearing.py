"""What the players hear of the log."""

from collections.abc import Iterable

from standoff.engine.events import Event
from standoff.engine.fight import AnyFight
from standoff.engine.outcomes import Outcome


def _told(event: Event, fight: AnyFight, names: dict[int, str]) -> Event | None:
    strangers = {*event.unseen, *(who for who in event.about if who not in names)}
    if not event.words:  # its text has the referee's names in it
        true = fight.names()
        plain = not strangers and all(names[who] == true[who] for who in event.about)
        return Event(event.text, event.rule, event.throw) if plain else None
    if strangers:
        # What befalls someone in sight is felt, whoever caused it.
        if event.outcome is None or event.outcome.whom in strangers:
            return None
        names = {who: name for who, name in names.items() if who not in strangers}
    said = event.named(names)
    outcome = said.outcome and Outcome(said.outcome.end, 0, said.outcome.headline)
    return Event(said.text, event.rule, event.throw, outcome=outcome)


def told(events: Iterable[Event], fight: AnyFight, names: dict[int, str]) -> tuple[Event, ...]:
    """What the players may hear of these events, as text."""
    heard = (_told(event, fight, names) for event in events if event.public)
    return tuple(event for event in heard if event)
