"""Editing, copying and healing the roster's entries."""

from functools import partial

from msgspec.structs import replace

from standoff.engine.form import Form
from standoff.library.adding import copy_of
from standoff.library.format import to_text
from standoff.library.roster import Entry
from standoff.library.shelves import ENTRY, new_uid
from standoff.rules.registry import rules_of
from standoff.ui.app import App
from standoff.ui.campaign import identity
from standoff.ui.campaign.roster import entries_named
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import primary
from standoff.ui.registry import Dialog, command, dialog


def _edited(app: App, form: Form) -> Entry:
    roster = app.shelves.roster()
    entry = roster[app.view.subject]
    rules, party = rules_of(entry.who), entry.party
    me = identity.token(identity.name_and_role(entry.who, form), form)
    template = form.toggle("template", "Enemy template", entry.template)
    if not template:
        parties = sorted({it.party for it in roster.values()})[:12]
        party = form.text("party", "Party", party, suggestions=parties)
    me = identity.notes(rules.sheet(me, form, app.shelves.weapons), form)
    form.heading("Now")
    return replace(entry, who=rules.condition(me, form), template=template, party=party)


@dialog("entry")
def entry_dialog(app: App) -> Dialog:
    entry = _edited(app, form := Form(app.view.form))
    return Dialog(entry.who.name, controls(form.fields, "entry"), primary("Done", "ask"))


@command("entry")
def change(app: App, name: str, value: str) -> None:
    form, entry = app.nav.fill("form", name, value, partial(_edited, app))
    app.keeper.write_edit(ENTRY + app.view.subject, entry, form)


@command("duplicate")
def duplicate(app: App, uid: str, value: str) -> None:
    copy = replace(copy_of(app.shelves.roster()[uid]), history=())
    app.keeper.write({ENTRY + (uid := new_uid()): to_text(copy)})
    app.nav.ask("entry", uid)


@command("delete-entry")
def delete(app: App, uid: str, value: str) -> None:
    app.keeper.delete(app.shelves.roster()[uid].who.name, app.shelves.removal(uid))
    app.nav.ask("")


@command("heal")
def heal(app: App, subject: str, value: str) -> None:
    """A party's dead stay dead; one of them is brought back only from their own sheet."""
    changes = {
        ENTRY + uid: to_text(replace(entry, who=rules_of(entry.who).healed(entry.who)))
        for uid, entry in entries_named(app, subject).items()
        if entry.who.status != "dead" or subject.startswith("entry:")
    }
    app.keeper.write_undoably("Healed, rested and reloaded.", changes)
