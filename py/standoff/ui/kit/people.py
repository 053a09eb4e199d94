"""People, drawn: their tokens and what their cards say."""

from functools import lru_cache
from zlib import crc32

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.saying.card import Card, Fact, Gauge
from standoff.engine.state.combatant import HATS, Combatant
from standoff.engine.state.lineup import stem_and_number
from standoff.engine.views.players import Seen
from standoff.ui.kit.dice import dice
from standoff.ui.kit.widgets import html

COLOURS = 4
MOST_PIPS = 10


def colour_class(seen: Seen) -> str:
    return "bystander" if seen.bystander else f"side{seen.colour % COLOURS}"


@lru_cache(maxsize=512)
def hat_token(name: str, hat: int, colour: str, badge: str) -> Markup:
    hat = hat or crc32(stem_and_number(name)[0].encode(errors="replace")) % HATS + 1
    return html(
        h.span(class_=f"token hat{hat} {colour}", aria_hidden="true")[
            badge and h.b(data_mark=badge)
        ]
    )


def token(seen: Seen, badge: str | None = None) -> Markup:
    """Look-alikes share a hat, and wear their numbers."""
    stem, number = stem_and_number(seen.name)
    own = str(number) if stem != seen.name and not seen.seats else ""
    shape = seen.shape or ("horse" if seen.seats else "")
    looks = f"{colour_class(seen)} {shape}".strip()
    return hat_token(seen.name, seen.hat, looks, own if badge is None else badge)


@lru_cache(maxsize=256)
def _gauge(gauge: Gauge) -> Markup:
    label, count = h.span(class_="unseen")[f"{gauge.label} "], f"{gauge.value}/{gauge.most} "
    if gauge.most > MOST_PIPS:
        return html(h.span(class_="gauge")[label, h.b[count]])
    full, gone = min(gauge.value, MOST_PIPS), max(gauge.most - gauge.value, 0)
    drawn = Markup("<i></i>") * full + Markup('<i class="gone"></i>') * gone
    pips = h.span(class_=f"pips {gauge.pip}s", aria_hidden="true")[drawn]
    return html(h.span(class_="gauge")[label, h.span(class_="unseen")[count], pips])


def _fact(fact: Fact) -> Node:
    return h.span(class_=f"fact {fact.tone}")[fact.text, " "]


@lru_cache(maxsize=512)
def plate(seen: Seen, short: str, whole: bool) -> Markup:
    """Unless it is `whole`, it shows only what ails them. The rest is there to be read out."""
    card, facts = seen.card, seen.card.facts
    shown = [it for it in facts if whole or (it.tone != "plain" and not it.drawn)]
    if not (seen.standing or whole):
        shown = shown[:1]
    rest = " ".join([seen.side, *(it.text for it in facts if it not in shown)])
    return html(
        h.span[
            h.span(class_="name", data_mark=short, aria_hidden="true"),
            h.span(class_="unseen")[f"{seen.name} "],
            _gauge(card.gauge) if card.gauge and seen.standing else None,
            h.span(class_="facts")[map(_fact, shown)] if shown else None,
            h.span(class_="unseen")[f" {rest}"],
        ]
    )


def card_classes(seen: Seen) -> list[str]:
    looks = {
        "current": seen.current,
        "acted": seen.acted,
        "out": not seen.standing,
        "yielded": seen.yielded,
        "ducked": seen.keeping_down,
        "laden": seen.laden,
        "ride": bool(seen.seats) and seen.standing,
        "unseen-by-players": seen.unseen,
    }
    return ["card", colour_class(seen), *(look for look, true in looks.items() if true)]


def in_a_line(card: Card) -> Node:
    """All that a plate has no room for."""
    it = card.gauge
    gauge = h.span[f"{it.label} {it.value}/{it.most} "] if it else None
    return h.span(class_="at-a-glance")[gauge, dice(card.dice), map(_fact, card.facts)]


def own_line(seen: Seen) -> Node:
    return h.p(class_="own", aria_label="You", role="group")[
        token(seen), h.span[h.b[seen.name], " ", in_a_line(seen.card)]
    ]


def own_token(me: Combatant) -> Markup:
    """Away from any board."""
    return hat_token(me.name, me.hat, f"{'side0' if me.pc else 'side1'} {me.shape}".strip(), "")
