"""Shorter copies of a character: without notes, without words, or with old chapters summed up."""

from collections.abc import Callable, Iterable, Mapping
from zlib import crc32

from msgspec.structs import replace

from standoff.engine.data import LINE_LENGTH, MOST_ROWS
from standoff.engine.fight import Bookmark, Combatant
from standoff.library.campaign.changes import AnyChange, Lost, Noted, Used
from standoff.library.campaign.chapters import Chapter, chapter, in_order
from standoff.library.campaign.comparing import changes
from standoff.library.campaign.living import befallen, moments
from standoff.library.roster import MOST_CHAPTERS, Entry

FEWER_AND_FEWER = (100, 30, 10, 5, 2, 0)


def without_notes(entry: Entry) -> Entry:
    chapters = (
        replace(it, facts=tuple(fact for fact in it.facts if not isinstance(fact.change, Noted)))
        for it in entry.chapters
    )
    edited = {path: stamp for path, stamp in entry.edited.items() if path != "notes"}
    sheet = replace(entry.sheet, notes="")
    return replace(entry, sheet=sheet, edited=edited, chapters=tuple(chapters))


def without_history(entry: Entry) -> Entry:
    """Their facts stay, since they are how they are."""
    matters = (it for it in entry.chapters if it.facts or it.afresh or it.kind == "days")
    return replace(entry, chapters=tuple(it.untold() for it in matters))


def summary(
    sheet: Combatant, who: Combatant, mark: Bookmark, undone: Iterable[AnyChange] = ()
) -> Chapter:
    """How they were at the bookmark. `undone` is what the referee had taken back for good."""
    facts = [*undone]
    for change in changes(sheet, who, in_play=False):
        if isinstance(change, Lost) and change.field in who.consumables:
            facts.append(Used(change.field, change.row, ""))
        else:
            facts.append(change)
    uid = f"summary-{crc32(mark.chapter.encode()):08x}"
    # Just after the last thing that it sums up, and before whatever was written next.
    summed = chapter(uid, "summary", mark.at, mark.made + 1, facts)
    return replace(summed, afresh=True, stands_for=mark.chapter)


def _oldest(entry: Entry, keep: int) -> list[Chapter]:
    """As many as can be parted from the rest, which a fight that was accepted again may prevent."""
    spans = [
        (positions[0], positions[-1], it)
        for it in entry.chapters
        if (positions := sorted(moment.position for moment in moments(it)))
    ]
    spans.sort(key=lambda it: it[0])
    for cut in range(len(spans) - keep, 0, -1):
        if cut == len(spans) or max(last for _, last, _ in spans[:cut]) < spans[cut][0]:
            return [it for _, _, it in spans[:cut]]
    return []


def abridged(entry: Entry, keep: int) -> Entry:
    """With one summary in place of all but the latest chapters. They come out the same."""
    old, sheet = _oldest(entry, keep), entry.life.sheet
    # What a fight changed on the sheet is known only from its chapter.
    gone = [it for it in old if not any(fact.change.path(sheet) for fact in it.live)]
    if len(gone) < 2:
        return entry
    then = befallen(sheet, old)
    at, _, made, _, _ = max(moment.position for it in old for moment in moments(it))
    mark = Bookmark(gone[-1].stands_for or gone[-1].id, at, made)
    scars = tuple(scar[:LINE_LENGTH] for it in then.history for scar in it.scars)[-10 * MOST_ROWS :]
    undone = (fact.change for it in old for fact in it.live if fact.change.takes_back)
    summed = summary(sheet, then.who, mark, undone)
    dated = next((it for it in reversed(old) if it.party), summed)
    summed = replace(summed, scars=scars, party=dated.party, date=dated.date)
    left = {it.id for it in gone}
    kept = (
        replace(it.untold(), facts=()) if it.withdrawn else it
        for it in entry.chapters
        if it.id not in left
    )
    return replace(entry, chapters=in_order((summed, *kept)))


def within_limit(entry: Entry) -> Entry:
    if len(entry.chapters) <= MOST_CHAPTERS:
        return entry
    return abridged(entry, MOST_CHAPTERS - MOST_ROWS)


def to_fit(
    entries: Mapping[str, Entry], fits: Callable[[dict[str, Entry]], bool]
) -> dict[str, Entry]:
    """With as few chapters summed up as need be, or with none if that is no help."""
    if fits(dict(entries)):
        return dict(entries)
    for keep in FEWER_AND_FEWER:
        shorter = {uid: abridged(it, keep) for uid, it in entries.items()}
        if fits(shorter):
            return shorter
    return dict(entries)
