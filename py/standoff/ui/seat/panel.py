"""A player's panel: the same on the passed tablet and on their own device."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from standoff.engine.legality import Illegal
from standoff.match.seat import ACTOR, OFFER, Ask, asked_of, take
from standoff.match.viewers import Viewer, player
from standoff.ui.app import App
from standoff.ui.kit.controls import folding
from standoff.ui.kit.tabs import MORE, tabs
from standoff.ui.kit.widgets import button, hint, icon, primary
from standoff.ui.registry import command
from standoff.ui.seat.sitting import sitting

REFUSED = "refused"


def _who(ask: Ask) -> Node:
    chips = [
        button(it.label, "seat-actor", "", it.value, style="chip", pressed=it.chosen)
        for it in ask.actors
    ]
    if not chips or (ask.title and not chips[1:]):
        return None
    label = h.span(class_="label")["Act as" if ask.title else "Roll a test as"]
    return h.div(class_="field", role="group", aria_label="Who acts")[label, chips]


def seat_panel(ask: Ask, draft: Mapping[str, str], refused: str) -> Node:
    said = refused and h.p(class_="objection", role="alert")[icon("triangle-alert"), refused]
    if not ask.title:
        return [said, hint("Over to the referee, or another player."), _who(ask)]
    more = draft.get(MORE) == "1"
    panel = h.section(id="panel", class_={"wanted": ask.wanted}, aria_labelledby="panel-title")[
        h.div(class_="panel-head")[h.h2(id="panel-title", tabindex="-1")[ask.title]],
        bool(ask.offers) and tabs(ask.offers, ask.offer, more, do="seat-offer", set_field="seat"),
        h.div(class_="panel-body", id="panel-body")[folding(ask.fields, draft, "seat")],
        h.div(class_="panel-foot")[
            said, ask.button and primary(ask.button, "seat-choose", off=not ask.ready, id="act")
        ],
    ]
    return [panel, _who(ask)]


def _players(app: App) -> Viewer:
    return player(*(c.id for c in app.fight.combatants.values() if c.pc))


def passed_panel(app: App) -> Node:
    draft = app.view.page
    return seat_panel(asked_of(app.match, _players(app), draft)[0], draft, draft.get(REFUSED, ""))


def _draft(app: App) -> dict[str, str]:
    seat = sitting(app)
    draft = seat.sitter.wish.draft if seat else app.view.page
    return {name: value for name, value in draft.items() if name != REFUSED}


def _play_here(app: App, draft: dict[str, str]) -> None:
    try:
        app.nav.show(page=take(app.match, _players(app), draft))
    except Illegal as refusal:
        app.nav.show(page={**app.view.page, REFUSED: str(refusal)})
        return
    app.nav.show(actor=0, offer="", draft={}, resumed={}, called=False)
    lead = app.match.view().headline
    app.notices.announcement = f"{lead.title}. {lead.sentence} {lead.waiting}"


def _want(app: App, draft: dict[str, str], send: bool = False) -> None:
    if seat := sitting(app):
        seat.sitter.want(draft, send)
        seat.send()
    elif send and app.passed:
        _play_here(app, draft)
    else:
        app.nav.show(page=draft)


@command("seat")
def set_field(app: App, name: str, value: str) -> None:
    _want(app, {**_draft(app), name: value})


@command("seat-offer")
def pick_offer(app: App, slug: str, value: str) -> None:
    kept = {key: text for key, text in _draft(app).items() if key in (ACTOR, "target")}
    _want(app, {**kept, OFFER: slug})


@command("seat-actor")
def pick_actor(app: App, name: str, who: str) -> None:
    _want(app, {ACTOR: who})


@command("seat-choose")
def choose(app: App, name: str, value: str) -> None:
    """With a name, it is a choice that takes one tap."""
    _want(app, {name: value} if name else _draft(app), send=True)
    app.host.scroll_to_top()
