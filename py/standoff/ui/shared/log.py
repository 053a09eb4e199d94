"""The log: each step with its dice, its arithmetic and its rules."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

import htpy as h
from htpy import Node
from markupsafe import Markup
from msgspec.structs import replace

from standoff.engine.play.events import Event, Throw
from standoff.engine.play.history import Step
from standoff.engine.play.session import Session
from standoff.engine.rules.turns import Settle
from standoff.engine.saying.card import Die
from standoff.engine.state.data import LINE_LENGTH
from standoff.engine.state.fight import AnyFight
from standoff.engine.views.headline import MOST_DEEDS, Headline, deeds, headline, to_be_read
from standoff.engine.views.players import up_now
from standoff.engine.words import notation, sentence
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.dice import dice, modifiers, working
from standoff.ui.kit.parts import frame
from standoff.ui.kit.speech import spoken
from standoff.ui.kit.widgets import button, html, labelled, row, tool
from standoff.ui.registry import Dialog

EARLIER_STEPS, ROOM_FOR_WORDS = 2, 110
PAGE = 25
WHOLE_LOG = html(button("Whole log", "ask", "log", style="link", id="whole-log"))


def named(events: Iterable[Event], fight: AnyFight) -> tuple[Event, ...]:
    """As the referee reads them."""
    return _named(tuple(events), tuple(fight.names().items()))


@lru_cache(maxsize=32)
def _named(events: tuple[Event, ...], names: tuple[tuple[int, str], ...]) -> tuple[Event, ...]:
    by_id = dict(names)
    return tuple([event.named(by_id) for event in events])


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


def events_list(events: Sequence[Event], odds: bool = False) -> Node:
    shown = [_event(event, odds) for event in events if odds or not event.odds]
    return shown and h.ul(class_="events")[shown]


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
    game = ",".join(dict.fromkeys(event.rule for event in events if event.rule))
    return html(
        h.article(id=f"{'log' if stage else 'step'}-{number}", class_="step")[
            h.div(class_="step-tools")[
                game and tool("book-open", f"Rules behind: {label}", "ask", "rule", game),
                back
                and tool("rotate-ccw", f"Go back to just after: {label}", "back-to", "", number),
            ],
            h.h3[label, stage and h.small[f" {stage}"]],
            events_list(events, odds),
        ]
    )


def _lead(step: Step, fight: AnyFight) -> Headline:
    return _told(step.events, fight) or Headline(step.label)


def _told(events: Iterable[Event], fight: AnyFight) -> Headline | None:
    return _headline(named(events, fight), tuple(fight.names().values()))


@lru_cache(maxsize=32)
def _headline(events: tuple[Event, ...], names: tuple[str, ...]) -> Headline | None:
    return to_be_read(headline(events), names)


@lru_cache(maxsize=8)
def _in_brief(lead: Headline) -> Markup:
    return html(h.p(class_="step")[lead.sentence or sentence(lead.title)])


def lead_of(session: Session, back: int) -> Headline:
    """Of the step so far from the end: -1 is the last."""
    return _lead(session.history[session.history.at + back], session.fight)


def _deeds(session: Session) -> list[Headline]:
    """What has come of the last tap, in order, as far back as a reel goes."""
    fight, prompt = session.fight, session.prompt
    told = [session.history[at].events for at in session.last_tap()]
    if prompt:
        told.append(prompt.events)
    latest_first = filter(None, (_told(events, fight) for events in reversed(told)))
    return [*islice(latest_first, MOST_DEEDS + 1)][::-1]


def referees_headline(session: Session) -> Headline:
    fight, prompt, history = session.fight, session.prompt, session.history
    *earlier, lead = _deeds(session) or [Headline()]
    if session.pending and prompt:
        if session.action != Settle() and not _told(prompt.events, fight):
            earlier, lead = [*earlier, lead], Headline()
        owner = fight.everyone().get(prompt.owner)  # they may be arriving in this very action
        who = owner.name if owner and owner.pc else "The referee"
        lead = replace(
            lead, title=lead.title or session.pending.label, waiting=f"{who} must answer."
        )
    elif not history.at:
        return Headline(fight.name)
    elif fight.tale.story and session.just_opened:
        return Headline(fight.name, fight.tale.story)
    elif not lead.title:
        step, up = history[history.at - 1], next(iter(up_now(session)), None)
        throws = tuple(event.throw for event in step.events if event.throw)
        lead = Headline(step.label)
        if up:
            lead = Headline(
                step.label, f"{up.name} is up.", throws=throws if len(throws) == 1 else ()
            )
    return replace(lead, earlier=deeds(earlier))


def recent_log(app: App) -> Markup:
    """The steps before the headline's. The latest is here in full too, for a screen reader."""
    fight, lines, room = app.fight, list[Markup](), ROOM_FOR_WORDS
    for number, step in islice(app.session.history.latest(), EARLIER_STEPS + 1):
        if number == app.session.history.at:
            said = " ".join(spoken(event) for event in named(step.events, fight) if not event.odds)
            lines.append(frame(h.p, f"{step.label}. {said}", class_="step unseen"))
        else:
            lead = _lead(step, fight)
            room -= len(lead.sentence or lead.title)
            if room >= 0 or len(lines) == 1:
                lines.append(_in_brief(lead))
    # Results are announced once, in few words, by the status line; hence aria-live="off".
    steps = frame(h.div, *lines)
    return frame(
        h.section, steps, WHOLE_LOG, id="log", role="log", aria_label="Log", aria_live="off"
    )


@dialog("working")
def working_dialog(app: App) -> Dialog:
    session, odds = app.session, app.shelves.preferences.odds
    steps = [session.history[at] for at in session.last_tap()]
    if session.pending and session.prompt:
        steps.append(Step(session.pending.label, session.prompt.events))
    shown = [_step(n, it.label, named(it.events, app.fight), odds) for n, it in enumerate(steps)]
    return Dialog("The working", shown)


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
                labelled("newspaper", "Recap", "go", "recap"),
                labelled("dices", "Dice tray", "ask", "tray"),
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
