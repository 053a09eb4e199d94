"""Carrying what a fight changed back to the roster, and taking that back again."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from standoff.engine.fight import AnyFight, Combatant
from standoff.engine.history import Writes
from standoff.engine.session import Session
from standoff.library.differences import differences
from standoff.library.drawing import Lookup, keeping_part, number_after
from standoff.library.format import from_text, to_text
from standoff.library.merging import merged
from standoff.library.roster import Chapter, Entry, off_duty
from standoff.library.shelves import ENTRY
from standoff.rules.registry import rules_of


class Carry(NamedTuple):
    uid: str
    old: Entry | None
    new: Entry

    def words(self) -> list[str]:
        if self.old is None:
            return ["joins the roster"]
        return differences(self.old.who, self.new.who) or ["adds this fight to their history"]


def _base(fight: AnyFight, fighter: Combatant, entry: Entry) -> Combatant:
    if base := fight.drawn.get(fighter.origin):
        return off_duty(base)
    # Format 1 did not note it, so only harm and ammunition can be put down to the fight.
    carried = {field: getattr(entry.who, field) for field in rules_of(fighter).carried}
    return replace(off_duty(fighter), **carried)


def _carry(fight: AnyFight, fighter: Combatant, entry: Entry | None) -> Entry:
    now = off_duty(fighter)
    if entry is None:
        return Entry(now, party=fighter.side if fighter.pc else "")
    if entry.template or type(entry.who) is not type(fighter):
        return entry
    base = _base(fight, fighter, entry)
    if number_after(base.name, now.name) is not None:
        now = replace(now, name=base.name)
    return replace(entry, who=merged(base, keeping_part(now, base), entry.who))


def carries(
    fight: AnyFight, fighters: Iterable[Combatant], lookup: Lookup, chapters: Mapping[int, Chapter]
) -> list[Carry]:
    """What this fight changed in these people, applied to their entries as they are today."""
    found = []
    for fighter in fighters:
        if fighter.origin:
            old = lookup(fighter.origin)
            new = _carry(fight, fighter, old)
            if fighter.id in chapters and not new.template:
                new = new.remembering(chapters[fighter.id])
            if new != old:
                found.append(Carry(fighter.origin, old, new))
    return found


def accepted(
    fight: AnyFight, fighters: Iterable[Combatant], lookup: Lookup, chapters: Mapping[int, Chapter]
) -> tuple[AnyFight, Writes]:
    """The fight with nothing of these people left to carry, and the writes that carry it."""
    fighters = list(fighters)
    writes = {
        ENTRY + it.uid: (to_text(it.old) if it.old else None, to_text(it.new))
        for it in carries(fight, fighters, lookup, chapters)
    }
    drawn = {c.origin: off_duty(c) for c in fighters if c.origin}
    return replace(fight, drawn={**fight.drawn, **drawn}), writes


def _moved(
    was: Entry | None, now: Entry | None, today: Entry | None, base: Combatant | None
) -> Entry | None:
    if was and now:
        return today and merged(was, now, today)
    if today in (was, None) or base is None:
        return now
    # The step made this entry, but it has been edited since, so it stays.
    unfought = replace(today, who=base, history=())
    was, now = was or unfought, now or unfought
    history = merged(was.history, now.history, today.history)
    return replace(today, who=merged(was.who, now.who, today.who), history=history)


def crossing(here: Session, there: Session, lookup: Lookup) -> dict[str, str | None]:
    """The writes that undo or redo, in the roster, the steps between two sessions."""
    forward = there.history.at > here.history.at
    earlier, later = (here, there) if forward else (there, here)
    steps = range(earlier.history.at, later.history.at)
    entries: dict[str, Entry | None] = {}
    for index in steps if forward else reversed(steps):
        for key, texts in later.history[index].writes.items():
            uid = key.removeprefix(ENTRY)
            before, after = (None if text is None else from_text(text, Entry) for text in texts)
            was, now = (before, after) if forward else (after, before)
            today = entries[uid] if uid in entries else lookup(uid)
            entries[uid] = _moved(was, now, today, earlier.fight.drawn.get(uid))
    return {ENTRY + uid: to_text(it) if it else None for uid, it in entries.items()}
