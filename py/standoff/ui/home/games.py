"""The games on the first screen. Showing one does not import it."""

from collections.abc import Collection

import htpy as h
from htpy import Node

from standoff.catalog import GAMES
from standoff.listing import Listing
from standoff.ui.kit.widgets import button, hint, primary, row, section


def _card(game: Listing, packed: Collection[str]) -> Node:
    def about(label: str, do: str, name: str, style: str = "") -> Node:
        return button(label, do, name, game.key, style=style, aria_label=f"{label}: {game.title}")

    how = about("Its rules", "go", "rules", style="link")
    if game.has_round:
        how = about("How a round goes", "ask", "round", style="link")
    return h.section(class_="game")[
        (h.h2 if game.own else h.h3)[game.title],
        h.p[game.blurb],
        primary(f"Sample fight: {game.title}", "sample", game.key),
        row(
            about("New fight", "new-fight", game.key),
            (game.has_encounters or game.key in packed)
            and about("Encounters", "ask", "encounters"),
        ),
        how,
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
