"""The headline, drawn."""

from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.play.events import Throw
from standoff.engine.saying.card import Die
from standoff.engine.views.headline import Headline, Told
from standoff.engine.words import sentence
from standoff.ui.kit.dice import dice
from standoff.ui.kit.parts import frame, part
from standoff.ui.kit.widgets import html, icon

MOST_DICE_SHOWN = 8


def _throw(throw: Throw) -> Node:
    faces = [Die(*pair) for pair in zip(throw.sides, throw.faces, strict=False)]
    shown = dice(faces, throw.marked) if 0 < len(faces) <= MOST_DICE_SHOWN else h.b[throw.result]
    title = throw.title[:1].upper() + throw.title[1:]
    return frame(h.span, title, " ", html(shown), class_="throw")


def _before(word: str, told: Sequence[Told]) -> Node:
    titles = " ".join(dict.fromkeys(sentence(it.title) for it in told))
    return titles and h.p(class_="earlier")[word, titles]


def reel_id(lead: Headline) -> str:
    """A new one starts the reel, and the map's marks, from the beginning."""
    return f"{crc32(repr((lead.reel, lead.title, lead.sentence)).encode(errors='replace')):x}"


def _reel(lead: Headline) -> Node:
    """The stylesheet shows each deed in its turn over the headline, so nothing waits on it."""
    return [
        h.div(id=f"deed-{reel_id(lead)}-{at}", class_=f"deed at{at}", aria_hidden="true")[
            h.b[it.title],
            h.p[it.sentence],
            h.small[f"{at + 1} of {len(lead.reel) + 1}. Tap for the next."],
        ]
        for at, it in enumerate(lead.reel)
    ]


@lru_cache(maxsize=8)
def headline_box(lead: Headline, more: Markup | None = None) -> Markup:
    throws = html(*map(_throw, lead.throws), more)
    inside = html(
        frame(h.h2, lead.title),
        lead.sentence and frame(h.p, lead.sentence),
        _before("Before that: ", lead.earlier),
        _before("Then: ", lead.since),
        lead.waiting and h.p(class_="waiting")[icon("hourglass"), lead.waiting],
        throws and frame(h.div, throws, class_="throws"),
    )
    rest, reel = frame(h.div, inside, class_="lead"), html(_reel(lead))
    return part(frame(h.section, rest, reel, id="headline", aria_label="Headline", tabindex="0"))
