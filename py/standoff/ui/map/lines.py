"""What is drawn between people. browser/lines.py stretches each from its start to its end."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.views.headline import Headline, Mark
from standoff.engine.views.plot import Tie
from standoff.ui.kit.headline import reel_id
from standoff.ui.kit.parts import part


class Aim(NamedTuple):
    who: int
    whom: int
    words: str


def _line(key: str, looks: str, start: str, whom: int, words: str = "") -> Node:
    ends = {"data-start": start, "data-end": f"card-{whom}"}
    return h.i(ends, id=f"line-{key}", class_=f"line {looks}")[words and h.b(data_mark=words)]


def _mark(key: str, at: int, mark: Mark) -> Node:
    start = f"tile-{mark.by}" if mark.kind == "move" else f"card-{mark.by or mark.whom}"
    return _line(key, f"deed at{at} {mark.kind}", start, mark.whom)


@lru_cache(maxsize=8)
def lines(ties: Sequence[Tie], lead: Headline, aims: Sequence[Aim] = ()) -> Markup:
    deeds, reel = lead.reel if lead.since else (*lead.reel, lead), reel_id(lead)
    drawn = [
        *(
            _line(f"{it.kind}-{it.who}-{it.whom}", it.kind, f"card-{it.who}", it.whom)
            for it in ties
        ),
        *(_line(f"aim-{it.whom}", "aim", f"card-{it.who}", it.whom, it.words) for it in aims),
        *(
            _mark(f"{reel}-{at}-{nth}", at, mark)
            for at, deed in enumerate(deeds)
            for nth, mark in enumerate(deed.marks)
        ),
    ]
    return part(h.div(id="lines", aria_hidden="true")[drawn])
