"""Drawing people from the roster into a fight, and keeping a set-up up to date with it."""

import re
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import NAME_LENGTH
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import labels_used, removed
from standoff.library.campaign.comparing import changes
from standoff.library.campaign.roster import Entry, off_duty
from standoff.library.campaign.rows import with_ids
from standoff.library.storage.shelves import Shelves


class Followed(NamedTuple):
    fight: AnyFight
    left_out: list[str]
    """A sentence for each who cannot come."""


def number_after(stem: str, name: str) -> str | None:
    """What a fight added to a name to tell two apart, if that is all the difference."""
    found = re.fullmatch(rf"{re.escape(stem)}( [0-9]{{1,4}})?", name)
    return found[1] or "" if found else None


def entry_for(fighter: Combatant, shelves: Shelves) -> Entry | None:
    entry = shelves.entry(fighter.origin or fighter.template)
    return entry if entry and type(entry.who) is type(fighter) else None


def drawn_in(fight: AnyFight, uid: str, entry: Entry) -> AnyFight:
    """Note how the roster has someone who is joining. Only a set-up follows its templates."""
    if entry.template and (fight.phase != "setup" or uid in fight.tie.drawn):
        return fight
    if uid in fight.tie.accepted:  # they were here before, and their fight is told from then
        return fight
    return _noted(fight, uid, entry)


def _noted(fight: AnyFight, uid: str, entry: Entry) -> AnyFight:
    mark = None if entry.template else entry.bookmark()
    bookmarks = {**fight.tie.bookmarks, uid: mark} if mark else fight.tie.bookmarks
    return fight.having(drawn={**fight.tie.drawn, uid: entry.who}, bookmarks=bookmarks)


def identified(fight: AnyFight, new_id: Callable[[Combatant], str]) -> AnyFight:
    """Give each new PC the id that their entry will have, so that every copy means one person."""
    for me in fight.combatants.values():
        if me.pc and not me.origin:
            uid = new_id(me)
            fight = fight.having(drawn={**fight.tie.drawn, uid: off_duty(me)})
            fight = fight.change(me.id, origin=uid, template="")
    return fight


def identified_in(uid: str, fight: AnyFight) -> AnyFight:
    """With ids that are the same each time for the fight stored under this one."""
    return identified(fight, lambda me: f"{uid[:30]}-{me.id}")


def _renamed(fight: AnyFight, me: Combatant, base: Combatant, today: Combatant) -> str:
    number = number_after(base.name, me.name)
    if number is None:
        return me.name
    name = today.name[: NAME_LENGTH - len(number)] + number
    return me.name if name.casefold() in labels_used(fight) else name


def _laid_over(today: Combatant, base: Combatant, me: Combatant, source: str) -> Combatant:
    """What the set-up has changed in someone, done to them as they are today."""
    for change in changes(with_ids(base), with_ids(me, source, base), in_play=False):
        today = change.applied(today)
    return replace(today, **{field: getattr(me, field) for field in Combatant.part})


def _absence(me: Combatant, entry: Entry | None, shelves: Shelves, kept: bool) -> str:
    if entry is None:
        return "has been deleted from the roster" if shelves.deleted(me.origin) else ""
    if entry.who.status == me.status == "dead":
        return "is dead"
    return "is sitting out" if kept and entry.sits_out else ""


def brought_up_to_date(fight: AnyFight, uid: str, shelves: Shelves, kept: bool = False) -> Followed:
    """A set-up with its people as the roster has them today, and its own choices laid over.

    `kept`: it is a run of a kept encounter, so nobody has just chosen who is in it.
    """
    drawn, left_out = fight.tie.drawn, []
    for me in fight.combatants.values():
        if entry := entry_for(me, shelves):
            key = me.origin or me.template
            base = drawn.get(key) or off_duty(me)
            today = _laid_over(entry.who, base, me, uid)
            fight = fight.put(replace(today, name=_renamed(fight, me, base, entry.who)))
            fight = _noted(fight, key, entry)
        if me.origin and (why := _absence(fight[me.id], entry, shelves, kept)):
            left_out.append(f"{fight[me.id].name} {why}, and is left out.")
            fight = removed(fight, me.id)
    return Followed(fight, left_out)
