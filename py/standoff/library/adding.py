"""Adding a parcel to what is stored."""

from collections.abc import Collection
from contextlib import suppress
from functools import reduce
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from standoff.engine.armory import Armory, W
from standoff.engine.data import MOST_ROWS, NAME_LENGTH, Refusal
from standoff.library import saves
from standoff.library.format import to_text
from standoff.library.merging import merged
from standoff.library.parcel import Parcel
from standoff.library.preferences import Preferences
from standoff.library.roster import Entry
from standoff.library.saves import Save
from standoff.library.shelves import ARMORY, ENTRY, PREFERENCES, Shelves, new_uid
from standoff.library.store import Changes
from standoff.rules.registry import rules_of
from standoff.rules.stock import STOCK

Clash = Literal["copy", "update", "replace"]
"""What to do with a record that is here already, and differs."""


class Choices(NamedTuple):
    clash: Clash = "copy"
    settings: bool = False
    without: Collection[str] = ()
    """The fights to leave out."""


def _alike(mine: Entry, theirs: Entry) -> bool:
    """A link usually comes without notes or a history, which is no difference."""
    same_past = theirs.history in (mine.history, ())
    same_sheet = theirs.who in (mine.who, replace(mine.who, notes=""))
    return (
        same_past and same_sheet and (theirs.template, theirs.party) == (mine.template, mine.party)
    )


def already_here(parcel: Parcel, shelves: Shelves) -> dict[str, bool]:
    """The ids in the parcel that are stored whole too, each with whether the two are the same."""
    roster = shelves.roster()
    same = {
        uid: _alike(roster[uid], entry) for uid, entry in parcel.entries.items() if uid in roster
    }
    for uid in parcel.fights.keys() & shelves.heads().keys():
        with suppress(Refusal):  # mine is damaged, so theirs repairs it
            mine, theirs = shelves.load(uid, whole_log=True), parcel.fights[uid]
            alike = replace(theirs, chunks=mine.chunks, saved=mine.saved, floor=mine.floor)
            same[uid] = alike == mine
    return same


def copy_name(name: str) -> str:
    return f"{name[: NAME_LENGTH - 7]} (copy)"


def copy_of(entry: Entry) -> Entry:
    return replace(entry, who=replace(entry.who, name=copy_name(entry.who.name)))


def updated(mine: Entry, theirs: Entry) -> Entry:
    """Their sheet, with the wounds, notes, history and party that it has here."""
    if type(mine.who) is not type(theirs.who):
        return theirs
    fresh = replace(rules_of(mine.who).healed(mine.who), notes="")
    who = merged(fresh, mine.who, theirs.who, twice=False)
    both = reduce(Entry.remembering, theirs.history, mine).history
    return replace(theirs, who=who, party=mine.party or theirs.party, history=both)


def _both(mine: tuple[W, ...], theirs: tuple[W, ...], stock: tuple[W, ...]) -> tuple[W, ...]:
    new = [it for it in theirs if it not in mine and it not in stock]
    edited = {it.name for it in new} - {it.name for it in theirs if it in stock}
    both = (*(it for it in mine if it not in stock or it.name not in edited), *new)
    if len(both) > MOST_ROWS:
        raise Refusal(f"The two armories together have more than {MOST_ROWS} weapons of a kind.")
    return both


def both_armories(mine: Armory | None, theirs: Armory) -> Armory:
    """Every weapon that either has made or changed."""
    if mine is None:
        return theirs
    return Armory(
        _both(mine.guns, theirs.guns, STOCK.guns),
        _both(mine.blades, theirs.blades, STOCK.blades),
        _both(mine.explosives, theirs.explosives, STOCK.explosives),
    )


def settings_differ(one: Preferences, other: Preferences) -> bool:
    ignored: dict[str, Any] = {"backed_up": 0, "layouts": (), "hints_read": ()}
    return replace(one, **ignored) != replace(other, **ignored)


def _own_things(parcel: Parcel, shelves: Shelves, choices: Choices) -> Changes:
    changes = {}
    if parcel.armory is not None:
        mine = shelves.read(ARMORY, Armory)
        if (armory := both_armories(mine, parcel.armory)) != mine:
            changes[ARMORY] = to_text(armory)
    if parcel.preferences is not None:
        old = shelves.preferences
        backed_up = max(old.backed_up, parcel.preferences.backed_up)
        layouts = tuple(dict.fromkeys(old.layouts + parcel.preferences.layouts))[:MOST_ROWS]
        new = replace(
            parcel.preferences if choices.settings else old, backed_up=backed_up, layouts=layouts
        )
        if new != old:
            changes[PREFERENCES] = to_text(new)
    return changes


def _pointing_at(save: Save, copies: dict[str, str]) -> Save:
    fight = save.fight
    for c in fight.combatants.values():
        if c.origin in copies:
            fight = fight.change(c.id, origin=copies[c.origin])
    drawn = {copies[uid]: who for uid, who in fight.drawn.items() if uid in copies}
    return replace(save, fight=replace(fight, drawn=fight.drawn | drawn))


def unpacked(parcel: Parcel, shelves: Shelves, choices: Choices) -> Changes:
    """The writes that add a parcel."""
    same, changes = already_here(parcel, shelves), dict[str, str | None]()
    differing = [uid for uid, alike in same.items() if not alike]
    copies = {uid: new_uid() for uid in differing} if choices.clash == "copy" else {}
    for uid, entry in parcel.entries.items():
        if uid in copies:
            party = entry.party and copy_name(entry.party)
            changes[ENTRY + copies[uid]] = to_text(replace(copy_of(entry), party=party))
        elif not same.get(uid):
            mine = shelves.entry(uid) if choices.clash == "update" else None
            changes[ENTRY + uid] = to_text(updated(mine, entry) if mine else entry)
    for uid, theirs in parcel.fights.items():
        if uid in choices.without or same.get(uid):
            continue
        save = _pointing_at(theirs, copies)
        if uid in copies:
            fight = replace(save.fight, name=copy_name(save.fight.name))
            changes |= saves.to_store(copies[uid], replace(save, fight=fight))
        else:
            if uid in same:
                changes |= dict.fromkeys(saves.keys_of(shelves.store, uid))
            changes |= saves.to_store(uid, save)
    return changes | dict(_own_things(parcel, shelves, choices))
