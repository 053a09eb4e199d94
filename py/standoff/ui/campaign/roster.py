"""The roster screen."""

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine.form import Form
from standoff.engine.words import plural
from standoff.library.roster import Entry
from standoff.rules.registry import RULE_SETS, rules_of
from standoff.ui.app import App
from standoff.ui.campaign.care import care_buttons
from standoff.ui.campaign.people import ailments, in_brief
from standoff.ui.campaign.reference import rule_set_filter
from standoff.ui.kit.widgets import button, hint, labelled, row, search_box, tool, top_bar
from standoff.ui.registry import screen

PAGE = 60


def entries_named(app: App, subject: str) -> dict[str, Entry]:
    """The entries that "entry:<id>" or "party:<name>" stands for."""
    kind, _, name = subject.partition(":")
    return {
        uid: entry
        for uid, entry in app.shelves.roster().items()
        if (uid == name if kind == "entry" else entry.party == name and not entry.template)
    }


def as_asked(entries: dict[str, Entry], form: Form) -> dict[str, Entry]:
    """For a link or a sheet that players will read, the referee's notes go only if asked for."""
    noted = any(entry.who.notes for entry in entries.values())
    if not noted or form.toggle("notes", "Include the referee's notes"):
        return entries
    return {uid: replace(it, who=replace(it.who, notes="")) for uid, it in entries.items()}


def _item(app: App, uid: str, entry: Entry, mixed: bool) -> Node:
    name, troubles = entry.who.name, [h.small(class_="ailment")[it] for it in ailments(entry.who)]
    game = mixed and [" ", h.small[rules_of(entry.who).title]]
    about = in_brief(entry.who, game, [[" ", it] for it in troubles])
    tools = [
        tool("copy", f"Duplicate {name}", "duplicate", uid),
        tool("share-2", f"Share {name}", "ask", "share", f"entry:{uid}"),
        tool("trash-2", f"Delete {name}", "delete-entry", uid),
    ]
    return h.li(id=f"entry-{uid}")[
        button(about, "ask", "entry" if entry.template else "character", uid, style="item person"),
        tools if entry.template else row(care_buttons(app, uid, entry)),
    ]


def _group(entry: Entry) -> tuple[int, str]:
    if entry.template:
        return 2, f"Enemies for {rules_of(entry.who).title}"
    return (0, entry.party) if entry.party else (1, "In no party")


def _party_tools(party: str) -> Node:
    return [
        labelled(
            "calendar-days", "Time passes", "ask", "days", f"party:{party}",
            aria_label=f"Time passes for {party}",
        ),
        tool("heart-pulse", f"Heal {party}", "heal", f"party:{party}"),
        tool("printer", f"Print {party}", "sheets", f"party:{party}"),
        tool("share-2", f"Share {party}", "ask", "share", f"party:{party}"),
    ]  # fmt: skip


@screen("roster")
def roster_screen(app: App) -> Node:
    page, roster = app.view.page, app.shelves.roster()
    query, only, most = page.get("query", ""), page.get("rules", ""), int(page.get("most", PAGE))
    found = sorted(
        (_group(entry), entry.who.name.casefold(), uid)
        for uid, entry in roster.items()
        if only in ("", rules_of(entry.who).key) and entry.matches(query)
    )
    games: dict[tuple[int, str], set[type]] = {}
    for group, _, uid in found:
        games.setdefault(group, set()).add(type(roster[uid].who))
    groups: dict[tuple[int, str], list[Node]] = {}
    for group, _, uid in found[:most]:
        groups.setdefault(group, []).append(
            _item(app, uid, roster[uid], mixed=len(games[group]) > 1)
        )
    new = [
        labelled("user-plus", f"New character: {rules.title}", "new-entry", key)
        for key, rules in RULE_SETS.items()
        if only in ("", key)
    ]
    nobody = all(entry.template for entry in roster.values())
    return [
        top_bar("Roster", labelled("link", "Paste a link", "ask", "paste")),
        h.main(class_="page")[
            row(search_box("Search the roster", "page", query), rule_set_filter(only)),
            row(new),
            nobody and hint("No characters yet. Make one, or paste a link that a player sent."),
            not found and hint("Nobody matches. Try fewer words."),
            [
                h.section(class_="block")[
                    h.div(class_="rows-head")[h.h2[title], None if rank else _party_tools(title)],
                    h.ul(class_="items two")[items],
                ]
                for (rank, title), items in groups.items()
            ],
            len(found) > most
            and button(
                f"Show more of {plural(len(found), 'entry', 'entries')}",
                "page",
                "most",
                most + PAGE,
            ),
        ],
    ]
