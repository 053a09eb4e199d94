"""An open prompt: a decision, or a roll of real dice."""

from fractions import Fraction
from typing import Any

import htpy as h
from htpy import Node

from standoff.engine.card import Die
from standoff.engine.dice import Roll
from standoff.engine.form import Form
from standoff.engine.play import Answer, Prompt, roll_title
from standoff.engine.readings import weights
from standoff.engine.table import Decision
from standoff.engine.words import notation, percent
from standoff.ui.app import App, command
from standoff.ui.controls import controls
from standoff.ui.dice import dice, die, modifiers, working
from standoff.ui.log import events_list
from standoff.ui.panel import heading
from standoff.ui.widgets import button, hint, labelled, primary, row, tool

SO_FAR = 4
REAL_DICE = (4, 6, 8, 10, 12, 20)


def _faces(app: App, roll: Roll[Any]) -> list[int]:
    """The faces tapped so far. They are forgotten if the roll has changed under them."""
    typed = app.view.draft.get(notation(roll.sides), "")
    return [int(face) for face in typed.split()][: len(roll.sides) - 1]


def _results(app: App, roll: Roll[Any]) -> Node:
    reading = roll.reading
    results = reading.results(roll.sides)
    if not results or (len(roll.sides) == 1 and list(results) == [*range(1, roll.sides[0] + 1)]):
        return None  # only the faces will do, or the pad asks the same
    odds = app.shelves.preferences.odds and isinstance(results[0], bool | str)
    ways = weights(reading, roll.sides) if odds else {}

    def answer(result: object) -> Node:
        word = reading.word(result)
        chance = odds and h.small[" ", percent(Fraction(ways.get(result, 0), sum(ways.values())))]
        return button([word, chance], "result", "", word, style="big", data_once=True)

    return [h.p[reading.asks()], h.div(class_="answers")[[answer(result) for result in results]]]


def _pad(app: App, roll: Roll[Any]) -> Node:
    faces = _faces(app, roll)
    sides = roll.sides[len(faces)]
    keys = [
        button(
            die(Die(sides, face)), "face", "", face,
            style="pad-key", aria_label=f"Face {face}", data_key=str(face) if face < 10 else None,
        )
        for face in range(1, sides + 1)
    ]  # fmt: skip
    so_far = dice([Die(*pair) for pair in zip(roll.sides, faces, strict=False)])
    ask = "Tap the face" if len(roll.sides) == 1 else f"Tap each face in turn, now a d{sides}"
    return [hint(f"{ask}: ", so_far), h.div(class_="pad", role="group", aria_label="Faces")[keys]]


def _roll(app: App, roll: Roll[Any]) -> tuple[Node, Node]:
    body = [
        h.p[working(roll.pool, notation(roll.sides)), " ", modifiers(roll.modifiers)],
        _results(app, roll),
        None if roll.lying or roll.sides[0] not in REAL_DICE else _pad(app, roll),
    ]
    for_me = labelled("dices", "Roll it for me", "result", data_once=True, data_key="enter")
    return body, None if roll.lying else for_me


def _decision(app: App, decision: Decision[Any]) -> tuple[Node, Node]:
    decision.ask(form := Form(app.view.draft))
    label = form.wanted or form.button or "Go on"
    send = primary(label, "choose", off=not form.ready, data_key="enter")
    one_tap = any(field.kind == "buttons" for field in form.fields)
    return controls(form.fields, "panel"), None if one_tap else send


def prompt_title(prompt: Prompt) -> str:
    question = prompt.question
    return roll_title(question) if isinstance(question, Roll) else question.title


def prompt_panel(app: App, prompt: Prompt) -> Node:
    question = prompt.question
    body, send = _roll(app, question) if isinstance(question, Roll) else _decision(app, question)
    rule = tool("book-open", f"Rule {question.rule}", "ask", "rule", question.rule)
    return [
        heading(prompt_title(prompt), rule),
        h.div(class_="panel-body", id="panel-body")[
            events_list(prompt.events[-SO_FAR:], app.shelves.preferences.odds), body
        ],
        h.div(class_="panel-foot")[
            row(labelled("arrow-left", "Back", "back"), labelled("x", "Leave", "leave"), send)
        ],
    ]


def _answer(app: App, **given: Any) -> None:
    if prompt := app.session.prompt:
        app.play(app.session.answer(Answer(prompt.key, **given), app.throw))


def _open_roll(app: App) -> Roll[Any] | None:
    prompt = app.session.prompt
    return prompt.question if prompt and isinstance(prompt.question, Roll) else None


@command("result")
def give_result(app: App, name: str, word: str) -> None:
    _answer(app, result=word)


@command("choose")
def choose(app: App, name: str, value: str) -> None:
    _answer(app, draft={name: value} if name else app.view.draft)


def _keep_faces(app: App, roll: Roll[Any], faces: list[int]) -> None:
    app.show(draft={notation(roll.sides): " ".join(map(str, faces))})


@command("face")
def give_face(app: App, name: str, face: str) -> None:
    if roll := _open_roll(app):
        faces = [*_faces(app, roll), int(face)]
        if len(faces) == len(roll.sides):
            _answer(app, faces=tuple(faces))
        else:
            _keep_faces(app, roll, faces)


@command("back")
def back(app: App, name: str, value: str) -> None:
    if (roll := _open_roll(app)) and (faces := _faces(app, roll)):
        _keep_faces(app, roll, faces[:-1])
    else:
        app.play(app.session.back(app.throw))


@command("leave")
def leave(app: App, name: str, value: str) -> None:
    app.play(app.session.leave())
    app.announcement = "Left the prompt."
