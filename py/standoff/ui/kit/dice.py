"""Dice and their arithmetic, drawn."""

from collections.abc import Collection, Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.saying.card import Die
from standoff.engine.state.terms import Term
from standoff.ui.kit.widgets import html


@lru_cache(maxsize=512)
def die(it: Die, marked: bool = False) -> Markup:
    looks = {"spent": it.spent, "extra": bool(it.extra), "marked": marked}
    return html(h.span(class_=[f"die d{it.sides} f{it.face}", looks])[it.face])


def die_name(it: Die) -> str:
    name = str(it.face) if it.sides == 6 else f"{it.face} on a d{it.sides}"
    if it.extra:
        name += f", {it.extra} die"
    return f"{name} spent" if it.spent else name


def dice(them: Sequence[Die], marked: Collection[int] = ()) -> Node:
    if not them:
        return None
    drawn = Markup("").join(die(it, at in marked) for at, it in enumerate(them))
    return h.span(class_="dice", role="img", aria_label=", ".join(map(die_name, them)))[drawn]


def term_words(term: Term, first: bool = False) -> str:
    """ "+ trained", "− 2 armor", or a bare number to start a sum."""
    size = "" if abs(term.amount) == 1 and term.label and not first else abs(term.amount)
    words = f"{size} {term.label}".strip()
    if first:
        return words
    return f"− {words}" if term.amount < 0 else f"+ {words}"


def modifier_words(term: Term) -> str:
    return f"{'−' if term.amount < 0 else '+'} {abs(term.amount)} {term.label}".strip()


def _struck(term: Term, words: str) -> Node:
    return [h.s[words, h.span(class_="unseen")[" (ignored)"]] if term.ignored else words, " "]


def working(pool: Sequence[Term], total: str) -> Node:
    """Such as "3 + trained + rapid fire = 5d6"."""
    if len(pool) < 2:
        return h.span(class_="working")[total]
    terms = [_struck(term, term_words(term, at == 0)) for at, term in enumerate(pool)]
    return h.span(class_="working")[terms, "= ", h.b[total]]


def modifiers(terms: Sequence[Term]) -> Node:
    if not terms:
        return None
    return h.span(class_="working")[[_struck(term, modifier_words(term)) for term in terms]]
