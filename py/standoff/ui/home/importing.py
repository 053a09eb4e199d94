"""Opening a link, a file or pasted text: show what it holds, and ask."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.catalog import GAMES, game_of
from standoff.engine.forms.form import Form
from standoff.engine.house.pack import Pack
from standoff.engine.state.data import Refusal
from standoff.engine.words import listed, plural
from standoff.library.campaign.differences import differences
from standoff.library.campaign.editing import joined
from standoff.library.campaign.parties import date_of, date_words, musters
from standoff.library.campaign.roster import Entry
from standoff.library.fights.homecoming import without_hearsay
from standoff.library.preferences import Preferences
from standoff.library.sharing.adding import (
    Choices,
    Clash,
    already_here,
    keeps_my_packs,
    settings_differ,
    unpacked,
)
from standoff.library.sharing.dormant import head_of
from standoff.library.sharing.files import check_size, contents, is_backup, text_of
from standoff.library.sharing.fitting import Fit, fitted
from standoff.library.sharing.links import Link, find_link
from standoff.library.sharing.pairing import is_invitation
from standoff.library.sharing.parcel import Parcel
from standoff.library.storage.glimpses import game_in
from standoff.library.storage.packs import opened
from standoff.library.storage.saves import Save
from standoff.library.storage.shelves import PREFERENCES
from standoff.library.store import StorageFull
from standoff.packs.describing import what_it_changes
from standoff.ui.app import COMMANDS, App, command, dialog
from standoff.ui.home.backup import file_picker
from standoff.ui.home.safety import waiting_for_games
from standoff.ui.home.screen import fight_words
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, hint, primary, row
from standoff.ui.registry import Dialog

MOST_LISTED = 40
STATES = {None: "new", True: "already here, the same", False: "already here, but different"}
CLASHES: dict[Clash, str] = {
    "update": "Update mine",
    "copy": "Keep mine, and add a copy",
    "replace": "Replace mine",
}
CLASH_NOTES: dict[Clash, str] = {
    "copy": "Copies of characters go in a party of their own.",
    "update": "Nothing is lost: characters get all that has happened to either copy, and the "
    "latest edits. A fight that was played differently comes as a copy.",
    "replace": "Your wounds, notes and history go too.",
}
PACK_NOTES: dict[Clash, str] = {
    "copy": "You will have both.",
    "update": "It takes the place of yours. Fights that have begun keep their rules.",
    "replace": "It takes the place of yours. Fights that have begun keep their rules.",
}


class Offered(NamedTuple):
    fit: Fit
    here: dict[str, bool]
    """The ids that are stored too, each with whether the two are the same."""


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


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"Nothing was added. {refusal}") from refusal


@command("import")
def import_text(app: App, name: str, text: str) -> None:
    if is_invitation(text) and not is_backup(text) and not find_link(text):
        COMMANDS["join"](app, "", text)
        return
    with _reading():
        found = contents(text)
    if isinstance(found, Link):
        COMMANDS["players"](app, "link", found.fragment)
        return
    entries = {uid: without_hearsay(it, app.shelves) for uid, it in found.entries.items()}
    fit = fitted(replace(found, entries=entries), app.shelves)
    app.nav.ask("import", held=Offered(fit, already_here(fit.parcel, app.shelves)))


def import_file(app: App, size: int, content: bytes) -> None:
    """The browser passes no content for a file that is too big to be worth reading."""

    def open_it() -> None:
        with _reading():
            check_size(size)
            text = text_of(content)
        import_text(app, "", text)

    app.tap(open_it)


def _which(app: App, save: Save) -> list[str]:
    """What tells apart the fights of one name."""
    marks = [f"Run {save.fight.tale.run}"] if save.fight.tale.run else []
    if save.saved:
        marks.append(app.host.date(save.saved))
    return marks


def _choices(app: App, offered: Offered, form: Form) -> Choices:
    (parcel, tight, too_big), choices = offered.fit, Choices()
    if False in offered.here.values():
        choices = Choices(form.pick("update", "Where they differ", CLASHES, choices.clash))
        form.note((PACK_NOTES if parcel.only_packs else CLASH_NOTES)[choices.clash])
    # A backup's settings say which pack is played by.
    ruling = {
        uid: it for uid, it in parcel.packs.items() if it.has_rules and not parcel.preferences
    }
    for uid, pack in ruling.items():
        if form.toggle(f"use-{uid}", f"New fights play by {pack.name}", value=parcel.only_packs):
            choices = choices._replace(ruling=(*choices.ruling, uid))
    mine = app.shelves.preferences
    if parcel.preferences and settings_differ(mine, parcel.preferences):
        untouched = not settings_differ(mine, Preferences())
        choices = choices._replace(
            settings=form.toggle("settings", "Replace my settings", untouched)
        )
    if tight:
        form.note("Not all of it fits here. Its fights come without undo; choose which to take.")
        without = []
        for uid, save in parcel.fights.items():
            which = " · ".join(_which(app, save))
            if not form.toggle(uid, save.fight.name, value=uid not in too_big, hint=which):
                without.append(uid)
        choices = choices._replace(without=without)
    return choices


def _entry_line(app: App, uid: str, entry: Entry, same: bool | None, clash: Clash) -> Node:
    what = f"{game_of(entry.who).title} {'template' if entry.template else 'character'}"
    changes, state = [], STATES[same]
    if same is False and (mine := app.shelves.entry(uid)):
        theirs = joined(mine, entry) if clash == "update" else entry
        changes = differences(mine.who, theirs.who)
        if mine.party_name != theirs.party_name:
            changes.append(f"Party: {mine.party_name or 'none'} → {theirs.party_name or 'none'}")
        if clash == "update" and theirs == mine:
            state = "already here, and yours is the newer"
        elif clash == "update" and not changes:
            changes = ["only their history changes"]
    return h.li[h.b[entry.who.name], f" {what}: {state}", changes and hint("; ".join(changes))]


def _contents(app: App, offered: Offered, clash: Clash) -> Node:
    parcel, here = offered.fit.parcel, offered.here
    uids = sorted([*parcel.entries, *parcel.fights], key=lambda uid: here.get(uid) is not False)

    def line(uid: str) -> Node:
        if save := parcel.fights.get(uid):
            about = " · ".join([fight_words(save), *_which(app, save)])
            return h.li[h.b[save.fight.name], f" {about}: {STATES[here.get(uid)]}"]
        return _entry_line(app, uid, parcel.entries[uid], here.get(uid), clash)

    return [
        uids and h.ul[[line(uid) for uid in uids[:MOST_LISTED]]],
        len(uids) > MOST_LISTED and hint(f"And {len(uids) - MOST_LISTED:,} more."),
    ]


def _pack_lines(pack: Pack) -> list[str]:
    return what_it_changes(opened(pack)) if pack.game in ("", *GAMES.titles()) else []


def _what_goes(app: App, uid: str, lines: list[str]) -> Node:
    mine = app.shelves.pack(uid)
    lost = [it for it in what_it_changes(mine) if it not in lines] if mine else []
    return lost and [h.p["Yours now has this, which will go:"], h.ul[[h.li[it] for it in lost]]]


def _packs(app: App, offered: Offered, clash: Clash) -> Node:
    both = keeps_my_packs(offered.fit.parcel, clash)
    fate = ". Yours stays, and this comes as a copy" if both else ", and takes the place of yours"

    def preview(uid: str, pack: Pack) -> Node:
        lines = _pack_lines(pack)
        game, state = GAMES.titles().get(pack.game, pack.game or "any game"), offered.here.get(uid)
        return h.section[
            h.h3[pack.name],
            h.p[f"A pack for {game}: {STATES[state]}", state is False and fate, "."],
            pack.about and h.p(class_="notes")[pack.about],
            h.ul[[h.li[it] for it in lines]],
            state is False and not both and _what_goes(app, uid, lines),
        ]

    return [preview(uid, pack) for uid, pack in offered.fit.parcel.packs.items()]


def _dates(app: App, parcel: Parcel) -> Node:
    mine = app.shelves.entries()
    return [
        h.p[f"{it.party.name} moves on to {date_words(date)}."]
        for uid, it in musters(mine).items()
        if (date := date_of(uid, parcel.entries)) > date_of(uid, mine)
    ]


def _holdings(parcel: Parcel) -> str:
    things = (
        parcel.entries and plural(len(parcel.entries), "roster entry", "roster entries"),
        parcel.fights and plural(len(parcel.fights), "fight"),
        parcel.packs and plural(len(parcel.packs), "pack"),
        parcel.armory and "an armory, whose weapons join yours",
        parcel.preferences and "settings",
        parcel.dormant and "some things of a game that is not here",
    )
    return listed(str(thing) for thing in things if thing) or "nothing"


def _dormant(app: App, parcel: Parcel) -> Node:
    heads = {key: text for key, text in parcel.dormant.items() if head_of(key) == key}
    if not heads:
        return None
    differing = [key for key, text in heads.items() if app.store.get(key) not in (None, text)]
    return [
        h.p[waiting_for_games(map(game_in, heads.values())), " Each is kept until it is here."],
        bool(differing)
        and hint(
            f"You have your own copy of {len(differing):,} of them, which stays as it is. "
            "Keep this backup, and restore it again when the game is here."
        ),
    ]


def _left_out(parcel: Parcel) -> Node:
    # Format 1 did not name what it could not read.
    names = parcel.left_out or tuple(parcel.unreadable)
    return names and [
        h.h3[f"{plural(len(names), 'item')} cannot be read, and will be left out"],
        h.ul(class_="trouble")[[h.li[name[:300]] for name in names[:MOST_LISTED]]],
    ]


@dialog("import")
def import_dialog(app: App) -> Dialog:
    offered = app.nav.holding(Offered)
    if offered is None:  # it is not kept over a reload
        return paste_dialog(app)
    choices = _choices(app, offered, form := Form(app.view.form))
    return Dialog(
        "Add this to Standoff?",
        [
            h.p[f"It holds {_holdings(offered.fit.parcel)}."],
            _left_out(offered.fit.parcel),
            _dormant(app, offered.fit.parcel),
            choices.clash != "copy" and _dates(app, offered.fit.parcel),
            controls(form.fields, "field"),
            _packs(app, offered, choices.clash),
            _contents(app, offered, choices.clash),
        ],
        [primary("Add it", "accept"), button("Not now", "ask")],
    )


@command("accept")
def accept(app: App, name: str, value: str) -> None:
    offered = app.nav.holding(Offered)
    if offered is None:
        return
    parcel, choices = offered.fit.parcel, _choices(app, offered, Form(app.view.form))
    app.keeper.leave_fight()
    changes = unpacked(parcel, app.shelves, choices)
    try:
        app.keeper.write_undoably("Added.", changes)
    except StorageFull as full:
        raise Refusal(f"Nothing was added: it does not fit. {full}") from full
    app.nav.go("roster" if parcel.entries and not parcel.fights else "home")
    if changes.keys() <= {PREFERENCES} and not (choices.settings or (changes and choices.ruling)):
        declined = choices.without or (
            parcel.preferences and settings_differ(parcel.preferences, app.shelves.preferences)
        )
        app.notices.say("Nothing new was chosen." if declined else "All of it was here already.")
