"""A parcel: what a link, a file or a backup holds."""

from msgspec.structs import replace

from standoff.engine.armory import Armory
from standoff.engine.data import NAME_LENGTH, Data, Refusal
from standoff.engine.history import CHUNK, read_chunk
from standoff.engine.packing import MOST_BYTES, unpack
from standoff.engine.players import player_view
from standoff.engine.session import GONE
from standoff.library import saves
from standoff.library.format import Uid, to_text
from standoff.library.preferences import Preferences
from standoff.library.roster import MOST_ENTRIES, Entry
from standoff.library.saves import Save
from standoff.library.shelves import ARMORY, ENTRY, PREFERENCES, Shelves, new_uid
from standoff.library.store import Changes

MOST_LOG_BYTES = 5 * MOST_BYTES


class Parcel(Data, frozen=True):
    entries: dict[Uid, Entry] = {}
    fights: dict[Uid, Save] = {}
    armory: Armory | None = None
    preferences: Preferences | None = None
    unreadable: dict[str, str] = {}
    """In a backup: stored text that would not open, kept for a repair. It is never restored."""


def everything(shelves: Shelves) -> Parcel:
    fights = {}
    for uid in shelves.heads():
        try:
            fights[uid] = shelves.load(uid)
        except Refusal:  # it is now listed as unreadable
            continue
    entries = shelves.entries()
    armory, preferences = shelves.read(ARMORY, Armory), shelves.read(PREFERENCES, Preferences)
    return Parcel(entries, fights, armory, preferences, shelves.raw(shelves.unreadable))


def checked(parcel: Parcel) -> Parcel:
    """Refuse a parcel from outside unless all of it will open."""
    if len(parcel.entries) > MOST_ENTRIES:
        raise Refusal(f"It has {len(parcel.entries):,} entries; a roster holds {MOST_ENTRIES:,}.")
    budget = MOST_LOG_BYTES
    for save in parcel.fights.values():
        session = save.session()
        for index, chunk in enumerate(save.chunks):
            budget -= len(data := unpack(chunk))
            if budget < 0:
                raise Refusal("Its logs unpack to more than the limit of 100 MB.")
            if len(read_chunk(data)) < min(CHUNK, save.length - index * CHUNK):
                raise Refusal("Its log is damaged: a step is missing.")
        try:
            player_view(session.replayed(lambda sides: 1))
        except GONE as error:
            name = save.fight.name
            raise Refusal(f"{name} refers to someone or something that is not in it.") from error
    return parcel


def already_here(parcel: Parcel, shelves: Shelves) -> dict[str, bool]:
    """The ids in the parcel that are stored too, each with whether the two are the same."""
    roster, heads = shelves.roster(), shelves.heads()
    same = {uid: roster[uid] == entry for uid, entry in parcel.entries.items() if uid in roster}
    for uid, save in parcel.fights.items():
        if uid in heads:
            mine = heads[uid]
            same[uid] = replace(save, chunks=(), saved=mine.saved, floor=mine.floor) == mine
    return same


def _copy_name(name: str) -> str:
    return f"{name[: NAME_LENGTH - 7]} (copy)"


def copy_of(entry: Entry) -> Entry:
    return replace(entry, who=replace(entry.who, name=_copy_name(entry.who.name)))


def unpacked(parcel: Parcel, shelves: Shelves, *, update: bool, settings: bool) -> Changes:
    """The writes that add a parcel. What is here and differs is updated, or comes in as a copy."""
    same, changes = already_here(parcel, shelves), dict[str, str | None]()
    copies = {uid: new_uid() for uid, alike in same.items() if not alike and not update}
    for uid, entry in parcel.entries.items():
        if uid in copies:
            changes[ENTRY + copies[uid]] = to_text(copy_of(entry))
        elif not same.get(uid):
            changes[ENTRY + uid] = to_text(entry)
    for uid, save in parcel.fights.items():
        fight = save.fight
        for c in fight.combatants.values():
            if c.origin in copies:
                fight = fight.change(c.id, origin=copies[c.origin])
        if uid in copies:
            fight = replace(fight, name=_copy_name(fight.name))
            changes |= saves.to_store(copies[uid], replace(save, fight=fight))
        elif not same.get(uid):
            if uid in same:
                changes |= dict.fromkeys(saves.keys_of(shelves.store, uid))
            changes |= saves.to_store(uid, replace(save, fight=fight))
    if settings and parcel.armory is not None:
        changes[ARMORY] = to_text(parcel.armory)
    if parcel.preferences is not None:
        mine = shelves.preferences
        backed_up = max(mine.backed_up, parcel.preferences.backed_up)
        preferences = replace(parcel.preferences if settings else mine, backed_up=backed_up)
        if preferences != mine:
            changes[PREFERENCES] = to_text(preferences)
    return changes
