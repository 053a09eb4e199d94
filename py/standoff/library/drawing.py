"""Drawing people from the roster into a fight, and keeping a set-up up to date with it."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from standoff.engine.data import NAME_LENGTH
from standoff.engine.fight import AnyFight, Combatant
from standoff.engine.lineup import labels_used
from standoff.library.merging import merged
from standoff.library.roster import Entry, off_duty

Lookup = Callable[[str], Entry | None]

OF_THE_FIGHT = (
    "id",
    "origin",
    "template",
    "side",
    "group",
    "hidden",
    "alias",
    "real_dice",
    "tags",
    "place",
    "bystander",
    "arrives",
)
"""What is a person's part in one fight, and none of the roster's business."""


def keeping_part(person: Combatant, like: Combatant) -> Combatant:
    return replace(person, **{field: getattr(like, field) for field in OF_THE_FIGHT})


def number_after(stem: str, name: str) -> str | None:
    """What a fight added to a name to tell two apart, if that is all the difference."""
    found = re.fullmatch(rf"{re.escape(stem)}( [0-9]{{1,4}})?", name)
    return found[1] or "" if found else None


def entry_for(fighter: Combatant, lookup: Lookup) -> Entry | None:
    entry = lookup(fighter.origin or fighter.template)
    return entry if entry and type(entry.who) is type(fighter) else None


def drawn_in(fight: AnyFight, uid: str, entry: Entry) -> AnyFight:
    """Note how the roster has someone who is joining. Only a set-up follows its templates."""
    if entry.template and (fight.phase != "setup" or uid in fight.drawn):
        return fight
    return replace(fight, drawn={**fight.drawn, uid: entry.who})


def identified(fight: AnyFight, new_id: Callable[[Combatant], str]) -> AnyFight:
    """Give each new PC the id that their entry will have, so that every copy means one person."""
    for me in fight.combatants.values():
        if me.pc and not me.origin:
            uid = new_id(me)
            fight = replace(fight, drawn={**fight.drawn, uid: off_duty(me)})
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


def brought_up_to_date(fight: AnyFight, lookup: Lookup) -> AnyFight:
    """A set-up with its people as the roster has them today, and its own choices laid over."""
    drawn = dict(fight.drawn)
    for me in fight.combatants.values():
        if entry := entry_for(me, lookup):
            uid = me.origin or me.template
            base = fight.drawn.get(uid) or off_duty(me)
            today = keeping_part(merged(base, me, entry.who, twice=False), me)
            fight = fight.put(replace(today, name=_renamed(fight, me, base, entry.who)))
            drawn[uid] = entry.who
    return replace(fight, drawn=drawn)
