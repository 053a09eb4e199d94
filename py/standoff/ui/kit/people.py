"""People, drawn: their tokens and what their cards say."""

from functools import lru_cache
from zlib import crc32

import htpy as h
from markupsafe import Markup

from standoff.engine.saying.card import Card, Gauge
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
    own = str(number) if stem != seen.name else ""
    return hat_token(seen.name, seen.hat, colour_class(seen), own if badge is None else badge)


@lru_cache(maxsize=256)
def _gauge(gauge: Gauge) -> Markup:
    count = f"{gauge.value}/{gauge.most} "
    if gauge.most > MOST_PIPS:
        return html(h.span(class_="gauge")[h.span[f"{gauge.label} "], h.b[count]])
    full, gone = min(gauge.value, MOST_PIPS), max(gauge.most - gauge.value, 0)
    drawn = Markup("<i></i>") * full + Markup('<i class="gone"></i>') * gone
    pips = h.span(class_=f"pips {gauge.pip}s", aria_hidden="true")[drawn]
    said = h.span(class_="unseen")[count]
    return html(h.span(class_="gauge")[h.span[f"{gauge.label} "], said, pips])


@lru_cache(maxsize=512)
def card_body(name: str, side: str, card: Card, standing: bool) -> Markup:
    """The fallen shrink to a line."""
    shown = card.facts if standing else card.facts[:2]
    facts = [h.span(class_=f"fact {fact.tone}")[fact.text, " "] for fact in shown]
    return html(
        h.span(class_="name")[name],
        h.span(class_="unseen")[f" {side} "],
        _gauge(card.gauge) if card.gauge and standing else None,
        dice(card.dice),
        h.span(class_="facts")[facts] if facts else None,
    )


def card_classes(seen: Seen) -> list[str]:
    hurt = any(fact.tone == "harm" for fact in seen.card.facts)
    looks = {"current": seen.current, "acted": seen.acted, "out": not seen.standing, "hurt": hurt}
    return ["card", colour_class(seen), *(look for look, true in looks.items() if true)]


def own_token(me: Combatant) -> Markup:
    """Away from any board."""
    return hat_token(me.name, me.hat, "side0" if me.pc else "side1", "")
