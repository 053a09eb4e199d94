"""Backing everything up."""

from datetime import UTC, datetime

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.library.format import to_text
from standoff.library.sharing.parcel import everything
from standoff.ui.app import App, command, screen
from standoff.ui.home.safety import dormant_list, forgetful_browser, last_backup, unreadable_list
from standoff.ui.kit.widgets import hint, icon, labelled, row, section, top_bar
from standoff.ui.shared.sending import copy_text, save_file


def file_picker() -> Node:
    # With no `accept` list, since iOS greys out files that it cannot match to one.
    box = h.input(id="file", type="file", class_="unseen", data_do="import-file")
    return h.label(class_="file")[box, icon("upload"), "Open a file"]


@screen("data")
def data_screen(app: App) -> Node:
    evicts = "may erase Standoff's storage when space runs short"
    promise = "has promised to keep Standoff's storage" if app.host.persistent else evicts
    return [
        top_bar("Back up and restore"),
        h.main(class_="page narrow")[
            unreadable_list(app),
            section(
                "Back up",
                h.p["One file holds the roster, every fight, the armory, packs and settings."],
                row(
                    labelled("download", "Download a backup", "backup", style="primary"),
                    labelled("copy", "Copy it as text", "backup", "copy"),
                ),
                hint(last_backup(app), f" This browser {promise}."),
                forgetful_browser(app),
            ),
            section(
                "Restore",
                h.p["You see what it holds before anything is added."],
                row(file_picker(), labelled("link", "Paste it", "ask", "paste")),
            ),
            dormant_list(app),
        ],
    ]


@command("backup")
def backup(app: App, how: str, value: str) -> None:
    parcel, now = everything(app.shelves), app.host.minutes()
    if app.keeper.unsaved:
        parcel = replace(
            parcel, fights={**parcel.fights, app.view.fight: app.keeper.current_save()}
        )
    # It carries its own date, so that a device restored from it knows of it.
    parcel = replace(parcel, preferences=replace(app.shelves.preferences, backed_up=now))

    def left() -> None:
        if app.lock.held and not app.keeper.unsaved:
            app.keeper.prefer(backed_up=now)
        if parcel.left_out:
            lost = " ".join(parcel.left_out[:3])
            app.notices.warn(f"The backup has all but what will not open. {lost}")

    if how == "copy":
        copy_text(app, to_text(parcel), left)
    else:
        day = datetime.fromtimestamp(now * 60, UTC).date()
        save_file(app, f"standoff-{day}.json", to_text(parcel), left)
