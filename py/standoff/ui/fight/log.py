"""The log: each step with its dice, its arithmetic and its rules."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.card import Die
from standoff.engine.data import LINE_LENGTH
from standoff.engine.events import Event, Throw
from standoff.engine.fight import AnyFight
from standoff.engine.words import notation
from standoff.ui.app import App
from standoff.ui.kit.dice import dice, modifiers, working
from standoff.ui.kit.widgets import button, hint, html, labelled, row, tool
from standoff.ui.registry import Dialog, command, dialog

RECENT_STEPS = 4
RECENT_EVENTS = 14
PAGE = 25
WHOLE_LOG = html(button("Whole log", "ask", "log", id="whole-log"))


def named(events: Iterable[Event], fight: AnyFight) -> tuple[Event, ...]:
    """As the referee reads them."""
    names = fight.names()
    return tuple(event.named(names) for event in events)


def _throw(throw: Throw, odds: bool) -> Node:
    faces = [Die(*pair) for pair in zip(throw.sides, throw.faces, strict=False)]
    return [
        working(throw.pool, notation(throw.sides)),
        " ",
        dice(faces, throw.marked),
        modifiers(throw.modifiers),
        " → " if throw.modifiers else " ",
        h.b(class_="result")[throw.result],
        h.small[f" {throw.chance}"] if odds and throw.chance else None,
        h.small[" real dice"] if throw.real else None,
    ]


@lru_cache(maxsize=256)
def _event(event: Event, odds: bool) -> Markup:
    return html(
        h.li(class_="likely" if event.odds else None)[
            h.span(class_="rule-id")[event.rule] if event.rule else None,
            f" {event.text} · " if event.throw else f" {event.text}",
            _throw(event.throw, odds) if event.throw else None,
        ]
    )


def events_list(events: Sequence[Event], odds: bool = False, most: int | None = None) -> Node:
    crowded = most is not None and len(events) > most
    shown = [event for event in events if not event.odds or (odds and not crowded)]
    if not shown:
        return None
    skipped = len(shown) - len(shown := shown[-most:] if most else shown)
    earlier = h.li(class_="likely")[f"{skipped} earlier lines are under Menu, Log and notes."]
    return h.ul(class_="events")[earlier if skipped else None, [_event(it, odds) for it in shown]]


@lru_cache(maxsize=64)
def _step(
    number: int,
    label: str,
    events: tuple[Event, ...],
    odds: bool,
    stage: str = "",
    back: bool = False,
) -> Markup:
    """With a stage it is an entry of the whole log. `back`: undo reaches it."""
    rules = ",".join(dict.fromkeys(event.rule for event in events if event.rule))
    return html(
        h.article(id=f"{'log' if stage else 'step'}-{number}", class_="step")[
            h.div(class_="step-tools")[
                rules and tool("book-open", f"Rules behind: {label}", "ask", "rule", rules),
                back
                and tool("rotate-ccw", f"Go back to just after: {label}", "back-to", "", number),
            ],
            h.h3[label, stage and h.small[f" {stage}"]],
            events_list(events, odds, None if stage else RECENT_EVENTS),
        ]
    )


def recent_log(app: App) -> Node:
    odds = app.shelves.preferences.odds
    steps = islice(app.session.history.latest(), RECENT_STEPS)
    # Results are announced once, in few words, by the status line; hence aria-live="off".
    return h.section(id="log", role="log", aria_label="Log", aria_live="off", tabindex="0")[
        [_step(number, step.label, named(step.events, app.fight), odds) for number, step in steps]
        or hint("What happens is written here, with its dice."),
        WHOLE_LOG,
    ]


@dialog("log")
def whole_log(app: App) -> Dialog:
    history, odds = app.session.history, app.shelves.preferences.odds
    top = min(int(app.view.subject or history.at), history.at)
    steps = ((number, history[number - 1]) for number in range(top, max(top - PAGE, 0), -1))
    note = h.input(id="log-note", type="text", data_do="note", maxlength=LINE_LENGTH, value="")
    return Dialog(
        "Log",
        [
            h.label(class_="field text-field")[h.span(class_="label")["Add a note"], note],
            row(
                button("Newer", "ask", "log", top + PAGE, off=top >= history.at),
                button("Older", "ask", "log", top - PAGE, off=top <= PAGE),
                labelled("file-text", "As Markdown", "ask", "report"),
            ),
            [
                _step(
                    number,
                    step.label,
                    named(step.events, app.fight),
                    odds,
                    step.round,
                    history.floor <= number < history.at,
                )
                for number, step in steps
            ],
        ],
    )


@command("note")
def add_note(app: App, name: str, text: str) -> None:
    if text.strip():
        app.play.edit("Note", app.fight, Event(text.strip()[:LINE_LENGTH]))
        app.nav.ask("log")


@command("back-to")
def back_to(app: App, name: str, number: str) -> None:
    app.play.travel(lambda match: match.back_to(int(number)))
    app.nav.ask("")
