"""Shorter copies of a character: without notes, without words, or with old chapters summed up."""

from collections.abc import Callable, Iterable, Mapping
from zlib import crc32

from msgspec.structs import replace

from standoff.engine.rules.past import without_ids
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import LINE_LENGTH, MOST_ROWS
from standoff.engine.state.records import Bookmark
from standoff.library.campaign.changes import AnyChange, Lost, Noted, Used
from standoff.library.campaign.chapters import MOST_COVERED, TOLD_BEFORE, Chapter, chapter, in_order
from standoff.library.campaign.comparing import changes
from standoff.library.campaign.living import befallen, moments
from standoff.library.campaign.roster import MOST_CHAPTERS, Entry
from standoff.library.campaign.rows import lists_of, with_ids

FEWER_AND_FEWER = (MOST_CHAPTERS, 100, 30, 10, 5, 2, 0)


def without_notes(entry: Entry) -> Entry:
    chapters = (
        replace(it, facts=tuple(fact for fact in it.facts if not isinstance(fact.change, Noted)))
        for it in entry.chapters
    )
    edited = {path: stamp for path, stamp in entry.edited.items() if path != "notes"}
    sheet = replace(entry.sheet, notes="")
    return replace(entry, sheet=sheet, edited=edited, chapters=tuple(chapters))


def without_fights_names(entry: Entry) -> Entry:
    """What the referee calls a fight is the referee's own."""
    chapters = (replace(it, title="") if it.kind == "fight" else it for it in entry.chapters)
    return replace(entry, chapters=tuple(chapters))


def without_history(entry: Entry) -> Entry:
    """Their facts stay, since they are how they are."""
    matters = (it for it in entry.chapters if not it.id.startswith(TOLD_BEFORE))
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
    return replace(summed, afresh=True, stands_for=mark.chapter, horizon=mark.made)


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


def _covering(summed: Chapter, old: list[Chapter]) -> Chapter:
    """With the marks by which another device tells what of its own is not in the summary."""
    marks, horizon = list[str](), 0
    for it in sorted(old, key=lambda it: it.made, reverse=True):
        own = [*reversed(it.covered), it.mark] if it.stands_for else [it.mark]
        if len(marks) + len(own) > MOST_COVERED:
            horizon = max(horizon, it.made)
        horizon = max(horizon, it.horizon)
        marks = list(dict.fromkeys([*marks, *own]))[:MOST_COVERED]
    covers = "".join(reversed(marks))
    return replace(
        summed, id=f"summary-{crc32(covers.encode()):08x}", covers=covers, horizon=horizon
    )


def _lighter(entry: Entry) -> Entry:
    """Without the stamps and ids of rows that come out the same without them."""
    sheet = with_ids(entry.sheet)
    fought_over = {fact.change.path(sheet) for it in entry.chapters for fact in it.live}
    rows = {f"{field}/{row.id}" for field, rows in lists_of(sheet) for row in rows} - fought_over
    edited = {path: stamp for path, stamp in entry.edited.items() if path not in rows}
    for field, _ in lists_of(sheet):
        bare = replace(sheet, **{field: getattr(without_ids(sheet), field)})
        if with_ids(bare) == with_ids(sheet):
            sheet = bare
    return replace(entry, sheet=sheet, edited=edited)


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
    summed = _covering(replace(summed, scars=scars, party=dated.party, date=dated.date), old)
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
        shorter = {uid: abridged(_lighter(it), keep) for uid, it in entries.items()}
        if fits(shorter):
            return shorter
    return dict(entries)
