"""Sharing by link, QR code, file or clipboard."""

import unicodedata
from functools import partial

from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.library.campaign.abridging import to_fit, without_fights_names, without_history
from standoff.library.campaign.roster import Entry
from standoff.library.fights.drawing import brought_up_to_date, identified_in
from standoff.library.fights.report import report
from standoff.library.format import to_text
from standoff.library.sharing.links import CHAT_LENGTH, PLAYERS, QR_LENGTH, SHARED, to_link
from standoff.library.sharing.parcel import Parcel
from standoff.packs.files import write_pack
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.kit.qr import qr_code
from standoff.ui.kit.widgets import hint, labelled, row
from standoff.ui.registry import Dialog
from standoff.ui.shared.sending import copy_text, save_file, text_box
from standoff.ui.shared.subjects import as_asked, entries_named, title_of


def _with_their_packs(app: App, entries: dict[str, Entry]) -> Parcel:
    wanted = {it.party.pack for it in entries.values() if it.party}
    packs = {uid: it for uid, it in app.shelves.packs().items() if uid in wanted}
    return Parcel(entries, packs=packs)


def _fits_a_chat(app: App, entries: dict[str, Entry]) -> bool:
    return len(to_link(app.host.url, SHARED, _with_their_packs(app, entries))) <= CHAT_LENGTH


def _parcel(app: App, form: Form, as_link: bool = False) -> tuple[str, Parcel]:
    kind, _, name = app.view.subject.partition(":")
    if kind == "pack":
        pack = app.shelves.packs()[name]
        return pack.name, Parcel(packs={name: pack})
    if kind != "fight":
        entries = as_asked(entries_named(app, app.view.subject), form)
        # Its words soon outgrow a chat message.
        told = any(it.text for entry in entries.values() for it in entry.chapters)
        if not (told and form.toggle("history", "Include their history")):
            entries = {uid: without_history(it) for uid, it in entries.items()}
            if as_link:
                entries = to_fit(entries, partial(_fits_a_chat, app))
        elif not form.toggle("titles", "Include the referee's names for the fights"):
            entries = {uid: without_fights_names(it) for uid, it in entries.items()}
        return title_of(app, app.view.subject), _with_their_packs(app, entries)
    is_open = app.open and name == app.view.fight
    save = app.keeper.current_save() if is_open else app.shelves.load(name)
    if save.fight.phase == "setup":
        today = brought_up_to_date(identified_in(name, save.fight), name, app.shelves).fight
        save = replace(save, fight=today)
    return save.fight.name, Parcel(fights={name: save.for_sharing()})


def _link(app: App, form: Form) -> tuple[str, str]:
    """What is being shared, by name and as a link."""
    url, subject = app.host.url, app.view.subject
    if subject == "app:":
        return "Standoff", url
    if subject == "players:":
        return "the players' view", to_link(url, PLAYERS, app.match.view())
    name, parcel = _parcel(app, form, as_link=True)
    return name, to_link(url, SHARED, parcel)


@dialog("share")
def share_dialog(app: App) -> Dialog:
    name, link = _link(app, form := Form(app.view.form))
    as_file = app.view.subject not in ("app:", "players:")
    instead = " Send a file instead." if as_file else ""
    fits = len(link.encode()) <= QR_LENGTH
    return Dialog(
        f"Share {name}",
        [
            bool(form.fields) and controls(form.fields, "field"),
            text_box(f"Link, {len(link):,} characters", link, 3),
            row(
                labelled("copy", "Copy the link", "share", "copy", style="primary"),
                labelled("share-2", "Send…", "share", "sheet") if app.host.can_share else None,
                labelled("qr-code", "QR code", "field", "qr", 1, off=not fits),
                labelled("download", "Save as a file", "share", "file") if as_file else None,
            ),
            None if fits else hint("It is too big for a QR code.", instead),
            len(link) > CHAT_LENGTH and hint("It is too long for some chat messages.", instead),
            fits and "qr" in app.view.form and qr_code(link),
            app.view.subject == "players:"
            and hint("It shows the fight as it is now, without secrets."),
            app.view.subject.startswith("fight:")
            and hint("It holds the referee's secrets. For players, see Players' devices."),
        ],
    )


def _file_name(name: str, ending: str) -> str:
    # Letters, marks and numbers: in many scripts the vowels are marks.
    kept = "".join(it if unicodedata.category(it)[0] in "LMN" else " " for it in name)
    return ("-".join(kept.split()) or "standoff") + ending


@command("share")
def share(app: App, how: str, value: str) -> None:
    name, link = _link(app, Form(app.view.form))
    if how == "copy":
        copy_text(app, link)
    elif how == "sheet":
        app.host.share(name, link)
    elif app.view.subject.startswith("pack:"):
        ((uid, pack),) = _parcel(app, Form())[1].packs.items()
        save_file(app, _file_name(name, ".toml"), write_pack(replace(pack, id=uid)))
    else:
        save_file(app, _file_name(name, ".json"), to_text(_parcel(app, Form(app.view.form))[1]))


@dialog("report")
def report_dialog(app: App) -> Dialog:
    return Dialog(
        "The full log",
        [
            text_box("Markdown", report(app.session), 12),
            row(
                labelled("copy", "Copy", "report", "copy", style="primary"),
                labelled("download", "Save as a file", "report"),
            ),
        ],
    )


@command("report")
def export_report(app: App, how: str, value: str) -> None:
    if how == "copy":
        copy_text(app, report(app.session))
    else:
        save_file(app, _file_name(app.fight.name, ".md"), report(app.session))
