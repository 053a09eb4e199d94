"""Carrying a fight into the roster. What the roster has of it follows from `tie.accepted`."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from standoff.catalog import game_of
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.records import Accepted
from standoff.library.campaign.abridging import summary, within_limit
from standoff.library.campaign.chapters import chapter, retold
from standoff.library.campaign.comparing import changes, sheet_of
from standoff.library.campaign.parties import party_id, party_named
from standoff.library.campaign.roster import Entry, Party, new_entry, off_duty
from standoff.library.campaign.rows import with_ids
from standoff.library.campaign.telling import Telling
from standoff.library.fights.drawing import number_after
from standoff.library.migrations.format_1 import as_drawn
from standoff.library.storage.shelves import Shelves

Entries = dict[str, Entry | None]
"""What each entry is to be, or None if it is to go."""


def source_of(fight: AnyFight, uid: str) -> str:
    """The id of its chapter in each history."""
    return fight.tie.source or uid


def accepted(
    fight: AnyFight,
    source: str,
    fighters: Iterable[Combatant],
    shelves: Shelves,
    tellings: Mapping[int, Telling],
) -> AnyFight:
    """With these people noted as the roster is to have them."""
    for me in fighters:
        entry, earlier = shelves.entry(me.origin), fight.tie.accepted.get(me.origin)
        if entry and (entry.template or type(entry.sheet) is not type(me)):
            continue
        came = fight.tie.drawn.get(me.origin) or as_drawn(
            off_duty(me), entry.who if entry else None
        )
        known = with_ids(me, source, off_duty(came))
        told = tellings.get(me.id) or (
            Telling(earlier.told, earlier.felled) if earlier else Telling()
        )
        joined = entry is None or bool(earlier and earlier.joined)
        note = Accepted(off_duty(known), told.text, told.felled, joined)
        fight = fight.put(known).having(
            drawn={**fight.tie.drawn, me.origin: came},
            accepted={**fight.tie.accepted, me.origin: note},
        )
    return fight


def _party(fight: AnyFight, uid: str, source: str, shelves: Shelves) -> Party | None:
    """That of the PCs on their side, or else one named after the side."""
    me = next((c for c in fight.combatants.values() if c.origin == uid and c.pc), None)
    if me is None:
        return None
    mates = (
        shelves.entry(c.origin) for c in fight.combatants.values() if c.pc and c.side == me.side
    )
    if party := next((it.party for it in mates if it and it.party), None):
        return party
    game = game_of(me)
    named = party_named(shelves.entries(game.key), game, me.side)
    return named or Party(party_id(game, me.side, source), me.side, shelves.preferences.era)


def as_they_came(fight: AnyFight, uid: str) -> Entry:
    """All that a fight knows of someone whom the roster does not have."""
    came, mark = off_duty(fight.tie.drawn[uid]), fight.tie.bookmarks.get(uid)
    if mark is None:
        return new_entry(came)
    came = with_ids(came)
    return Entry(sheet_of(came), chapters=(summary(sheet_of(came), came, mark),))


def told_of(entry: Entry, fight: AnyFight, uid: str, source: str, stamp: int) -> Entry:
    """With the fight's chapter as it has been accepted, in place of any earlier telling."""
    note: Accepted[Any] = fight.tie.accepted[uid]
    came = off_duty(fight.tie.drawn[uid])
    who = with_ids(note.who, source, came)
    if number_after(came.name, who.name) is not None:
        who = replace(who, name=came.name)
    mark = fight.tie.bookmarks.get(uid)
    today = max(entry.life.today, mark.at if mark else 0)
    old = entry.chapter(source)
    new = retold(
        old or chapter(source, "fight", today, stamp, ()),
        changes(with_ids(came), who, in_play=True),
        today,
        stamp,
    )
    new = replace(new, title=fight.name, text=note.told, felled=note.felled)
    if new == old:
        return entry
    return within_limit(entry.with_chapter(replace(new, revised=stamp if old else 0)))


def _taken_back(entry: Entry, note: Accepted[Any], source: str, now: int) -> Entry | None:
    own = [it for it in entry.chapters if it.id != source and it.kind not in ("opening", "summary")]
    if note.joined and not own and not entry.edited:
        return None
    return entry.withdrawing(source, now)


def carried(before: AnyFight, after: AnyFight, source: str, shelves: Shelves, now: int) -> Entries:
    """What an Accept, or the undoing or redoing of one, does to the roster."""
    entries: Entries = {}
    for uid in before.tie.accepted.keys() | after.tie.accepted.keys():
        was, note, old = (
            before.tie.accepted.get(uid),
            after.tie.accepted.get(uid),
            shelves.entry(uid),
        )
        if was == note:
            continue
        joins = bool(note and note.joined) and not (was and was.joined)
        if old and was and (note is None or (was.joined and not note.joined)):
            entries[uid] = _taken_back(old, was, source, now)
        elif note and (old or joins):
            entries[uid] = _told(after, uid, source, shelves, now)
    return {uid: new for uid, new in entries.items() if new != shelves.entry(uid)}


def _told(fight: AnyFight, uid: str, source: str, shelves: Shelves, now: int) -> Entry:
    entry = shelves.entry(uid)
    if entry is None:
        entry = replace(as_they_came(fight, uid), party=_party(fight, uid, source, shelves))
    return told_of(entry, fight, uid, source, entry.stamp(now))


def waiting(
    fight: AnyFight, people: Iterable[Combatant], source: str, shelves: Shelves, now: int
) -> Entries:
    """What the roster lacks of these people, in a fight in which they have been `accepted`."""
    uids = (c.origin for c in people if c.origin in fight.tie.accepted)
    entries = {uid: _told(fight, uid, source, shelves, now) for uid in uids}
    return {uid: new for uid, new in entries.items() if new != shelves.entry(uid)}
