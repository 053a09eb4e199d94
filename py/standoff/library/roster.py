"""The people who last between fights: characters and enemy templates."""

import re
from functools import cache
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from standoff.engine.data import MOST_ROWS, Count, Data, Line, Name, Notes, Serial, swapped
from standoff.engine.fight import Combatant
from standoff.library.format import StoredCombatant
from standoff.rules.registry import RULE_SETS, rules_of

MOST_ENTRIES = 2000


MOST_CHAPTERS = 1000


class Chapter(Data, frozen=True):
    """A fight, or a spell between fights, as one character lived it."""

    title: Name
    text: Notes
    when: Serial = 0
    """Minutes since 1970."""
    fight: Name = ""
    """The id of the fight, which may since have been deleted."""
    felled: Count = 0
    scars: Annotated[tuple[Line, ...], Meta(max_length=MOST_ROWS)] = ()


class Entry(Data, frozen=True):
    who: StoredCombatant
    template: bool = False
    """Copies of it fight, and nothing carries back."""
    party: Name = ""
    history: Annotated[tuple[Chapter, ...], Meta(max_length=MOST_CHAPTERS)] = ()

    def remembering(self, chapter: Chapter) -> "Entry":
        """A fight has one chapter, which keeps its place and its date when it is told again."""
        for at, old in enumerate(self.history):
            if old == chapter or (old.fight and old.fight == chapter.fight):
                again = replace(chapter, when=old.when)
                return replace(self, history=swapped(self.history, at, again))
        return replace(self, history=(*self.history, chapter)[-MOST_CHAPTERS:])

    def matches(self, query: str) -> bool:
        text = f"{self.who.name} {self.party} {self.who.notes}".casefold()
        return all(word in text for word in query.casefold().split())

    def fighter(self, uid: str) -> Combatant:
        return replace(self.who, template=uid) if self.template else replace(self.who, origin=uid)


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
    return replace(
        rested, id=0, origin="", template="", tags=(), hidden=False, alias="", place=0, arrives=0
    )
