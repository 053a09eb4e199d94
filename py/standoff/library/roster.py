"""The people who last between fights: characters and enemy templates."""

import re
from functools import cache

from msgspec.structs import replace

from standoff.engine.data import Data, Name
from standoff.engine.fight import AnyFight, Combatant
from standoff.library.format import StoredCombatant
from standoff.rules.registry import RULE_SETS, rules_of

MOST_ENTRIES = 2000


class Entry(Data, frozen=True):
    who: StoredCombatant
    template: bool = False
    """Copies of it fight, and nothing carries back."""
    party: Name = ""

    def matches(self, query: str) -> bool:
        text = f"{self.who.name} {self.party} {self.who.notes}".casefold()
        return all(word in text for word in query.casefold().split())

    def fighter(self, uid: str) -> Combatant:
        return replace(self.who, origin="" if self.template else uid)


@cache
def ready_made() -> dict[str, Entry]:
    """The templates that come with the app. Editing one stores an entry under the same id."""
    return {
        f"{key}-{re.sub('[^a-z]+', '-', who.name.lower())}": Entry(who, template=True)
        for key, rules in RULE_SETS.items()
        for who in rules.templates()
    }


def off_duty(fighter: Combatant) -> Combatant:
    """A combatant as the roster keeps them."""
    rested: Combatant = rules_of(fighter).between_fights(fighter)
    return replace(rested, id=0, origin="", tags=(), hidden=False)


def after_the_fight(entry: Entry, fighter: Combatant) -> Entry:
    """The entry with what the fight did; whatever else was edited meanwhile stays."""
    rested = off_duty(fighter)
    carried = {field: getattr(rested, field) for field in rules_of(fighter).carried}
    return replace(entry, who=replace(entry.who, **carried))


def entry_for(fighter: Combatant, roster: dict[str, Entry]) -> Entry | None:
    entry = roster.get(fighter.origin)
    return entry if entry and type(entry.who) is type(fighter) else None


def brought_up_to_date(encounter: AnyFight, roster: dict[str, Entry]) -> AnyFight:
    """A prepared encounter with its characters as the roster has them today."""
    for old in encounter.combatants.values():
        if entry := entry_for(old, roster):
            kept = ("id", "name", "origin", "side", "group", "hidden", "real_dice", "tags")
            encounter = encounter.put(replace(entry.who, **{f: getattr(old, f) for f in kept}))
    return encounter
