"""Whom a dialog is about: "entry:<id>" or "party:<id>"."""

from standoff.engine.forms.form import Form
from standoff.engine.state.data import Refusal
from standoff.library.campaign.abridging import without_notes
from standoff.library.campaign.parties import Muster, musters
from standoff.library.campaign.roster import Entry
from standoff.ui.app import App


def muster_of(app: App, party: str) -> Muster:
    muster = musters(app.shelves.entries()).get(party)
    if muster is None:
        raise Refusal("That party has no members any more.")
    return muster


def entries_named(app: App, subject: str) -> dict[str, Entry]:
    kind, _, uid = subject.partition(":")
    if kind == "party":
        return muster_of(app, uid).members
    entry = app.shelves.entry(uid)
    return {uid: entry} if entry else {}


def title_of(app: App, subject: str) -> str:
    kind, _, uid = subject.partition(":")
    return muster_of(app, uid).party.name if kind == "party" else app.shelves[uid].who.name


def as_asked(entries: dict[str, Entry], form: Form) -> dict[str, Entry]:
    """For a link or a sheet that players will read, the referee's notes go only if asked for."""
    noted = any(entry.who.notes for entry in entries.values())
    if noted and form.toggle("notes", "Include the referee's notes"):
        return entries
    return {uid: without_notes(it) for uid, it in entries.items()}
