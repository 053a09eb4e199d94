"""An open prompt: a decision, or a roll of real dice."""

from typing import Any

import htpy as h
from htpy import Node

from standoff.engine.dice.odds import odds
from standoff.engine.dice.rolls import Roll
from standoff.engine.dice.table import Decision
from standoff.engine.forms.form import Form
from standoff.engine.play.questions import Answer, Prompt
from standoff.engine.play.session import Session
from standoff.engine.saying.phrases import worded
from standoff.engine.words import notation
from standoff.ui.app import App, command
from standoff.ui.kit.bars import odds_bars
from standoff.ui.kit.controls import controls
from standoff.ui.kit.dice import modifiers, working
from standoff.ui.kit.widgets import hint, labelled, primary, row, tool
from standoff.ui.panel.actions import act, heading, panel_body, panel_foot
from standoff.ui.panel.answers import REAL_DICE, pad, results
from standoff.ui.panel.hints import hint_for
from standoff.ui.shared.log import events_list, named

SO_FAR = 4


def _faces(app: App, roll: Roll[Any]) -> list[int]:
    """The faces tapped so far. They are forgotten if the roll has changed under them."""
    typed = app.view.draft.get(notation(roll.sides), "")
    return [int(face) for face in typed.split()][: len(roll.sides) - 1]


def _roll(app: App, roll: Roll[Any]) -> tuple[Node, Node]:
    # Dice that lie on the table are not thrown, and some of them may have been spent.
    to_throw = roll.sides[0] in REAL_DICE and not roll.lying
    body = [
        to_throw and h.p[working(roll.pool, notation(roll.sides)), " ", modifiers(roll.modifiers)],
        results(roll, app.shelves.preferences.odds, "answer"),
        pad(roll, _faces(app, roll), "answer"),
    ]
    for_me = labelled("dices", "Roll it for me", "answer", id="act", data_key="enter")
    return body, None if roll.lying else for_me


def _decision(app: App, decision: Decision[Any]) -> tuple[Node, Node]:
    answers = [decision.ask(form := Form(app.view.draft))]
    send: Node = primary(
        form.wanted or form.button or "Go on",
        "panel-choose",
        off=not form.ready,
        id="act",
        data_key="enter",
    )
    for field in form.fields:
        if field.kind == "buttons":
            answers, send = (
                [decision.ask(Form({field.name: it.value})) for it in field.options],
                None,
            )
    stakes = decision.stakes if app.shelves.preferences.odds and form.ready else None
    found = (
        [(stake, odds(stake)) for answer in answers for stake in stakes(answer)] if stakes else []
    )
    return [controls(form.fields, "panel"), odds_bars(found)], send


def prompt_title(session: Session) -> str:
    assert session.prompt
    return worded(session.prompt.question.title(), session.fight.names())


def prompt_panel(app: App, prompt: Prompt) -> Node:
    question = prompt.question
    body, send = _roll(app, question) if isinstance(question, Roll) else _decision(app, question)
    rule = tool("book-open", f"Rule {question.rule}", "ask", "rule", question.rule)
    so_far = events_list(named(prompt.events[-SO_FAR:], app.fight), app.shelves.preferences.odds)
    # Rolls come one after another, and their buttons must not move between taps.
    inside = [body, so_far] if isinstance(question, Roll) else [so_far, body]
    pending = app.session.pending
    leaving = "Cancel the action" if app.session.cancels_an_action else "Leave it for now"
    return [
        heading(prompt_title(app.session), rule),
        panel_body(prompt.key, inside, hint_for(app, "prompt")),
        panel_foot(
            bool(pending and pending.last) and hint("The fight ends once this is answered."),
            row(
                labelled("arrow-left", "Back", "back"),
                labelled("x", leaving, "leave"),
                send,
            ),
        ),
    ]


def _answer(app: App, **given: Any) -> None:
    if prompt := app.session.prompt:
        app.play.answer(Answer(prompt.key, **given))


def _open_roll(app: App) -> Roll[Any] | None:
    prompt = app.session.prompt
    return prompt.question if prompt and isinstance(prompt.question, Roll) else None


@command("panel-choose")
def choose(app: App, name: str, value: str) -> None:
    _answer(app, draft={name: value} if name else app.view.draft)


def _keep_faces(app: App, roll: Roll[Any], faces: list[int]) -> None:
    app.nav.show(draft={notation(roll.sides): " ".join(map(str, faces))})


@command("answer")
def answer(app: App, kind: str, value: str) -> None:
    """Give a face or a result, or with neither let the app roll."""
    roll = _open_roll(app)
    if roll is None:
        return
    if kind != "face":
        values = {str(result): result for result in roll.reading.results(roll.sides)}
        _answer(app, value=values[value] if kind else None)
    elif len(faces := [*_faces(app, roll), int(value)]) == len(roll.sides):
        _answer(app, faces=tuple(faces))
    else:
        _keep_faces(app, roll, faces)


@command("act-and-answer")
def act_and_answer(app: App, kind: str, value: str) -> None:
    act(app, "", "")
    answer(app, kind, value)


@command("back")
def back(app: App, name: str, value: str) -> None:
    if (roll := _open_roll(app)) and (faces := _faces(app, roll)):
        _keep_faces(app, roll, faces[:-1])
    elif app.session.pending and app.session.pending.answers:
        with app.play.moving_on() as match:
            match.take_back_answer()
    else:
        app.play.cancel_prompt()


@command("leave")
def leave(app: App, name: str, value: str) -> None:
    app.play.cancel_prompt()
