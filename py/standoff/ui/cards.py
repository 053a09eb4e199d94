"""Combatants' cards."""

from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.card import Card, Fact, Gauge
from standoff.engine.fight import Combatant
from standoff.engine.players import Seen, full_card
from standoff.ui.app import App
from standoff.ui.dice import dice
from standoff.ui.widgets import button, html, icon, tool

COLOURS = 4
MOST_PIPS = 17


class Standing(NamedTuple):
    """How a card stands to the action panel."""

    acting: bool = False
    next_up: bool = False
    aimed: bool | None = None
    """None if they cannot be targeted now."""
    key: str = ""


def _gauge(gauge: Gauge) -> Node:
    pips = None
    if gauge.most <= MOST_PIPS:
        empty = max(gauge.most - gauge.value, 0)
        drawn = (
            Markup("<i></i>") * min(gauge.value, MOST_PIPS) + Markup('<i class="gone"></i>') * empty
        )
        pips = h.span(class_=f"pips {gauge.pip}s", aria_hidden="true")[drawn]
    return h.span(class_="gauge")[f"{gauge.label} ", h.b[f"{gauge.value}/{gauge.most} "], pips]


def card_body(seen: Seen) -> Node:
    card = seen.card
    facts = [h.span(class_=f"fact {fact.tone}")[fact.text, " "] for fact in card.facts]
    return [
        h.span(class_="title")[h.span(class_="name")[seen.name], " ", h.small[seen.side], " "],
        _gauge(card.gauge) if card.gauge else None,
        dice(card.dice),
        h.span(class_="facts")[facts] if facts else None,
    ]


def card_classes(seen: Seen) -> list[str | dict[str, bool]]:
    looks = {"current": seen.current, "acted": seen.acted, "out": not seen.standing}
    return ["card", f"side{seen.colour % COLOURS}", looks]


def turn_mark(seen: Seen) -> Node:
    picture = "x" if not seen.standing else "check" if seen.acted else "play"
    return [icon(picture), seen.card.initiative and h.b[seen.card.initiative]]


@lru_cache(maxsize=512)
def _card(who: int, seen: Seen, standing: Standing) -> Markup:
    state = "out" if not seen.standing else "has acted" if seen.acted else "yet to act"
    turn = button(
        turn_mark(seen), "actor", "", who,
        style="turn", pressed=standing.acting,
        aria_label=f"Act as {seen.name}: {state} {seen.card.initiative}".strip(),
    )  # fmt: skip
    body = button(
        card_body(seen), "card", "", who,
        style="body", pressed=standing.aimed, data_key=standing.key or None,
    )  # fmt: skip
    looks = [*card_classes(seen), {"aimed": bool(standing.aimed), "next-up": standing.next_up}]
    edit = tool("pencil", f"Edit {seen.name}", "ask", "who", who)
    return html(h.li(id=f"card-{who}", class_=looks)[turn, body, edit])


def referee_card(app: App, me: Combatant, colour: int, standing: Standing) -> Markup:
    fight = app.fight
    card: Card = full_card(app.rules, fight, me)
    marks = ((me.real_dice, "Real dice"), (me.hidden, "Unseen"), (bool(me.notes), "Notes"))
    if extra := [Fact(words) for true, words in marks if true]:
        card = Card(card.initiative, (*card.facts, *extra), card.gauge, card.dice)
    acted = fight.phase == "fight" and me.id in fight.acted
    seen = Seen(me.name, me.band, colour, card, me.standing, standing.acting, acted)
    return _card(me.id, seen, standing)
