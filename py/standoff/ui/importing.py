"""Opening a link, a file or pasted text: show what it holds, and ask."""

from collections.abc import Callable

import htpy as h

from standoff.engine.data import Refusal
from standoff.engine.form import Form
from standoff.engine.words import listed, plural
from standoff.library.files import check_size, from_file, from_paste, is_backup
from standoff.library.links import PLAYERS, find_link
from standoff.library.parcel import Parcel, already_here, unpacked
from standoff.library.roster import Entry
from standoff.library.store import StorageFull
from standoff.rules.registry import rules_of
from standoff.ui.app import App, Notice
from standoff.ui.backup import file_picker
from standoff.ui.controls import controls
from standoff.ui.home import fight_words
from standoff.ui.registry import COMMANDS, Dialog, command, dialog
from standoff.ui.widgets import button, hint, primary, row

MOST_LISTED = 40
STATES = {None: "new", True: "already here, the same", False: "already here, but different"}


@dialog("paste")
def paste_dialog(app: App) -> Dialog:
    box = h.textarea(id="pasted", rows=5, autocomplete="off", spellcheck="false")
    return Dialog(
        "Paste a link or a backup",
        [
            h.label(class_="field text-field")[h.span(class_="label")["Link or backup text"], box],
            row(primary("Open it", "import", data_from="pasted"), file_picker()),
        ],
    )


def _offer(app: App, read: Callable[[], Parcel]) -> None:
    try:
        parcel = read()
    except Refusal as refusal:
        raise Refusal(f"Nothing was added. {refusal}") from refusal
    app.ask("import")
    app.passing["parcel"] = parcel


@command("import")
def import_text(app: App, name: str, text: str) -> None:
    check_size(len(text))
    if not is_backup(text) and (link := find_link(text)) and link[1] == PLAYERS:
        COMMANDS["players"](app, "link", link[0])
    else:
        _offer(app, lambda: from_paste(text))


def import_file(app: App, size: int, content: bytes) -> None:
    """The browser passes no content for a file that is too big to be worth reading."""

    def read() -> Parcel:
        check_size(size)
        return from_file(content)

    app.tap(lambda: _offer(app, read))


def _choices(app: App, parcel: Parcel, form: Form) -> tuple[bool, bool]:
    update = settings = False
    if False in already_here(parcel, app.shelves).values():
        options = {False: "Keep mine, and add a copy", True: "Update mine"}
        update = form.pick("update", "Where they differ", options, False)
    if parcel.armory or parcel.preferences:
        fresh = not app.shelves.entries() and not app.shelves.heads()
        settings = form.toggle("settings", "Replace my armory and settings", fresh)
    return update, settings


def _entry_words(entry: Entry) -> str:
    return f"{rules_of(entry.who).title} {'template' if entry.template else 'character'}"


@dialog("import")
def import_dialog(app: App) -> Dialog:
    parcel: Parcel | None = app.passing.get("parcel")
    if parcel is None:  # it is not kept over a reload
        return paste_dialog(app)
    here = already_here(parcel, app.shelves)
    items = [(uid, it.who.name, _entry_words(it)) for uid, it in parcel.entries.items()]
    items += [(uid, it.fight.name, fight_words(it)) for uid, it in parcel.fights.items()]
    items.sort(key=lambda item: here.get(item[0]) is not False)
    lines = [
        h.li[h.b[name], f" {what}: {STATES[here.get(uid)]}"]
        for uid, name, what in items[:MOST_LISTED]
    ]
    _choices(app, parcel, form := Form(app.view.form))
    counts = [plural(len(parcel.entries), "roster entry", "roster entries")] * bool(parcel.entries)
    counts += [plural(len(parcel.fights), "fight")] * bool(parcel.fights)
    counts += ["settings"] * bool(parcel.armory or parcel.preferences)
    lost = plural(len(parcel.unreadable), "stored item")
    return Dialog(
        "Add this to Standoff?",
        [
            h.p[f"It holds {listed(counts) or 'nothing'}."],
            h.ul[lines] if lines else None,
            hint(f"And {len(items) - MOST_LISTED:,} more.") if len(items) > MOST_LISTED else None,
            hint(f"{lost} in it cannot be read and will be left out.")
            if parcel.unreadable
            else None,
            controls(form.fields, "field"),
        ],
        [primary("Add it", "accept"), button("Not now", "ask")],
    )


@command("accept")
def accept(app: App, name: str, value: str) -> None:
    parcel: Parcel = app.passing["parcel"]
    update, settings = _choices(app, parcel, Form(app.view.form))
    app.leave_fight()
    changes = unpacked(parcel, app.shelves, update=update, settings=settings)
    try:
        app.write(changes)
    except StorageFull as full:
        raise Refusal(f"Nothing was added: it does not fit. {full}") from full
    if app.open and app.view.fight in parcel.fights:
        app.load(app.view.fight)
    app.passing.clear()
    app.go("roster" if parcel.entries and not parcel.fights else "home")
    app.notice = app.notice or Notice("Added." if changes else "All of it was here already.")
