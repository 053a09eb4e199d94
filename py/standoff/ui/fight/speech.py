"""Results in the few words that a screen reader announces."""

from standoff.engine.events import Event
from standoff.engine.session import Session

MOST_EVENTS = 12


def spoken(event: Event) -> str:
    return f"{event.text}: {event.throw.result}." if event.throw else event.text


def latest_result(session: Session) -> str:
    if session.pending and session.prompt:
        label, events = session.pending.label, session.prompt.events
    elif step := session.history.to_undo:
        label, events = step.label, step.events
    else:
        return ""
    names = session.fight.names()
    return " ".join(
        [f"{label}.", *(spoken(it.named(names)) for it in events[:MOST_EVENTS] if not it.odds)]
    )
