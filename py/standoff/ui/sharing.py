"""Sharing by link, QR code, file or clipboard."""

import unicodedata
from functools import lru_cache

import htpy as h
from markupsafe import Markup
from msgspec.structs import replace

from standoff.engine.players import player_view
from standoff.library.format import to_text
from standoff.library.links import CHAT_LENGTH, PLAYERS, QR_LENGTH, SHARED, to_link
from standoff.library.parcel import Parcel
from standoff.library.report import report
from standoff.ui.app import App, Notice
from standoff.ui.registry import Dialog, command, dialog
from standoff.ui.roster import entries_named
from standoff.ui.sending import copy_text, save_file, text_box
from standoff.ui.widgets import hint, labelled, row


def _parcel(app: App) -> tuple[str, Parcel]:
    kind, _, name = app.view.subject.partition(":")
    if kind != "fight":
        entries = entries_named(app, app.view.subject)
        return name if kind == "party" else entries[name].who.name, Parcel(entries)
    save = app.current_save() if app.open and name == app.view.fight else app.shelves.load(name)
    # Undo stays behind: it would more than double the link.
    light = replace(save.with_history(save.history().added().trimmed()), left=None)
    return save.fight.name, Parcel(fights={name: light})


def _link(app: App) -> tuple[str, str]:
    """What is being shared, by name and as a link."""
    if "link" not in app.passing:
        url, subject = app.host.url, app.view.subject
        if subject == "app:":
            app.passing["link"] = "Standoff", url
        elif subject == "players:":
            app.passing["link"] = (
                "the players' view",
                to_link(url, PLAYERS, player_view(app.session)),
            )
        else:
            name, parcel = _parcel(app)
            app.passing["link"] = name, to_link(url, SHARED, parcel)
    shared: tuple[str, str] = app.passing["link"]
    return shared


@lru_cache(maxsize=1)
def _qr_code(link: str) -> Markup:
    import segno  # installed on demand

    code = segno.make_qr(link, error="l", boost_error=False, mask=0 if len(link) > 500 else None)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


@dialog("share")
def share_dialog(app: App) -> Dialog:
    name, link = _link(app)
    as_file = app.view.subject not in ("app:", "players:")
    instead = " Send a file instead." if as_file else ""
    fits, qr = len(link.encode()) <= QR_LENGTH, app.passing.get("qr")
    return Dialog(
        f"Share {name}",
        [
            text_box(f"Link, {len(link):,} characters", link, 3),
            row(
                labelled("copy", "Copy the link", "share", "copy", style="primary"),
                labelled("share-2", "Send…", "share", "sheet") if app.host.can_share else None,
                labelled("qr-code", "QR code", "share", "qr", off=not fits),
                labelled("download", "Save as a file", "share", "file") if as_file else None,
            ),
            None if fits else hint("It is too big for a QR code.", instead),
            len(link) > CHAT_LENGTH and hint("It is too long for some chat messages.", instead),
            qr == "loading" and h.p(role="status")["Making the QR code…"],
            qr == "ready" and h.div(class_="qr", role="img", aria_label="QR code")[_qr_code(link)],
            app.view.subject == "players:"
            and hint("It shows the fight as it is now, without secrets."),
            app.view.subject.startswith("fight:")
            and hint("It holds the referee's secrets. For players, use the player screen's link."),
        ],
    )


def _file_name(name: str, ending: str) -> str:
    # Letters, marks and numbers: in many scripts the vowels are marks.
    kept = "".join(it if unicodedata.category(it)[0] in "LMN" else " " for it in name)
    return ("-".join(kept.split()) or "standoff") + ending


async def _load_qr(app: App) -> None:
    try:
        await app.host.install("segno")
    except Exception:
        app.passing.pop("qr", None)
        app.notice = Notice("The QR code maker could not be loaded. The link still works.", True)
    else:
        if "qr" in app.passing:
            app.passing["qr"] = "ready"


@command("share")
def share(app: App, how: str, value: str) -> None:
    name, link = _link(app)
    if how == "copy":
        copy_text(app, link)
    elif how == "sheet":
        app.host.share(name, link)
    elif how == "file":
        save_file(app, _file_name(name, ".json"), to_text(_parcel(app)[1]))
    else:
        app.passing["qr"] = "loading"
        app.host.spawn(_load_qr(app))


@dialog("report")
def report_dialog(app: App) -> Dialog:
    return Dialog(
        "Play report",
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
