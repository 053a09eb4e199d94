"""Reading the roster of formats 1 and 2, which kept each person whole and a history beside them."""

from typing import Annotated
from zlib import crc32

from msgspec import Meta, Raw
from msgspec.structs import replace

from standoff.catalog import game_of
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import (
    MOST_ROWS,
    NAME_LENGTH,
    Count,
    Data,
    Line,
    Name,
    Notes,
    Serial,
)
from standoff.engine.state.fight import grouped
from standoff.library.campaign.chapters import TICKS, TOLD_BEFORE, Chapter, in_order
from standoff.library.campaign.editing import ADOPTED
from standoff.library.campaign.parties import party_id
from standoff.library.campaign.roster import Entry, Party, new_entry, opening
from standoff.library.format import Hook, StoredCombatant, decoded, opened


class OldChapter(Data, frozen=True):
    title: Name
    text: Notes
    when: Serial = 0
    fight: Name = ""
    felled: Count = 0
    scars: Annotated[tuple[Line, ...], Meta(max_length=MOST_ROWS)] = ()


class OldEntry(Data, frozen=True):
    who: StoredCombatant
    template: bool = False
    party: Name = ""
    history: Annotated[tuple[OldChapter, ...], Meta(max_length=1000)] = ()


def told_id(fight: str) -> str:
    """Apart from the fight's own chapter, which may yet be written and undone."""
    return (TOLD_BEFORE + fight)[:NAME_LENGTH]


def _chapters(history: tuple[OldChapter, ...]) -> list[Chapter]:
    found: dict[str, Chapter] = {}
    made = 0
    for old in history:
        made = max(old.when * TICKS, made + 1)  # several may be of one minute
        uid = told_id(old.fight or f"{crc32(f'{made} {old.title} {old.text}'.encode()):08x}")
        kind = Chapter(uid, "fight" if old.fight else "word", made=made)
        found[uid] = replace(
            kind, title=old.title, text=old.text, felled=old.felled, scars=old.scars
        )
    return list(found.values())


def party_of(who: Combatant, name: str) -> Party | None:
    return Party(party_id(game_of(who), name), name, edited=ADOPTED) if name else None


def migrated(old: OldEntry) -> Entry:
    entry = new_entry(old.who, party=party_of(old.who, old.party), template=old.template)
    if not old.history:
        return entry
    # Of two old copies of one person, the one with the later history says how they were.
    told = _chapters(old.history)
    first, made = (entry.chapters or (opening([]),))[0], told[-1].made
    facts = tuple(replace(it, made=made) for it in first.facts)
    return replace(
        entry, chapters=in_order([replace(first, made=made, facts=facts, afresh=True), *told])
    )


def entry_in(data: bytes | Raw, version: int) -> Entry:
    """Of any format."""
    return decoded(data, Entry) if version >= 3 else migrated(decoded(data, OldEntry))


def stored_entry(text: str) -> Entry:
    envelope = opened(text)
    return entry_in(envelope.data, envelope.standoff)


def regrouping(hook: Hook) -> Hook:
    """A fight's fields were in no groups. Those in its undo steps still are in none."""
    return lambda kind, plain: hook(kind, grouped(plain) if isinstance(plain, dict) else plain)
