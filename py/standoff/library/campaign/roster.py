"""The people who last between fights: characters and enemy templates."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated
from zlib import crc32

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from standoff.catalog import game_of
from standoff.engine.rules import past
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Data, Name, Stamp
from standoff.engine.state.records import Bookmark
from standoff.library.campaign.changes import AnyChange
from standoff.library.campaign.chapters import TICKS, Chapter, Kind, chapter, in_order
from standoff.library.campaign.comparing import changes, sheet_of
from standoff.library.campaign.living import Life, lived
from standoff.library.campaign.rows import with_ids
from standoff.library.format import StoredCombatant, Uid
from standoff.library.preferences import Era

MOST_ENTRIES = 2000
MOST_CHAPTERS = 2000
LONGEST_SLUG = 23


class Party(Data, frozen=True):
    """Each member holds it, so that one of them is whole in a link. Its latest edit stands."""

    id: Uid
    name: Name
    era: Era | None = None
    """None to go by the armory's."""
    pack: Name = ""
    """Whose rules it plays by: a pack's id, BOOK, or "" for those of any new fight."""
    edited: Stamp = 0
    """0 for one that was made up for the PCs of a fight."""


class Entry(Data, frozen=True, dict=True, gc=True):
    sheet: StoredCombatant
    """What they are. `who` is how they are."""
    template: bool = False
    """Copies of it fight, and nothing carries back."""
    party: Party | None = None
    sits_out: bool = False
    edited: dict[str, Stamp] = {}
    """When each part of the sheet was last edited, and each of the three fields above."""
    chapters: Annotated[tuple[Chapter, ...], Meta(max_length=2 * MOST_CHAPTERS)] = ()

    @cached_property
    def life(self) -> Life:
        return lived(self.sheet, self.edited, self.chapters)

    @property
    def who(self) -> Combatant:
        return self.life.who

    @property
    def party_name(self) -> str:
        return self.party.name if self.party else ""

    @property
    def latest(self) -> int:
        return max([0, *self.edited.values(), *(it.stamp for it in self.chapters)])

    def stamp(self, now: int) -> int:
        """For the next thing written. It leaves room for a summary before it."""
        return max(now * TICKS, self.latest + 2)

    def chapter(self, uid: str) -> Chapter | None:
        return next((it for it in self.chapters if it.id == uid), None)

    def with_chapter(self, new: Chapter) -> "Entry":
        others = (it for it in self.chapters if it.id != new.id)
        return replace(self, chapters=in_order((*others, new)))

    def next_chapter(self, uid: str, kind: Kind, now: int, facts: Iterable[AnyChange]) -> Chapter:
        return chapter(uid, kind, self.life.today, self.stamp(now), facts)

    def withdrawing(self, uid: str, now: int) -> "Entry":
        old = self.chapter(uid)
        if old is None or old.withdrawn:
            return self
        return self.with_chapter(replace(old, withdrawn=True, revised=self.stamp(now)))

    def bookmark(self) -> Bookmark | None:
        told = [it for it in self.chapters if not it.withdrawn]
        if not told:
            return None
        return Bookmark(told[-1].stands_for or told[-1].id, self.life.today, self.latest)

    def matches(self, query: str) -> bool:
        text = f"{self.who.name} {self.party_name} {self.who.notes}".casefold()
        return all(word in text for word in query.casefold().split())

    def fighter(self, uid: str) -> Combatant:
        return replace(self.who, template=uid) if self.template else replace(self.who, origin=uid)


def new_entry(who: Combatant, *, party: Party | None = None, template: bool = False) -> Entry:
    """A sheet and its opening facts, whose ids depend on nothing but the person."""
    who = game_of(who).aftermath.between_fights(who)
    entry, known = Entry(sheet_of(who), template, party), with_ids(who)
    if facts := changes(sheet_of(known), known, in_play=False):
        return entry.with_chapter(opening(facts))
    return entry


def opening(facts: list[AnyChange]) -> Chapter:
    return chapter(f"opening-{crc32(msgspec.json.encode(facts)):08x}", "opening", 0, 0, facts)


def off_duty(fighter: Combatant) -> Combatant:
    rested: Combatant = past.off_duty(game_of(fighter), fighter)
    return rested
