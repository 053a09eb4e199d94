"""Adding a parcel to what is stored."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import chain, count
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from standoff.catalog import game_of
from standoff.common.stock import STOCK
from standoff.engine.house.pack import Pack
from standoff.engine.state.armory import Armory, W
from standoff.engine.state.data import MOST_ROWS, NAME_LENGTH, Refusal
from standoff.engine.state.fight import AnyFight
from standoff.library.campaign.abridging import without_history
from standoff.library.campaign.editing import joined, set_right
from standoff.library.campaign.parties import in_step, party_id, party_named
from standoff.library.campaign.roster import Entry
from standoff.library.fights.carrying import source_of
from standoff.library.format import from_text, to_text
from standoff.library.preferences import MOST_DELETED, Preferences
from standoff.library.sharing.dormant import not_yet_kept
from standoff.library.sharing.parcel import Parcel
from standoff.library.storage import saves
from standoff.library.storage.packs import MOST_PACKS
from standoff.library.storage.saves import Save
from standoff.library.storage.shelves import ARMORY, PREFERENCES, Shelves, entry_changes, new_uid
from standoff.library.store import PACK, Changes

Clash = Literal["copy", "update", "replace"]
"""What to do with a record that is here already, and differs."""


class Choices(NamedTuple):
    clash: Clash = "update"
    settings: bool = False
    without: Collection[str] = ()
    """The fights to leave out."""
    ruling: Collection[str] = ()
    """The packs whose rules new fights are to take."""


def _alike(mine: Entry, theirs: Entry) -> bool:
    """A link usually comes without notes or a history, which is no difference."""
    if type(mine.sheet) is not type(theirs.sheet):
        return False
    same_sheet = theirs.who in (mine.who, replace(mine.who, notes=""))
    return same_sheet and theirs.party == mine.party and joined(mine, theirs) == mine


def already_here(parcel: Parcel, shelves: Shelves) -> dict[str, bool]:
    """The ids in the parcel that are stored whole too, each with whether the two are the same."""
    stored = {uid: it for uid in parcel.entries if (it := shelves.entry(uid))}
    same = {uid: _alike(mine, parcel.entries[uid]) for uid, mine in stored.items()}
    for uid in parcel.fights.keys() & shelves.heads().keys():
        with suppress(Refusal):  # mine is damaged, so theirs repairs it
            mine, theirs = shelves.load(uid, whole_log=True), parcel.fights[uid]
            alike = replace(theirs, chunks=mine.chunks, saved=mine.saved, floor=mine.floor)
            same[uid] = alike == mine
    mine_too = ((uid, it) for uid, it in shelves.packs().items() if uid in parcel.packs)
    return same | {uid: it == parcel.packs[uid] for uid, it in mine_too}


def copy_name(name: str) -> str:
    return f"{name[: NAME_LENGTH - 7]} (copy)"


def _copy_names(name: str) -> Iterator[str]:
    stem = name[: NAME_LENGTH - 12]
    return chain([copy_name(stem)], (f"{stem} (copy {nth})" for nth in count(2)))


def copy_of(entry: Entry, uid: str, taken: Collection[str], now: int) -> Entry:
    """Someone else. They keep the facts, so that time which is taken back is theirs too."""
    name = next(it for it in _copy_names(entry.who.name) if it not in taken)
    return set_right(without_history(entry), replace(entry.who, name=name), uid, now)


def copy_of_fight(fight: AnyFight, uid: str) -> AnyFight:
    """It is still the same fight to whoever is in it, so that accepting both counts once."""
    return fight.having(name=copy_name(fight.name), source=source_of(fight, uid))


def _begins(save: Save, other: Save) -> bool:
    """The other is the same fight, played on from where this one stands."""
    one, longer = save.history(), other.history()
    if one.at > longer.at or (one.at == longer.at and save.fight != other.fight):
        return False
    return all(one[at].log_only() == longer[at].log_only() for at in range(one.at))


def _settled(mine: Save, theirs: Save) -> Clash | None:
    """Updating loses no step. None if mine has all of theirs."""
    if _begins(theirs, mine) and (mine.at > theirs.at or not theirs.pending):
        return None
    return "replace" if _begins(mine, theirs) else "copy"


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
    ignored: dict[str, Any] = {"backed_up": 0, "layouts": (), "deleted": (), "hints_read": ()}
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
        deleted = tuple(dict.fromkeys(old.deleted + parcel.preferences.deleted))[-MOST_DELETED:]
        chosen = parcel.preferences if choices.settings else old
        new = replace(chosen, backed_up=backed_up, layouts=layouts, deleted=deleted)
        if new != old:
            changes[PREFERENCES] = to_text(new)
    return changes


def keeps_my_packs(parcel: Parcel, clash: Clash) -> bool:
    """Nothing says which of two packs is the newer, so only one sent by itself is an update."""
    return clash == "copy" or (clash == "update" and not parcel.only_packs)


def _as_copy(pack: Pack, uid: str) -> Pack:
    return replace(pack, id=uid, name=copy_name(pack.name))


def _pack_copies(parcel: Parcel, shelves: Shelves, clash: Clash) -> dict[str, str]:
    """The ids of the packs that come as copies. One that has come before is not copied again."""
    mine, copies = shelves.packs(), {}
    for theirs, pack in parcel.packs.items():
        if mine.get(theirs, pack) != pack and keeps_my_packs(parcel, clash):
            earlier = (uid for uid, it in mine.items() if it == _as_copy(pack, uid))
            copies[theirs] = next(earlier, new_uid())
    return copies


def _playing_by(entry: Entry, packs: dict[str, str]) -> Entry:
    if entry.party is None or entry.party.pack not in packs:
        return entry
    return replace(entry, party=replace(entry.party, pack=packs[entry.party.pack]))


def _packs(
    parcel: Parcel, shelves: Shelves, choices: Choices, copies: dict[str, str], so_far: Changes
) -> dict[str, str]:
    mine, changes, ruling = shelves.packs(), {}, {}
    for theirs, sent in parcel.packs.items():
        uid = copies.get(theirs, theirs)
        pack = sent if uid == theirs else _as_copy(sent, uid)
        if mine.get(uid) != pack:
            changes[PACK + uid] = to_text(pack)
        if theirs in choices.ruling:
            ruling[pack.game] = uid
    if len({PACK + it for it in mine} | changes.keys()) > MOST_PACKS:
        raise Refusal(f"At most {MOST_PACKS} packs can be kept.")
    text = so_far.get(PREFERENCES)
    usual = from_text(text, Preferences) if text else shelves.preferences
    if not ruling.items() <= usual.packs.items():
        changes[PREFERENCES] = to_text(replace(usual, packs=usual.packs | ruling))
    return changes


def _pointing_at(save: Save, copies: dict[str, str]) -> Save:
    if not copies:
        return save
    fight = save.fight
    for c in fight.combatants.values():
        if c.origin in copies:
            fight = fight.change(c.id, origin=copies[c.origin])
    drawn, bookmarks, accepted = (
        {copies.get(uid, uid): it for uid, it in by_entry.items()}
        for by_entry in (fight.tie.drawn, fight.tie.bookmarks, fight.tie.accepted)
    )
    return replace(save, fight=fight.having(drawn=drawn, bookmarks=bookmarks, accepted=accepted))


def _apart(entry: Entry, source: str, shelves: Shelves) -> Entry:
    """A copy with their whole history, in a party of its own."""
    renamed = set_right(entry, replace(entry.who, name=copy_name(entry.who.name)), source, now=0)
    if entry.party is None:
        return renamed
    game, names = game_of(entry.sheet), _copy_names(entry.party.name)
    name = next(it for it in names if not party_named(shelves.entries(game.key), game, it))
    party = replace(entry.party, id=party_id(game, entry.party.id, source), name=name)
    # Its calendar is its own too, so that taking time back in one leaves the other alone.
    own = (
        replace(it, id=f"{source}-{it.id}"[:NAME_LENGTH], party=party.id) if it.span else it
        for it in renamed.chapters
    )
    return replace(renamed, party=party, chapters=tuple(own))


def unpacked(parcel: Parcel, shelves: Shelves, choices: Choices) -> Changes:
    """The writes that add a parcel."""
    same, source = already_here(parcel, shelves), new_uid()
    differing = [uid for uid in parcel.entries if same.get(uid) is False]
    copies = {uid: new_uid() for uid in differing} if choices.clash == "copy" else {}
    entries, packs = {}, _pack_copies(parcel, shelves, choices.clash)
    for uid, entry in parcel.entries.items():
        if uid in copies:
            entries[copies[uid]] = _playing_by(_apart(entry, source, shelves), packs)
        elif not same.get(uid):
            mine = shelves.entry(uid) if choices.clash == "update" else None
            if (new := joined(mine, entry) if mine else entry) != mine:
                entries[uid] = new
    changes = entry_changes(entries | in_step(shelves.entries(), entries))
    for uid, theirs in parcel.fights.items():
        if uid in choices.without or same.get(uid):
            continue
        save, clash = _pointing_at(theirs, copies), choices.clash if uid in same else "replace"
        how = _settled(shelves.load(uid), save) if clash == "update" else clash
        if how == "copy":
            changes |= saves.to_store(
                new_uid(), replace(save, fight=copy_of_fight(save.fight, uid))
            )
        elif how == "replace":
            if uid in same:
                changes |= dict.fromkeys(saves.keys_of(shelves.store, uid))
            changes |= saves.to_store(uid, save)
    changes |= _own_things(parcel, shelves, choices)
    changes |= _packs(parcel, shelves, choices, packs, changes)
    return changes | not_yet_kept(parcel.dormant, shelves)
