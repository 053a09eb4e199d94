"""The goals and the clocks, above the map."""

from functools import lru_cache
from math import cos, sin, tau

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.views.plot import Dial, Stakes
from standoff.ui.kit.parts import part
from standoff.ui.kit.widgets import button

RADIUS = 14


def _rim(share: float) -> str:
    return f"{RADIUS * sin(tau * share):.1f} {-RADIUS * cos(tau * share):.1f}"


def _face(it: Dial) -> Node:
    segments: Node = h.circle(r=RADIUS, class_={"filled": it.filled})
    if it.segments > 1:
        segments = [
            h.path(
                d=f"M0 0L{_rim(at / it.segments)}"
                f"A{RADIUS} {RADIUS} 0 0 1 {_rim((at + 1) / it.segments)}z",
                class_={"filled": at < it.filled},
            )
            for at in range(it.segments)
        ]
    return h.svg(viewBox="-15 -15 30 30", aria_hidden="true")[segments]


def _dial(it: Dial) -> Node:
    flags = {
        f"{it.filled} of {it.segments} {it.where}".strip(): True,
        "waiting": it.waits,
        "secret": it.secret,
    }
    marks = [words for words, true in flags.items() if true]
    return [_face(it), h.span[it.name, " ", h.small[", ".join(marks)]]]


@lru_cache(maxsize=8)
def stakes_strip(stakes: Stakes, referees: bool = False) -> Markup | None:
    """The referee's opens the goals, or one clock."""
    if not (stakes.goals or stakes.dials):
        return None
    goals = [h.span[it, " "] for it in stakes.goals]
    inside: list[Node] = [h.p(class_="goals")[goals]]
    inside += [h.p(class_="dial")[_dial(it)] for it in stakes.dials]
    if referees:
        inside = [bool(goals) and button(goals, "ask", "plot", style="goals")]
        inside += [
            button(_dial(it), "open-clock", "", at, style="dial")
            for at, it in enumerate(stakes.dials)
        ]
    return part(h.section(id="stakes", class_="stakes", aria_label="Goals and clocks")[inside])
