"""Sheets to print and play from, one to a page."""

import htpy as h
from htpy import Node

from standoff.catalog import game_of
from standoff.engine.forms.form import Form
from standoff.engine.house.numbers import quoted
from standoff.engine.rules.campaign import Boxes
from standoff.library.campaign.roster import Entry
from standoff.ui.app import App, command, screen
from standoff.ui.kit.controls import controls
from standoff.ui.kit.people import own_token
from standoff.ui.kit.widgets import button, definitions, labelled, top_bar
from standoff.ui.shared.people import ailments, house_of
from standoff.ui.shared.subjects import as_asked, entries_named

MOST_BOXES = 32


@command("sheets")
def show_sheets(app: App, subject: str, value: str) -> None:
    app.nav.go("sheets")
    app.nav.show(page={"of": subject})


def _boxes(row: Boxes) -> tuple[Node, Node]:
    words = f"{max(row.boxes - row.ticked, 0)} of {row.boxes} left"
    if row.boxes > MOST_BOXES:
        return row.label, [words, " ", h.small[row.note]]
    boxes = [h.i(class_="ticked" if at < row.ticked else None) for at in range(row.boxes)]
    drawn = h.span(class_="boxes", role="img", aria_label=words)[boxes]
    return row.label, [drawn, " ", h.small[row.note]]


def _part(title: str, *content: Node) -> Node:
    return h.section[h.h3[title], content]


def _sheet(app: App, entry: Entry) -> Node:
    me, game = entry.who, game_of(entry.who)
    campaign = game.campaign()
    house = house_of(app, me, entry.party)
    paper = campaign.paper(me, house)
    scars = [f"Scar: {scar}" for it in entry.life.history for scar in it.scars]
    harm = ["Dead"] if me.status == "dead" else ailments(me)
    return h.article(class_="sheet paper")[
        h.header[
            own_token(me),
            h.div[h.h2[me.name], h.p[" · ".join(filter(None, [entry.party_name, game.title]))]],
            [h.p(class_="score")[h.b[score], " ", name] for name, score in paper.scores],
        ],
        bool(paper.rolls) and _part("What you roll", definitions(paper.rolls)),
        bool(paper.ammunition)
        and _part("Rounds fired", definitions(map(_boxes, paper.ammunition))),
        _part(
            "Wounds",
            bool(paper.wounds) and definitions(map(_boxes, paper.wounds)),
            [h.p[it] for it in (*harm, *scars)],
        ),
        _part("Notes", h.p(class_="ruled")[me.notes]),
        bool(campaign.round)
        and _part(
            "How a round goes",
            h.div(class_="crib")[
                [h.p[h.b[f"{it.title}."], " ", quoted(it.text, house)] for it in campaign.round]
            ],
        ),
    ]


@screen("sheets")
def sheets_screen(app: App) -> Node:
    entries = entries_named(app, app.view.page.get("of", "entry:"))
    entries = as_asked(entries, form := Form(app.view.page))
    return [
        top_bar("Sheets", button("Roster", "go", "roster"), labelled("printer", "Print", "print")),
        h.main(class_="page narrow")[
            controls(form.fields, "page"), [_sheet(app, entry) for entry in entries.values()]
        ],
    ]
