"""The roster screen: the characters in their parties, or one game's enemy templates."""

import htpy as h
from htpy import Node

from standoff.catalog import GAMES, game_of
from standoff.engine.words import plural
from standoff.library.campaign.parties import Muster, date_of, date_words, musters
from standoff.library.campaign.roster import Entry
from standoff.ui.app import App, screen
from standoff.ui.kit.widgets import button, hint, labelled, row, search_box, tool, top_bar
from standoff.ui.roster.care import care_buttons
from standoff.ui.shared.people import ailments, house_of, in_brief

PAGE = 60
ENEMIES = "enemies"
"""The page's key for the game whose templates are shown."""


def _item(app: App, uid: str, entry: Entry) -> Node:
    name, troubles = entry.who.name, [h.small(class_="ailment")[it] for it in ailments(entry.who)]
    loner = not (entry.party or entry.template)
    marks = [game_of(entry.who).title] if loner else []
    if pack := app.shelves.pack_with(uid):
        marks.append(app.shelves.packs()[pack].name)
    if entry.sits_out:
        marks.append("Sitting out")
    about = in_brief(
        entry.who,
        house_of(app, entry.who, entry.party),
        [[" ", h.small[it]] for it in marks],
        [[" ", it] for it in troubles],
    )
    tools = [
        tool("copy", f"Duplicate {name}", "duplicate", uid),
        tool("share-2", f"Share {name}", "ask", "share", f"entry:{uid}"),
        tool("trash-2", f"Delete {name}", "delete-entry", uid),
    ]
    return h.li(id=f"entry-{uid}")[
        button(about, "ask", "entry" if entry.template else "character", uid, style="item person"),
        tools if entry.template else row(care_buttons(app, uid, entry)),
    ]


def _party_head(muster: Muster, date: int) -> Node:
    name, subject = muster.party.name, f"party:{muster.party.id}"
    return [
        h.h2[name, " ", h.small[f"{muster.game.title} · {date_words(date)}"]],
        labelled(
            "calendar-days", "Time passes", "ask", "days", subject,
            aria_label=f"Time passes for {name}",
        ),
        labelled("users", "Party", "ask", "party", muster.party.id, aria_label=f"The party {name}"),
        tool("share-2", f"Share {name}", "ask", "share", subject),
    ]  # fmt: skip


def _groups(found: dict[str, Entry], enemies_of: str) -> list[tuple[Muster | str, list[str]]]:
    """Each party or title, with who is under it."""
    by_name = dict(sorted(found.items(), key=lambda it: (it[1].who.name.casefold(), it[0])))
    if enemies_of:
        return [(f"Enemies for {GAMES[enemies_of].title}", list(by_name))]
    groups: list[tuple[Muster | str, list[str]]] = [
        (it, list(it.members)) for it in musters(by_name).values()
    ]
    return [*groups, ("In no party", [uid for uid, it in by_name.items() if not it.party])]


def _sections(app: App, found: dict[str, Entry], enemies_of: str, most: int) -> list[Node]:
    sections, everyone = list[Node](), app.shelves.entries()
    for under, uids in _groups(found, enemies_of):
        if not (shown := uids[:most]):
            continue
        most -= len(shown)
        if isinstance(under, str):
            head: Node = h.h2[under]
        else:
            head = _party_head(under, date_of(under.party.id, everyone))
        items = [_item(app, uid, found[uid]) for uid in shown]
        sections.append(
            h.section(class_="block")[
                h.div(class_="rows-head")[head], h.ul(class_="items two")[items]
            ]
        )
    return sections


def _shelves(enemies_of: str) -> Node:
    titles = {"": "Characters"} | {key: f"Enemies: {it}" for key, it in GAMES.titles().items()}
    return [
        button(title, "page", ENEMIES, key, style="chip", pressed=key == enemies_of)
        for key, title in titles.items()
    ]


@screen("roster")
def roster_screen(app: App) -> Node:
    page = app.view.page
    query, enemies_of, most = (
        page.get("query", ""),
        page.get(ENEMIES, ""),
        int(page.get("most", PAGE)),
    )
    entries = app.shelves.roster(GAMES[enemies_of]) if enemies_of else app.shelves.entries()
    shelf = {uid: it for uid, it in entries.items() if it.template == bool(enemies_of)}
    found = {uid: entry for uid, entry in shelf.items() if entry.matches(query)}
    new = [
        labelled("user-plus", f"New character: {title}", "new-entry", key)
        for key, title in GAMES.titles().items()
    ]
    nobody = "No characters yet. Make one, or paste a link that a player sent."
    more = f"Show more of {plural(len(found), 'entry', 'entries')}"
    return [
        top_bar("Roster", labelled("link", "Paste a link", "ask", "paste")),
        h.main(class_="page")[
            row(_shelves(enemies_of)),
            bool(shelf) and row(search_box("Search the roster", "page", query)),
            not (shelf or enemies_of) and hint(nobody),
            bool(shelf) and not found and hint("Nobody matches. Try fewer words."),
            _sections(app, found, enemies_of, most),
            len(found) > most and button(more, "page", "most", most + PAGE),
            not enemies_of and row(new),
        ],
    ]
