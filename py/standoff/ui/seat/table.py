"""The fight as players see it. It draws a PlayerView and nothing else."""

import htpy as h
from htpy import Node

from standoff.engine.headline import Headline
from standoff.engine.players import PlayerView
from standoff.ui.fight.log import events_list
from standoff.ui.kit.board import Board
from standoff.ui.kit.headline import headline_box
from standoff.ui.kit.widgets import definitions


def table_view(view: PlayerView, panel: Node, own: str = "") -> Node:
    """`own`: the character whose sheet is the only one wanted."""
    board = Board(dict(enumerate(view.people)), view.scene)
    sheets = [
        h.article(class_="sheet")[h.h2[seen.name], definitions(seen.sheet)]
        for seen in view.people
        if seen.sheet and own in ("", seen.name)
    ]
    mine = [board.card(who, small=False) for who, it in board.people.items() if it.name == own]
    return h.main(class_="players")[
        h.div(class_="play")[
            headline_box(view.headline if view.headline.title else Headline(view.stage)),
            panel,
            bool(mine) and h.ul(class_="cards", aria_label="You")[mine[0]],
        ],
        board.order(),
        h.section(id="board", aria_label="Scene")[board.drawn()],
        h.section(class_="sheets", aria_label="Sheets")[sheets],
        h.section(role="log", aria_label="Log", aria_live="off")[
            [h.div(class_="step")[events_list(events)] for events in view.log]
        ],
    ]
