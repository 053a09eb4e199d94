"""Combatants' cards."""

from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.acquaintance import players_label
from standoff.engine.card import Card, Fact, Gauge
from standoff.engine.fight import Combatant
from standoff.engine.players import Seen, full_card
from standoff.ui.app import App
from standoff.ui.kit.dice import dice
from standoff.ui.kit.widgets import button, html, icon, part, tool

COLOURS = 4
MOST_PIPS = 17


class Standing(NamedTuple):
    """How a card stands to the action panel."""

    acting: bool = False
    next_up: bool = False
    aimed: bool | None = None
    """None if they cannot be targeted now."""
    key: str = ""


@lru_cache(maxsize=256)
def _gauge(gauge: Gauge) -> Markup:
    pips = None
    if gauge.most <= MOST_PIPS:
        empty = max(gauge.most - gauge.value, 0)
        drawn = (
            Markup("<i></i>") * min(gauge.value, MOST_PIPS) + Markup('<i class="gone"></i>') * empty
        )
        pips = h.span(class_=f"pips {gauge.pip}s", aria_hidden="true")[drawn]
    count = h.b[f"{gauge.value}/{gauge.most} "]
    return html(h.span(class_="gauge")[f"{gauge.label} ", count, pips])


@lru_cache(maxsize=512)
def card_body(name: str, side: str, card: Card) -> Markup:
    facts = [h.span(class_=f"fact {fact.tone}")[fact.text, " "] for fact in card.facts]
    return html(
        h.span(class_="title")[h.span(class_="name")[name], " ", h.small[side], " "],
        _gauge(card.gauge) if card.gauge else None,
        dice(card.dice),
        h.span(class_="facts")[facts] if facts else None,
    )


def card_classes(seen: Seen) -> str:
    looks = " current" * seen.current + " acted" * seen.acted + " out" * (not seen.standing)
    return f"card side{seen.colour % COLOURS}{looks}"


def turn_mark(standing: bool, acted: bool, initiative: str) -> Node:
    picture = "x" if not standing else "check" if acted else "play"
    return [icon(picture), initiative and h.b[initiative]]


@lru_cache(maxsize=512)
def _turn(who: int, name: str, standing: bool, acted: bool, initiative: str, now: bool) -> Markup:
    state = "out" if not standing else "has acted" if acted else "yet to act"
    label, mark = (
        f"Act as {name}: {state} {initiative}".strip(),
        turn_mark(standing, acted, initiative),
    )
    return html(button(mark, "actor", "", who, style="turn", pressed=now, aria_label=label))


@lru_cache(maxsize=512)
def _card(who: int, seen: Seen, standing: Standing) -> Markup:
    """Its pieces are cached too, since a tap usually changes only one of them."""
    turn = _turn(who, seen.name, seen.standing, seen.acted, seen.card.initiative, standing.acting)
    inside, key = card_body(seen.name, seen.side, seen.card), standing.key or None
    body = button(inside, "card", "", who, style="body", pressed=standing.aimed, data_key=key)
    looks = card_classes(seen) + " aimed" * bool(standing.aimed) + " next-up" * standing.next_up
    edit = tool("pencil", f"Edit {seen.name}", "ask", "who", who)
    return part(h.li(id=f"card-{who}", class_=looks)[turn, body, edit])


def referee_card(app: App, me: Combatant, colour: int, standing: Standing) -> Markup:
    fight = app.fight
    card: Card = full_card(app.rules, fight, me)
    marks = ((me.real_dice, "Real dice"), (me.hidden, "Unseen"), (bool(me.notes), "Notes"))
    known = me.alias or players_label(fight, me.id, me.name)
    if extra := [
        Fact(words) for true, words in (*marks, (known != me.name, f"Known as {known}")) if true
    ]:
        card = Card(card.initiative, (*card.facts, *extra), card.gauge, card.dice)
    acted = fight.phase == "fight" and me.id in fight.acted
    seen = Seen(me.name, me.band, colour, card, me.standing, standing.acting, acted)
    return _card(me.id, seen, standing)
