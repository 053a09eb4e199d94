"""Facts, the chapters that they come in, and the union of two lists of them."""

from base64 import urlsafe_b64encode
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal
from zlib import crc32

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from standoff.engine.state.data import MOST_ROWS, Count, Data, Line, Name, Notes, Serial, Stamp
from standoff.library.campaign.changes import AnyChange

TICKS = 100
"""Of a stamp, to the minute."""
MARK, MOST_COVERED = 4, 40
TOLD_BEFORE = "was-"
"""Before a fight's id, it marks format 2's words for that fight, which a new telling hides."""

Kind = Literal["word", "fight", "care", "days", "opening", "summary"]
"""The referee's own edit; a fight; a treatment; time passing; how they were when first entered;
and what stands in for chapters that have been left out."""


class Fact(Data, frozen=True):
    change: AnyChange
    at: Serial = 0
    """Minutes on the character's own calendar, which keeps step with their party's."""
    made: Stamp = 0
    withdrawn: bool = False


class Chapter(Data, frozen=True):
    """The facts of one source. It is revised whole, and its latest revision stands."""

    id: Name
    kind: Kind = "word"
    at: Serial = 0
    made: Stamp = 0
    revised: Stamp = 0
    withdrawn: bool = False
    """It was undone. It stays, so that a copy of it from another device cannot bring it back."""
    facts: tuple[Fact, ...] = ()
    title: Name = ""
    text: Notes = ""
    felled: Count = 0
    scars: Annotated[tuple[Line, ...], Meta(max_length=10 * MOST_ROWS)] = ()
    afresh: bool = False
    """Its facts are all that ailed them, so what came before is cleared."""
    stands_for: Name = ""
    """Of a summary: the last chapter that it sums up."""
    covers: Annotated[str, Meta(max_length=MOST_COVERED * MARK)] = ""
    """The marks of the latest chapters that it sums up. Any made by `horizon` are taken to be."""
    horizon: Stamp = 0
    provisional: bool = False
    """It went home with a player before the referee had accepted it."""
    span: Serial = 0
    party: Name = ""
    date: Serial = 0
    """Of days: how many minutes passed, for which party, and its date afterwards."""

    @property
    def stamp(self) -> int:
        return max(self.made, self.revised)

    @property
    def mark(self) -> str:
        """Enough of its id to know it by. A summary goes by the last chapter in it."""
        digest = crc32((self.stands_for or self.id).encode()).to_bytes(4, "big")
        return urlsafe_b64encode(digest).decode()[:MARK]

    @property
    def covered(self) -> list[str]:
        return [self.covers[at : at + MARK] for at in range(0, len(self.covers), MARK)]

    @property
    def marks(self) -> set[str]:
        return {self.mark, *self.covered}

    def sums_up(self, other: "Chapter") -> bool:
        return other.made <= self.horizon or other.mark in self.marks

    @property
    def live(self) -> list[Fact]:
        return [] if self.withdrawn else [it for it in self.facts if not it.withdrawn]

    def untold(self) -> "Chapter":
        """Without its words."""
        return replace(self, title="", text="", felled=0, scars=())


def chapter(uid: str, kind: Kind, at: int, made: int, changes: Iterable[AnyChange]) -> Chapter:
    return Chapter(uid, kind, at, made, facts=tuple(Fact(it, at, made) for it in changes))


def retold(old: Chapter, changes: Sequence[AnyChange], today: int, stamp: int) -> Chapter:
    """With just these facts. One that it has had before keeps its date."""
    facts, wanted = [], list(changes)
    for fact in old.facts:
        same = next((it for it in wanted if it.same_as(fact.change)), None)
        if same is None:
            facts.append(replace(fact, withdrawn=True))
            continue
        wanted.remove(same)
        then, since = same.split(fact.change)
        facts.append(Fact(then, min(fact.at, today), fact.made))
        wanted += since
    facts += [Fact(it, today, stamp) for it in wanted]
    return replace(
        old, at=min(old.at, today), facts=tuple(facts), withdrawn=False, provisional=False
    )


def _rank(chapter: Chapter) -> tuple[bool, int, int, int, bytes]:
    whole = len(chapter.facts), len(chapter.text), msgspec.json.encode(chapter)
    return not chapter.provisional, chapter.stamp, *whole


def _later(one: Chapter, other: Chapter) -> Chapter:
    """Words that were left out of a link are no revision."""
    if one == other:
        return one
    old, new = sorted(
        (one, other),
        key=_rank,
    )
    told = new if new.text or new.scars or old.provisional else old
    title = new.title or old.title
    return replace(new, title=title, text=told.text, felled=told.felled, scars=told.scars)


def in_order(chapters: Iterable[Chapter]) -> tuple[Chapter, ...]:
    return tuple(sorted(chapters, key=lambda it: (it.at, it.made, it.id)))


def _needless(chapter: Chapter, known: set[str], latest: Chapter | None) -> bool:
    """It is a summary of chapters that are all here, or all in the latest summary."""
    if not (chapter.stands_for and latest):
        return False
    if known >= chapter.marks:
        return True
    if chapter is latest or known >= latest.marks or not latest.sums_up(chapter):
        return False
    return latest.horizon > 0 or latest.marks >= chapter.marks


def union(mine: Iterable[Chapter], theirs: Iterable[Chapter]) -> tuple[Chapter, ...]:
    both = {it.id: it for it in mine}
    for it in theirs:
        both[it.id] = _later(both.get(it.id, it), it)
    known = {it.mark for it in both.values() if not (it.stands_for or it.provisional)}
    latest = next((it for it in reversed(in_order(both.values())) if it.stands_for), None)
    return in_order(it for it in both.values() if not _needless(it, known, latest))
