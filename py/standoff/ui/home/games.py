"""The games on the first screen. Showing one does not import it."""

from collections.abc import Collection
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.catalog import GAMES
from standoff.listing import Bill, Listing
from standoff.ui.kit.widgets import button, hint, html, row, section
from standoff.ui.map.scenery import thumbnail

MOST_PICTURES = 6


@lru_cache(maxsize=64)
def _picture(game: str, title: str, bill: Bill, sample: bool) -> Markup:
    picture = thumbnail(bill.scene, bill.figures)
    if not sample:
        inside: Node = [picture, h.b[bill.name], " ", h.small[bill.grade.capitalize()]]
        return html(button(inside, "set-up", game, bill.name, style="picture"))
    # Its words are drawn, since docs/data.md promises the button's name.
    inside = [picture, h.b(data_mark=bill.name), h.small(data_mark="Sample fight")]
    label = f"Sample fight: {title}"
    return html(button(inside, "sample", game, style="picture sample", aria_label=label))


def _card(game: Listing, packed: Collection[str]) -> Node:
    def about(label: str, do: str, name: str) -> Node:
        return button(label, do, name, game.key, aria_label=f"{label}: {game.title}")

    shown = enumerate(game.bills[:MOST_PICTURES])
    return h.section(class_="game")[
        h.div[(h.h2 if game.own else h.h3)[game.title], h.p[game.blurb]],
        row(
            about("New fight", "new-fight", game.key),
            (bool(game.bills[1:]) or game.key in packed)
            and about("Encounters", "ask", "encounters"),
        ),
        h.div(class_="pictures")[[_picture(game.key, game.title, it, not at) for at, it in shown]],
    ]


def game_cards(packed: Collection[str]) -> Node:
    """`packed`: the games for which a pack has encounters."""
    games = GAMES.described()
    own = [_card(it, packed) for it in games if it.own and not it.trouble]
    more = [_card(it, packed) for it in games if not (it.own or it.trouble)]
    broken = [hint(it.complaint) for it in games if it.trouble]
    return [
        h.div(class_="games")[own],
        bool(more or broken) and section("More games", h.div(class_="games others")[more], broken),
    ]
