"""Results in the few words that a screen reader announces."""

from standoff.engine.play.events import Event
from standoff.engine.play.history import Step
from standoff.engine.play.session import Session
from standoff.engine.words import listed

MOST_EVENTS = 12


def spoken(event: Event) -> str:
    if event.throw is None:
        return event.text
    return f"{event.text}: {event.throw.result or listed(map(str, event.throw.faces))}."


def latest_result(session: Session) -> str:
    steps = [session.history[at] for at in session.last_tap()]
    if session.pending and session.prompt:
        steps.append(Step(session.pending.label, session.prompt.events))
    names, said = session.fight.names(), []
    for step in steps:
        if len(steps) == 1:
            said.append(f"{step.label}.")
        events = [it for it in step.events if it.outcome or (len(steps) == 1 and not it.odds)]
        said += [spoken(it.named(names)) for it in events[:MOST_EVENTS]]
    return " ".join(said) or (f"{steps[-1].label}." if steps else "")
