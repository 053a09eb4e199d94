"""Undoing and redoing an Accept of format 2, whose step kept each entry before and after."""

from collections.abc import Callable

from msgspec.structs import replace

from standoff.engine.play.session import Session
from standoff.library.campaign.changes import AnyChange, Lost, Used
from standoff.library.campaign.comparing import changes
from standoff.library.campaign.roster import Entry, new_entry, off_duty
from standoff.library.migrations.format_2 import stored_entry, told_id
from standoff.library.store import ENTRY


def _reversed(before: Entry, after: Entry) -> list[AnyChange]:
    """An old wound's id is only its place among its like, so any such wound will do."""
    found = changes(after.who, before.who, in_play=True)
    for at, change in enumerate(found):
        if isinstance(change, Lost) and change.field in after.who.hurts:
            for row in getattr(after.who, change.field):
                if getattr(row, "id", None) == change.row:
                    found[at] = Used(change.field, change.row, row.known_as)
    return found


def _as_told(entry: Entry, like: Entry, told: str, now: int) -> Entry:
    """With the fight's words in their history as the other entry has them."""
    if chapter := like.chapter(told):
        return entry.with_chapter(replace(chapter, revised=entry.stamp(now)))
    return entry.withdrawing(told, now)


def crossing(
    here: Session, there: Session, source: str, stored: Callable[[str], Entry | None], now: int
) -> dict[str, Entry | None]:
    """What the old steps between two sessions do to the roster."""
    forward = there.history.at > here.history.at
    earlier, later = (here, there) if forward else (there, here)
    steps = range(earlier.history.at, later.history.at)
    entries: dict[str, Entry | None] = {}
    for index in steps if forward else reversed(steps):
        for key, texts in later.history[index].writes.items():
            who, undone = key.removeprefix(ENTRY), f"undone-{index}-{source}"
            before, after = (None if text is None else stored_entry(text) for text in texts)
            today = entries[who] if who in entries else stored(who)
            if today is None or after is None:
                entries[who] = after if forward and before is None else today
            elif forward:
                entries[who] = _as_told(today.withdrawing(undone, now), after, told_id(source), now)
            elif before is None and today == after:
                entries[who] = None
            else:
                before = before or new_entry(off_duty(earlier.fight.tie.drawn.get(who, after.who)))
                chapter = today.next_chapter(undone, "fight", now, _reversed(before, after))
                entries[who] = _as_told(today.with_chapter(chapter), before, told_id(source), now)
    return entries
