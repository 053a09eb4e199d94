"""Treatment and healing rolls, in the roster."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from standoff.catalog import game_of
from standoff.engine.dice.rolls import Roll
from standoff.engine.play.chances import action_odds
from standoff.engine.play.session import Session
from standoff.engine.saying.phrases import worded
from standoff.engine.state.data import Refusal
from standoff.engine.words import notation
from standoff.library.campaign.roster import Entry
from standoff.library.fights.treatment import sickroom, treated, treatments, what_happened
from standoff.library.format import to_text
from standoff.library.storage.shelves import new_uid
from standoff.library.store import ENTRY
from standoff.match.answering import answer_words, answers
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.bars import odds_bars
from standoff.ui.kit.widgets import button, hint, primary
from standoff.ui.registry import Dialog
from standoff.ui.shared.log import events_list, named
from standoff.ui.view import View


class Visit(NamedTuple):
    """A treatment that waits for an answer. Nothing is stored until it ends."""

    uid: str
    session: Session
    came_from: View


def care_buttons(app: App, uid: str, entry: Entry) -> list[h.Element]:
    """The one that helps comes first."""
    name = entry.who.name
    return [
        button(
            label, "treat", uid, at, style="" if at else "primary", aria_label=f"{label}: {name}"
        )
        for at, (label, _) in enumerate(treatments(entry, app.shelves))
    ]


def _go_on(app: App, visit: Visit) -> None:
    session = visit.session
    if session.prompt:
        app.nav.ask("treatment", held=visit)
        return
    entry = treated(app.shelves[visit.uid], session, new_uid(), app.host.minutes())
    throws = [it.throw for it in session.history[0].events if it.throw and it.throw.faces]
    dice = "".join(f" Rolled {', '.join(map(str, it.faces))} for {it.title}." for it in throws)
    app.keeper.write_undoably(what_happened(session) + dice, {ENTRY + visit.uid: to_text(entry)})
    app.nav.view, app.nav.held = visit.came_from, None


@command("treat")
def treat(app: App, uid: str, at: str) -> None:
    entry = app.shelves[uid]
    _, action = treatments(entry, app.shelves)[int(at)]
    session = Session(game_of(entry.who), sickroom(entry, app.shelves))
    _go_on(app, Visit(uid, session.act(action, app.dice.throw), app.view))


@dialog("treatment")
def treatment_dialog(app: App) -> Dialog:
    visit = app.nav.holding(Visit)
    if visit is None or (prompt := visit.session.prompt) is None:
        return Dialog("Treatment", hint("It was left unfinished, so nothing has changed."))
    fight, question = visit.session.fight, prompt.question
    choices = [
        button(answer_words(prompt, it).capitalize(), "treat-answer", "", at, style="big")
        for at, it in enumerate(answers(prompt))
    ]
    body: Node = h.div(class_="answers")[choices]
    if isinstance(question, Roll):
        shown = app.shelves.preferences.odds and not prompt.events
        body = [
            shown and odds_bars(action_odds(fight, visit.session.action)),
            primary(f"Roll {notation(question.sides)}", "treat-answer", "", 0),
            hint(f"Or with real dice: {question.reading.asks()}"),
            h.div(class_="answers")[choices[1:]],
        ]
    so_far = events_list(named(prompt.events, fight))
    return Dialog(worded(question.title(), fight.names()), [body, so_far])


@command("treat-answer")
def answer(app: App, name: str, at: str) -> None:
    visit = app.nav.holding(Visit)
    if visit is None or visit.session.prompt is None:
        raise Refusal("That question is no longer open.")
    given = answers(visit.session.prompt)[int(at)]
    _go_on(app, visit._replace(session=visit.session.answer(given, app.dice.throw)))
