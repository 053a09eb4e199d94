"""The fight as players see it. It draws a PlayerView and nothing else."""

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine.views.headline import Headline
from standoff.engine.views.players import PlayerView
from standoff.match.seat import Ask
from standoff.ui.kit.headline import headline_box
from standoff.ui.kit.people import own_line
from standoff.ui.kit.widgets import definitions
from standoff.ui.map.lines import lines
from standoff.ui.map.stakes import stakes_strip
from standoff.ui.seat.board import PlayersBoard
from standoff.ui.shared.log import events_list


def table_view(view: PlayerView, ask: Ask, panel: Node) -> Node:
    """A seat with a character of its own shows only that sheet."""
    board, seated = PlayersBoard(view, ask), any(it.own for it in view.people)
    sheets = [
        h.article(class_="sheet")[h.h2[seen.name], definitions(seen.sheet)]
        for seen in view.people
        if seen.sheet and (seen.own or not seated)
    ]
    mine = [it for it in board.people.values() if it.own]
    lead = view.headline if view.headline.title else Headline(view.stage)
    if view.result:
        lead = replace(
            lead, title=view.result, sentence=view.ending or lead.sentence, earlier=(), since=()
        )
    told = view.story and view.story != lead.sentence
    return h.main(class_="players")[
        h.div(class_="play")[
            headline_box(lead),
            panel,
            bool(mine) and own_line(mine[0]),
        ],
        stakes_strip(replace(view.stakes, goals=()) if view.result else view.stakes),
        board.region(lines(view.ties, lead)),
        board.order(),
        h.section(class_="sheets", aria_label="Sheets")[
            sheets, told and h.article(class_="sheet story")[view.story]
        ],
        h.section(role="log", aria_label="Log", aria_live="off")[
            [h.div(class_="step")[events_list(events)] for events in view.log]
        ],
    ]
