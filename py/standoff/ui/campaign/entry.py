"""Editing, copying, healing and printing the roster's entries."""

from functools import partial

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine.form import Form
from standoff.engine.players import written_sheet
from standoff.library.adding import copy_of
from standoff.library.format import to_text
from standoff.library.roster import Entry
from standoff.library.shelves import ENTRY, new_uid
from standoff.rules.registry import RULE_SETS, rules_of
from standoff.ui.app import App
from standoff.ui.campaign import identity
from standoff.ui.campaign.roster import as_asked, entries_named
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, definitions, labelled, row, top_bar
from standoff.ui.registry import Dialog, command, dialog, screen


def _edited(app: App, form: Form) -> Entry:
    roster = app.shelves.roster()
    entry = roster[app.view.subject]
    rules, party = rules_of(entry.who), entry.party
    me = identity.name_and_role(entry.who, form)
    template = form.toggle("template", "Enemy template", entry.template)
    if not template:
        parties = sorted({it.party for it in roster.values()})[:12]
        party = form.text("party", "Party", party, suggestions=parties)
    me = identity.notes(rules.sheet(me, form, app.shelves.weapons), form)
    form.heading("Now")
    return Entry(rules.condition(me, form), template, party)


@dialog("entry")
def entry_dialog(app: App) -> Dialog:
    entry, subject = _edited(app, form := Form(app.view.form)), f"entry:{app.view.subject}"
    return Dialog(
        entry.who.name,
        [
            controls(form.fields, "entry"),
            h.hr,
            row(
                labelled("heart-pulse", "Heal", "heal", subject),
                labelled("printer", "Print", "sheets", subject),
                labelled("share-2", "Share", "ask", "share", subject),
                button("Done", "ask", style="primary"),
            ),
        ],
    )


@command("entry")
def change(app: App, name: str, value: str) -> None:
    form, entry = app.nav.fill("form", name, value, partial(_edited, app))
    app.keeper.write_edit(ENTRY + app.view.subject, entry, form)


def _created(app: App, entry: Entry) -> None:
    app.keeper.write({ENTRY + (uid := new_uid()): to_text(entry)})
    app.nav.ask("entry", uid)


@command("new-entry")
def new_entry(app: App, key: str, value: str) -> None:
    _created(app, Entry(identity.stranger(RULE_SETS[key], "pc", app.shelves.weapons)))


@command("duplicate")
def duplicate(app: App, uid: str, value: str) -> None:
    _created(app, copy_of(app.shelves.roster()[uid]))


@command("delete-entry")
def delete(app: App, uid: str, value: str) -> None:
    app.keeper.delete(app.shelves.roster()[uid].who.name, app.shelves.removal(uid))


@command("heal")
def heal(app: App, subject: str, value: str) -> None:
    """A party's dead stay dead; one of them is brought back only from their own sheet."""
    changes = {
        ENTRY + uid: to_text(replace(entry, who=rules_of(entry.who).healed(entry.who)))
        for uid, entry in entries_named(app, subject).items()
        if entry.who.status != "dead" or subject.startswith("entry:")
    }
    app.keeper.write_undoably("Healed, rested and reloaded.", changes)


@command("sheets")
def show_sheets(app: App, subject: str, value: str) -> None:
    app.nav.go("sheets")
    app.nav.show(page={"of": subject})


def _sheet(entry: Entry) -> Node:
    me, rules = entry.who, rules_of(entry.who)
    fate = rules.fate(rules.fight(), me)
    health = f"{fate.harm}; {fate.words}" if fate.words else fate.harm
    lines = [*written_sheet(rules, me), ("Health", health), ("Notes", me.notes)]
    return h.article(class_="sheet")[
        h.h2[me.name],
        h.p[" · ".join(filter(None, [rules.title, identity.ROLES[me.role], entry.party]))],
        definitions(lines),
    ]


@screen("sheets")
def sheets_screen(app: App) -> Node:
    entries = entries_named(app, app.view.page.get("of", "entry:"))
    entries = as_asked(entries, form := Form(app.view.page))
    return [
        top_bar("Sheets", button("Roster", "go", "roster"), labelled("printer", "Print", "print")),
        h.main(class_="page narrow")[
            controls(form.fields, "page"), [_sheet(entry) for entry in entries.values()]
        ],
    ]


@command("print")
def print_sheets(app: App, name: str, value: str) -> None:
    app.host.print()
