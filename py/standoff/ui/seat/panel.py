"""The passed tablet: whoever is up acts or answers, with no secret in sight."""

from typing import Any

import htpy as h
from htpy import Node

from standoff.engine.dice import Roll
from standoff.engine.legality import Illegal
from standoff.engine.questions import Answer
from standoff.engine.words import notation
from standoff.match.match import Move
from standoff.match.seat import ACTOR, OFFER, Question, Turn, question, turn
from standoff.match.viewers import Viewer, player
from standoff.ui.app import App
from standoff.ui.fight.answers import pad, results
from standoff.ui.kit.controls import controls, folding
from standoff.ui.kit.tabs import MORE, tabs
from standoff.ui.kit.widgets import button, hint, icon, labelled, primary, row
from standoff.ui.registry import command

FACES, REFUSED = "faces", "refused"


def _players(app: App) -> Viewer:
    return player(*(c.id for c in app.fight.combatants.values() if c.pc))


def _faces(app: App) -> list[int]:
    return [int(face) for face in app.view.page.get(FACES, "").split()]


def _panel(title: str, top: Node, body: Node, foot: Node) -> Node:
    return h.section(id="panel", aria_labelledby="panel-title")[
        h.div(class_="panel-head")[h.h2(id="panel-title", tabindex="-1")[title]],
        top,
        h.div(class_="panel-body", id="panel-body", data_top=title, tabindex="0")[body],
        h.div(class_="panel-foot")[foot],
    ]


def _roll(app: App, title: str, roll: Roll[Any]) -> Node:
    faces = _faces(app)
    body = [
        None if roll.lying else h.p[f"Roll {notation(roll.sides)}."],
        results(roll, False, "seat-roll"),
        pad(roll, faces, "seat-roll"),
    ]
    foot = row(
        button("Start again", "seat", FACES, "") if faces else None,
        None if roll.lying else labelled("dices", "Roll it for me", "seat-roll", id="act"),
    )
    return _panel(title, None, body, foot)


def _question(app: App, asked: Question) -> Node:
    if asked.roll:
        return _roll(app, asked.title, asked.roll)
    form = asked.form
    send = primary(
        form.wanted or form.button or "Go on", "seat-choose", off=not form.ready, id="act"
    )
    one_tap = any(field.kind == "buttons" for field in form.fields)
    body = controls(form.fields, "seat")
    return _panel(asked.title, None, body, None if one_tap else send)


def _turn(app: App, going: Turn) -> Node:
    form, draft = going.form, app.view.page
    refused = draft.get(REFUSED)
    return _panel(
        f"{going.actor.name}, your turn" if going.up else going.actor.name,
        tabs(going.offers, going.offer, draft.get(MORE) == "1", do="seat-offer", set_field="seat"),
        folding(form.fields, draft, "seat"),
        [
            refused and h.p(class_="objection", role="alert")[icon("triangle-alert"), refused],
            primary(form.wanted or form.button, "seat-choose", off=going.action is None, id="act"),
        ],
    )


def _who(app: App, actor: int) -> Node:
    chips = [
        button(c.name, "seat-actor", "", c.id, style="chip", pressed=c.id == actor)
        for c in app.fight.standing()
        if c.pc
    ]
    return h.div(class_="field", role="group", aria_label="Who has the tablet")[chips]


def seat_panel(app: App) -> Node:
    match, by, draft = app.match, _players(app), app.view.page
    if asked := question(match, by, draft):
        return _question(app, asked)
    if going := turn(match, by, draft):
        return [_turn(app, going), _who(app, going.actor.id)]
    busy = match.session.prompt or app.fight.phase == "finished"
    return [hint("Over to the referee."), None if busy else _who(app, 0)]


def _play(app: App, move: Move, kept: dict[str, str]) -> None:
    try:
        app.match.play(move, _players(app))
    except Illegal as refusal:
        app.nav.show(page={**app.view.page, REFUSED: str(refusal)})
        return
    app.nav.show(page=kept, actor=0, offer="", draft={}, resumed={}, called=False)
    lead = app.match.view().headline
    app.notices.announcement = f"{lead.title}. {lead.sentence} {lead.waiting}"
    app.host.scroll_to_top()


@command("seat")
def set_field(app: App, name: str, value: str) -> None:
    app.nav.show(page={**app.view.page, REFUSED: "", name: value})


@command("seat-offer")
def pick_offer(app: App, slug: str, value: str) -> None:
    kept = {key: text for key, text in app.view.page.items() if key in (ACTOR, "target")}
    app.nav.show(page={**kept, OFFER: slug})


@command("seat-actor")
def pick_actor(app: App, name: str, who: str) -> None:
    app.nav.show(page={ACTOR: who})


@command("seat-choose")
def go(app: App, name: str, value: str) -> None:
    """With a name, it is a choice that takes one tap."""
    by, draft = _players(app), {name: value} if name else app.view.page
    if asked := question(app.match, by, draft):
        _play(app, Answer(asked.key, draft=draft), {})
    elif (going := turn(app.match, by, draft)) and going.action:
        _play(app, going.action, draft if going.action.prepares else {})


@command("seat-roll")
def answer_roll(app: App, kind: str, value: str) -> None:
    """Give a face or a result, or with neither let the app roll."""
    asked = question(app.match, _players(app), {})
    if asked is None or (roll := asked.roll) is None:
        return
    if kind != "face":
        values = {str(result): result for result in roll.reading.results(roll.sides)}
        _play(app, Answer(asked.key, value=values[value] if kind else None), {})
    elif len(faces := [*_faces(app), int(value)]) == len(roll.sides):
        _play(app, Answer(asked.key, faces=tuple(faces)), {})
    else:
        set_field(app, FACES, " ".join(map(str, faces)))
