"""Editing, copying and healing the roster's entries."""

from functools import partial

from standoff.catalog import game_of
from standoff.engine.forms.form import Form
from standoff.engine.state.data import NOTES_LENGTH
from standoff.library.campaign.differences import differences
from standoff.library.campaign.editing import placed, set_right
from standoff.library.campaign.roster import Entry
from standoff.library.format import to_text
from standoff.library.sharing.adding import copy_of
from standoff.library.storage.shelves import entry_changes, new_uid
from standoff.library.store import ENTRY
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import primary
from standoff.ui.registry import Dialog
from standoff.ui.roster.membership import ask_party, party_called
from standoff.ui.shared import identity
from standoff.ui.shared.people import ailments
from standoff.ui.shared.subjects import entries_named


def _edited(app: App, form: Form) -> Entry:
    entry, now = app.shelves[app.view.subject], app.host.minutes()
    game, party = game_of(entry.who), entry.party
    me = identity.token(identity.name_and_role(entry.who, form), form)
    template = form.toggle("template", "Enemy template", entry.template)
    if not template and (name := ask_party(app, game, form, entry.party_name)) != entry.party_name:
        party = party_called(app, game, name)
    me = identity.notes(game.screens.sheet(me, form, app.shelves.weapons(game, party)), form)
    usual = app.shelves.ruled(game, game.fight(), party)
    me = identity.edges(me, form, game, usual)
    form.heading("Now")
    me = identity.tags(game.screens.condition(me, form), form, game, usual)
    if not form.changes:
        return entry
    return placed(set_right(entry, me, new_uid(), now), now, template=template, party=party)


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
    entry, uid = app.shelves[uid], new_uid()
    taken = {it.sheet.name for it in app.shelves.entries(game_of(entry.sheet).key).values()}
    copy = copy_of(entry, uid, taken, app.host.minutes())
    app.keeper.write({ENTRY + uid: to_text(copy)})
    app.nav.ask("entry", uid)


@command("delete-entry")
def delete(app: App, uid: str, value: str) -> None:
    app.keeper.delete(app.shelves[uid].who.name, app.shelves.removal(uid))
    app.nav.ask("")


@command("heal")
def heal(app: App, subject: str, value: str) -> None:
    """A party's dead stay dead; one of them is brought back only from their own page."""
    healed, now, uid = {}, app.host.minutes(), new_uid()
    for key, entry in entries_named(app, subject).items():
        me, dead = entry.who, entry.who.status == "dead"
        if dead and not subject.startswith("entry:"):
            continue
        well = game_of(me).aftermath.healed(me)
        words = f"{'; '.join(differences(me, well))}."[:NOTES_LENGTH]
        told = ("Brought back to life" if dead else "Healed", words[0].upper() + words[1:])
        healed[key] = set_right(entry, well, uid, now, told)
    lasting = [
        f"{it.who.name}: {'; '.join(left)}." for it in healed.values() if (left := ailments(it.who))
    ]
    said = "Healed, rested and reloaded."
    if lasting:
        said += f" What lasts stays. {' '.join(lasting)}"
    app.keeper.write_undoably(said, entry_changes(healed))
