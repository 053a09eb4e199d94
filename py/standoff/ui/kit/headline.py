"""The headline, drawn."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.play.events import Throw
from standoff.engine.saying.card import Die
from standoff.engine.views.headline import Headline
from standoff.ui.kit.dice import dice
from standoff.ui.kit.parts import frame, part
from standoff.ui.kit.widgets import html, icon

MOST_DICE_SHOWN = 8


def _throw(throw: Throw) -> Node:
    faces = [Die(*pair) for pair in zip(throw.sides, throw.faces, strict=False)]
    shown = dice(faces, throw.marked) if 0 < len(faces) <= MOST_DICE_SHOWN else h.b[throw.result]
    title = throw.title[:1].upper() + throw.title[1:]
    return frame(h.span, title, " ", html(shown), class_="throw")


@lru_cache(maxsize=8)
def headline_box(lead: Headline, more: Markup | None = None) -> Markup:
    throws = html(*map(_throw, lead.throws), more)
    inside = html(
        frame(h.h2, lead.title),
        lead.sentence and frame(h.p, lead.sentence),
        bool(lead.earlier) and h.p(class_="earlier")["Before that: ", ". ".join(lead.earlier), "."],
        bool(lead.since) and h.p(class_="earlier")["Then: ", ". ".join(lead.since), "."],
        lead.waiting and h.p(class_="waiting")[icon("hourglass"), lead.waiting],
        throws and frame(h.div, throws, class_="throws"),
    )
    return part(frame(h.section, inside, id="headline", aria_label="Headline", tabindex="0"))
