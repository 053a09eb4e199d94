"""The referee's own word about someone in the roster, and two copies of them meeting."""

from typing import Any

import msgspec
from msgspec.structs import replace

from standoff.catalog import game_of
from standoff.engine.state.combatant import Combatant
from standoff.library.campaign.abridging import within_limit
from standoff.library.campaign.changes import Amended, AnyChange, Gained, Lost, Set, plain
from standoff.library.campaign.chapters import union
from standoff.library.campaign.comparing import changes, sheet_of
from standoff.library.campaign.roster import Entry, Party
from standoff.library.campaign.rows import lists_of, with_ids

PLACING = ("template", "party", "sits_out")
ADOPTED = 1
"""The stamp of a value that was taken from a copy when neither knew when it was written."""


def _rows_in_order(sheet: Combatant, edited: dict[str, int]) -> Combatant:
    """As they were added, on whichever device."""

    def added(field: str, row: Any) -> tuple[int, str]:
        stamp = edited.get(f"{field}/{row.id}", 0)
        return stamp, row.id if stamp else ""

    for field, rows in lists_of(sheet):
        sheet = replace(sheet, **{field: tuple(sorted(rows, key=lambda row: added(field, row)))})
    return sheet


def _onto_the_sheet(entry: Entry, change: AnyChange, now: int) -> Entry:
    sheet, edits = with_ids(entry.sheet), [change]
    if isinstance(change, Amended) and all(
        it.id != change.row for it in getattr(sheet, change.field)
    ):  # a fight gave them this row, and now it is theirs whatever becomes of that fight
        (row,) = (it for it in getattr(entry.life.sheet, change.field) if it.id == change.row)
        edits.insert(0, Gained(change.field, plain(row)))
    edited = entry.edited | {it.path(sheet): entry.stamp(now) for it in edits}
    for edit in edits:
        sheet = edit.applied(sheet)
    return replace(entry, sheet=sheet, edited=edited)


def set_right(
    entry: Entry, wanted: Combatant, uid: str, now: int, told: tuple[str, str] = ("", "")
) -> Entry:
    """`uid` names the chapter, and `told` is its title and text, if it has words of its own."""
    before = entry.who
    wanted = with_ids(game_of(wanted).aftermath.between_fights(wanted), uid, before)
    found = changes(before, wanted, in_play=False)
    for change in found:
        if change.path(before):
            entry = _onto_the_sheet(entry, change, now)
    if facts := [it for it in found if not it.path(before)]:
        chapter = entry.next_chapter(uid, "word", now, facts)
        entry = entry.with_chapter(replace(chapter, title=told[0], text=told[1]))
    return within_limit(entry)


def placed(entry: Entry, now: int, **placing: Any) -> Entry:
    """In another party, sitting out, or as a template."""
    changed = {name: value for name, value in placing.items() if getattr(entry, name) != value}
    return replace(entry, edited=entry.edited | dict.fromkeys(changed, entry.stamp(now)), **changed)


def _theirs_stands(mine: Entry, theirs: Entry, path: str, values: tuple[object, object]) -> bool:
    my_stamp, their_stamp = mine.edited.get(path, 0), theirs.edited.get(path, 0)
    if my_stamp != their_stamp:
        return their_stamp > my_stamp
    # An older format kept no stamps, so what arrives is taken for the newer.
    return not my_stamp or msgspec.json.encode(values[1]) > msgspec.json.encode(values[0])


def _latest_sheet(mine: Entry, theirs: Entry) -> tuple[Combatant, dict[str, int]]:
    sheet, other = with_ids(sheet_of(mine.sheet)), with_ids(sheet_of(theirs.sheet))
    paths = {*mine.edited, *theirs.edited}
    edited = {it: max(mine.edited.get(it, 0), theirs.edited.get(it, 0)) for it in sorted(paths)}
    back = {it.path(sheet): it for it in changes(other, sheet, in_play=False)}
    for change in changes(sheet, other, in_play=False):
        path = change.path(sheet)
        # Notes are left out of links, and what they never had they cannot have removed.
        lacking = change == Set("notes", "") or isinstance(change, Lost)
        withheld = lacking and path not in theirs.edited
        if path and not withheld and _theirs_stands(mine, theirs, path, (back.get(path), change)):
            sheet = change.applied(sheet)
            edited.setdefault(path, ADOPTED)
    sheet = _rows_in_order(sheet_of(sheet), edited)
    return mine.sheet if sheet == with_ids(mine.sheet) else sheet, edited


def latest_party(*copies: Party) -> Party:
    return max(copies, key=lambda it: (it.edited, it.name, it.era or 0))


def _first_party(mine: Party | None, theirs: Party | None) -> Party | None:
    """Of someone who was never moved. One that a fight made up gives way to a real one."""
    if mine is None or theirs is None:
        return mine or theirs
    if mine.edited == theirs.edited == ADOPTED:
        return mine
    return max(mine, theirs, key=lambda it: (it.edited, it.id))


def joined(mine: Entry, theirs: Entry) -> Entry:
    """Every fact that either knows, and the latest edit of each part of the sheet."""
    if type(mine.sheet) is not type(theirs.sheet):
        return theirs
    sheet, edited = _latest_sheet(mine, theirs)
    both = replace(mine, sheet=sheet, edited=edited, chapters=union(mine.chapters, theirs.chapters))
    for name in PLACING:
        values = getattr(mine, name), getattr(theirs, name)
        if _theirs_stands(mine, theirs, name, values):
            both = replace(both, **{name: values[1]})
    if "party" not in edited:
        both = replace(both, party=_first_party(mine.party, theirs.party))
    if mine.party and theirs.party and mine.party.id == theirs.party.id:
        both = replace(both, party=latest_party(mine.party, theirs.party))
    return within_limit(both)
