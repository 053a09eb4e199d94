"""What is shown when data is in danger: unreadable saves, a failed write, a second window."""

from collections import Counter
from collections.abc import Iterable

import htpy as h
from htpy import Node

from standoff.engine.words import plural
from standoff.ui.app import App, command
from standoff.ui.host import Keeping
from standoff.ui.kit.widgets import button, hint, icon, labelled, primary, row, section
from standoff.ui.shared.sending import save_file

INSTALLING: dict[Keeping, str] = {
    "ios safari": "Share → Add to Home Screen",
    "mac safari": "File → Add to Dock",
}


def last_backup(app: App) -> str:
    minutes = app.shelves.preferences.backed_up
    return f"Last backup: {app.host.date(minutes)}." if minutes else "No backup has been made yet."


def forgetful_browser(app: App) -> Node:
    how = INSTALLING.get(app.host.keeping)
    return how and hint(
        f"Safari may erase a site's data after seven days unused. To be spared, use {how}. The "
        "installed app has storage of its own: move your data with a backup, and open links with "
        "“Paste a link”."
    )


def _records(app: App, reasons: dict[str, str]) -> list[Node]:
    return [
        h.li[
            h.p[h.b[app.shelves.title(key)], ". ", why],
            row(
                labelled("download", "Download it", "rescue", key),
                labelled("trash-2", "Delete it", "discard", key),
            ),
        ]
        for key, why in reasons.items()
    ]


def waiting_for_games(games: Iterable[str]) -> str:
    """`games` has the key of each record's game."""
    said = "fight or character needs", "fights or characters need"
    counts = Counter(games).items()
    return " ".join(f"{plural(count, *said)} the game “{key}”." for key, count in counts)


def dormant_line(app: App) -> Node:
    waiting = waiting_for_games(app.shelves.dormant().values())
    return waiting and hint(waiting, " Nothing is lost: see Back up and restore.")


def dormant_list(app: App) -> Node:
    items = _records(app, {key: app.shelves.unreadable[key] for key in app.shelves.dormant()})
    kept = hint("Each is kept, goes into backups, and opens again when its game is back.")
    return items and section("Waiting for a game", kept, h.ul(class_="trouble")[items])


def unreadable_list(app: App) -> Node:
    dormant = app.shelves.dormant()
    items = _records(
        app, {key: why for key, why in app.shelves.survey().items() if key not in dormant}
    )
    kept = hint("It is kept exactly as it was, and everything else works.")
    return items and section("Stored data that will not open", kept, h.ul(class_="trouble")[items])


def unsaved_banner() -> Node:
    return h.div(class_="banner", role="alert")[
        icon("triangle-alert"),
        h.span["Not saved: storage is full. Export now, then delete old fights to make room."],
        button("Export everything", "backup"),
    ]


def other_window(app: App) -> Node:
    return h.main(class_="page empty")[
        h.h1(tabindex="-1")["Standoff is open in another window"],
        hint("Only one window writes at a time, so that neither overwrites the other."),
        app.keeper.unsaved
        and h.p["This window holds steps that are not saved. Take over to keep them."],
        primary("Take over here", "take-over"),
    ]


@command("take-over")
def take_over(app: App, name: str, value: str) -> None:
    app.claim()


@command("rescue")
def rescue(app: App, key: str, value: str) -> None:
    save_file(app, "standoff-unreadable.json", app.shelves.rescue_file(key))


@command("discard")
def discard(app: App, key: str, value: str) -> None:
    app.keeper.delete("the unreadable data", dict.fromkeys(app.shelves.raw([key])))


@command("restore")
def restore(app: App, name: str, value: str) -> None:
    if app.notices.last and app.notices.last.restore:
        app.keeper.write(app.notices.last.restore)
