"""A party's own page: its name, its era, its date and who is coming."""

from functools import partial

import htpy as h
from htpy import Node

from standoff.engine.forms.form import Form
from standoff.library.campaign.editing import placed
from standoff.library.campaign.parties import date_of, date_words, party_named
from standoff.library.campaign.roster import Entry
from standoff.library.preferences import ERAS
from standoff.library.storage.packs import BOOK
from standoff.library.storage.shelves import entry_changes
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import labelled, primary, row
from standoff.ui.registry import Dialog
from standoff.ui.roster.days import time_buttons
from standoff.ui.shared.subjects import muster_of


def _edited(app: App, form: Form) -> dict[str, Entry]:
    muster, now = muster_of(app, app.view.subject), app.host.minutes()
    party, members = muster.party, muster.members

    def taken(name: str) -> str:
        other = party_named(app.shelves.entries(), muster.game, name)
        return "Another party has that name." if other and other.id != party.id else ""

    name = form.text("name", "Name", party.name, required=True, flaw=taken)
    era = form.pick("era", "Guns up to", ERAS, party.era or app.shelves.preferences.era)
    packs = {
        uid: it.pack.name for uid, it in app.shelves.packs_for(muster.game).items() if it.pack.game
    }
    pack = party.pack
    if packs or pack:
        options = {"": "As any new fight", BOOK: "The book"} | packs
        options.setdefault(pack, "A pack that is not on this device")
        pack = form.pick("pack", "Plays by", options, pack)
    if form.changes:
        members = muster.edited(now, name=name, era=era, pack=pack)
    form.heading("Who comes to the next fight")
    for uid, entry in sorted(members.items(), key=lambda it: it[1].who.name.casefold()):
        if entry.who.status != "dead":
            comes = form.toggle(f"comes-{uid}", entry.who.name, not entry.sits_out)
            members[uid] = placed(entry, now, sits_out=not comes)
    return members


@dialog("party")
def party_dialog(app: App) -> Dialog:
    muster, subject = muster_of(app, app.view.subject), f"party:{app.view.subject}"
    _edited(app, form := Form(app.view.form))
    date = date_words(date_of(muster.party.id, app.shelves.entries()))
    body: Node = [
        h.p[muster.game.title, " · ", h.b[date]],
        row(time_buttons(app, subject)),
        controls(form.fields, "party"),
        h.hr,
        row(
            labelled("heart-pulse", "Heal everyone", "heal", subject),
            labelled("printer", "Print their sheets", "sheets", subject),
        ),
    ]
    return Dialog(muster.party.name, body, primary("Done", "ask"))


@command("party")
def change(app: App, name: str, value: str) -> None:
    form, members = app.nav.fill("form", name, value, partial(_edited, app))
    if form.changes:
        app.keeper.write(entry_changes(members))
