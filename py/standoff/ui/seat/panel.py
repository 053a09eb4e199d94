"""A player's panel: the same on the passed tablet and on their own device."""

from collections.abc import Mapping

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine.rules.action import MOVE
from standoff.engine.rules.legality import Illegal
from standoff.engine.rules.turns import PASS
from standoff.match.seat import ACTOR, OFFER, Ask, asked_of, subject, take
from standoff.match.viewers import all_the_players
from standoff.ui.app import App, command
from standoff.ui.kit.controls import folding
from standoff.ui.kit.tabs import MORE, tabbed, tabs
from standoff.ui.kit.widgets import button, hint, icon, primary
from standoff.ui.seat.sitting import sitting

REFUSED, FOR = "refused", "for"


def _who(ask: Ask) -> Node:
    chips = [
        button(it.label, "seat-actor", "", it.value, style="chip", pressed=it.chosen)
        for it in ask.actors
    ]
    if not chips or (ask.title and not chips[1:]):
        return None
    label = h.span(class_="label")["Act as" if ask.title else "Roll a test as"]
    return h.div(class_="field", role="group", aria_label="Who acts")[label, chips]


def _pass(ask: Ask) -> Node:
    title = dict(ask.offers).get(PASS.slug)
    return title and ask.offer != PASS.slug and button(title, "seat-offer", PASS.slug)


def seat_panel(ask: Ask, draft: Mapping[str, str], refused: str) -> Node:
    said = refused and h.p(class_="objection", role="alert")[icon("triangle-alert"), refused]
    if not ask.title:
        return [said, hint("Over to the referee, or another player."), _who(ask)]
    more = draft.get(MORE) == "1"
    fields = tuple(
        replace(it, name=f"{ask.meaning} {it.name}") if it.kind == "buttons" else it
        for it in ask.fields
    )
    panel = h.section(id="panel", class_={"wanted": ask.wanted}, aria_labelledby="panel-title")[
        h.div(class_="panel-head")[h.h2(id="panel-title", tabindex="-1")[ask.title], _pass(ask)],
        bool(ask.offers)
        and tabs(
            tabbed(ask.offers, ask.offer),
            ask.offer,
            more,
            do="seat-offer",
            set_field="seat",
            handy=ask.handy,
        ),
        h.div(class_="panel-body", id="panel-body")[folding(fields, draft, "seat")],
        h.div(class_="panel-foot")[
            said,
            ask.odds and h.p(class_="note own-odds")[ask.odds],
            ask.button
            and primary(
                ask.button, "seat-choose", str(ask.meaning), "", off=not ask.ready, id="act"
            ),
        ],
    ]
    return [panel, _who(ask)]


def _passed_draft(app: App) -> dict[str, str]:
    """It is for one person's turn or question, and does not pass to the next."""
    draft = app.view.page
    fits = draft.get(FOR) == subject(app.match, all_the_players(app.fight), draft)
    return draft if fits else {}


def _draft(app: App) -> dict[str, str]:
    seat = sitting(app)
    draft = seat.sitter.wish.draft if seat else _passed_draft(app)
    return {name: value for name, value in draft.items() if name not in (REFUSED, FOR)}


def current_ask(app: App) -> Ask:
    if seat := sitting(app):
        return seat.sitter.ask
    return asked_of(app.match, all_the_players(app.fight), _draft(app))[0]


def passed_panel(app: App, ask: Ask) -> Node:
    return seat_panel(ask, _draft(app), _passed_draft(app).get(REFUSED, ""))


def _want(app: App, draft: dict[str, str]) -> None:
    if seat := sitting(app):
        seat.sitter.want(draft)
        seat.send()
    elif app.passed:
        app.nav.show(page={**draft, FOR: subject(app.match, all_the_players(app.fight), draft)})


def _play_here(app: App, meaning: int, choice: dict[str, str]) -> None:
    def play() -> None:
        _want(app, take(app.match, all_the_players(app.fight), draft, meaning, choice))

    draft = _draft(app)
    try:
        app.play.by_a_seat(play)
    except Illegal as refusal:
        _want(app, {**draft, REFUSED: str(refusal)})
        return
    lead = app.match.view().headline
    app.notices.announcement = f"{lead.title}. {lead.sentence} {lead.waiting}"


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
    """The name is the tapped panel's meaning, and then the field of any one-tap choice."""
    digest, _, field = name.partition(" ")
    choice, meaning = {field: value} if field else {}, int(digest)
    if (seat := sitting(app)) and meaning == seat.sitter.ask.meaning:
        seat.sitter.propose(choice)
        seat.send()
    elif app.passed:
        _play_here(app, meaning, choice)
    app.host.scroll_to_top()


@command("seat-place")
def tap_place(app: App, name: str, place: str) -> None:
    """It is what the panel asks for, or else where they are to move."""
    fields = (it for it in current_ask(app).fields if it.kind == "place")
    if field := next(fields, None):
        set_field(app, field.name, place)
    else:
        actor = {key: text for key, text in _draft(app).items() if key == ACTOR}
        _want(app, {**actor, OFFER: MOVE, "to": place})
