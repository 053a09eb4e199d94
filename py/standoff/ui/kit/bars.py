"""Chances as labelled bars."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.dice.odds import NO_CHANGE, Odds
from standoff.engine.dice.table import Stake
from standoff.engine.words import listed, percent
from standoff.ui.kit.parts import frame
from standoff.ui.kit.widgets import html

SHADES = {2: (0, 2), 5: (0, 1, 4, 2, 3), 6: (0, 4, 1, 4, 2, 3), 7: (0, 4, 1, 3, 4, 2, 3)}
"""By the number of outcomes, where they do not simply run from mild to grave."""

Part = tuple[int, float, str]
"""A share of a bar: its shade, its size out of 1, and its words."""


@lru_cache(maxsize=128)
def _drawn(parts: tuple[Part, ...]) -> Markup:
    start, shapes = 0.0, []
    for shade, size, _ in parts:
        width = f"{100 * size:.2f}%"
        shapes.append(h.rect(class_=f"shade{shade}", x=f"{start:.2f}%", width=width, height="100%"))
        start += 100 * size
    legend = [h.span(class_=f"key shade{shade}")[words, " "] for shade, _, words in parts]
    return html(h.svg(aria_hidden="true")[shapes], h.span(class_="legend")[legend])


def bar(title: Node, parts: Iterable[Part], note: str = "") -> Node:
    heading = frame(h.b, html(title), " ")
    return frame(h.div, heading, _drawn(tuple(parts)), note and h.small[note], class_="odds")


def _shade(stake: Stake[Any], odds: Odds, outcome: str) -> int:
    outcomes = stake.outcomes or [*dict.fromkeys([NO_CHANGE, *odds])]
    at, count = outcomes.index(outcome), len(outcomes)
    shades = SHADES.get(count, (0, *(1, 2, 3) * count))
    return shades[at]


def odds_bars(found: Iterable[tuple[Stake[Any], Odds]]) -> list[Node]:
    """One bar for each stake, or for several that come to the same."""
    alike: dict[tuple[tuple[Part, ...], str], list[str]] = {}
    for stake, odds in found:
        parts = tuple(
            (_shade(stake, odds, it), float(p), f"{it} {percent(p)}") for it, p in odds.items()
        )
        if parts:
            alike.setdefault((parts, stake.assumes), []).append(stake.title)
    return [
        bar(
            f"{listed(titles)}, each" if titles[1:] else titles[0],
            parts,
            assumes and f"Assuming {assumes}.",
        )
        for (parts, assumes), titles in alike.items()
    ]
