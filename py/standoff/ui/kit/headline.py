"""The headline, drawn."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.card import Die
from standoff.engine.events import Throw
from standoff.engine.headline import Headline
from standoff.ui.kit.dice import dice
from standoff.ui.kit.widgets import icon, part

MOST_DICE_SHOWN = 8


def _throw(throw: Throw) -> Node:
    faces = [Die(*pair) for pair in zip(throw.sides, throw.faces, strict=False)]
    shown = dice(faces, throw.marked) if 0 < len(faces) <= MOST_DICE_SHOWN else h.b[throw.result]
    return h.span(class_="throw")[throw.title[:1].upper() + throw.title[1:], " ", shown]


@lru_cache(maxsize=8)
def headline_box(lead: Headline, more: Markup | None = None) -> Markup:
    return part(
        h.section(id="headline", aria_label="Headline", tabindex="0")[
            h.h2[lead.title],
            lead.sentence and h.p[lead.sentence],
            lead.waiting and h.p(class_="waiting")[icon("hourglass"), lead.waiting],
            bool(lead.throws or more)
            and h.div(class_="throws")[[_throw(it) for it in lead.throws], more],
        ]
    )
