"""What has happened to someone, read from how they were and how they are. Their rows have ids."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, TypeVar

from msgspec.structs import replace

from standoff.common.rounds import Carried
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Row
from standoff.library.campaign.changes import (
    ROUNDS,
    Amended,
    AnyChange,
    Became,
    Fired,
    Gained,
    Lost,
    Noted,
    Set,
    Tallied,
    Used,
    plain,
    plight_of,
)
from standoff.library.campaign.rows import lists_of

C = TypeVar("C", bound=Combatant)


def _bare(row: Row) -> Row:
    if isinstance(row, Carried):
        return replace(row, loaded=row.gun.capacity, spare=None, refilled=False)
    return row


def sheet_of(me: C) -> C:
    """As if nothing had ever happened to them."""
    me = me.reset(*me.plight, *me.hurts, *me.tallies)
    return replace(me, **{field: tuple(map(_bare, rows)) for field, rows in lists_of(me)})


def _rounds(field: str, old: Carried | None, new: Carried, in_play: bool) -> Iterator[AnyChange]:
    if old is None or old.gun.capacity != new.gun.capacity:
        yield from (Amended(field, new.id, part, getattr(new, part)) for part in ROUNDS)
        return
    reloaded = new.refilled or new.loaded > old.loaded
    fired = old.loaded + (old.spare or 0) - new.loaded - (new.spare or 0)
    if not in_play or (old.spare is None) != (new.spare is None):
        changed = (part for part in ROUNDS if getattr(old, part) != getattr(new, part))
        yield from (Amended(field, new.id, part, getattr(new, part)) for part in changed)
    elif reloaded and new.spare is None:
        yield Fired(field, new.id, left=new.loaded)
    elif reloaded and fired >= 0:
        yield Fired(field, new.id, fired, left=new.loaded)
    elif old.spare != new.spare or reloaded:  # they have come by more, or given some away
        yield from _rounds(field, old, new, in_play=False)
    elif fired:
        yield Fired(field, new.id, fired)


def _row(field: str, old: Row | None, new: Row, in_play: bool) -> Iterator[AnyChange]:
    if old is None:
        yield Gained(field, plain(_bare(new)))
    else:
        for part in new.__struct_fields__:
            if part not in (*ROUNDS, "refilled") and getattr(old, part) != getattr(new, part):
                yield Amended(field, new.id, part, plain(getattr(new, part)))
    if isinstance(new, Carried):
        yield from _rounds(field, old if isinstance(old, Carried) else None, new, in_play)


def _rows(before: Combatant, after: Combatant, field: str, in_play: bool) -> Iterator[AnyChange]:
    old, new = ({row.id: row for row in getattr(me, field)} for me in (before, after))
    for key, row in old.items():
        if key not in new and in_play and field in after.consumables:
            yield Used(field, key, row.known_as)
        elif key not in new:
            yield Lost(field, key, row.lasting)
    for key, row in new.items():
        if row != old.get(key):
            yield from _row(field, old.get(key), row, in_play)


def _words(field: str, old: Any, new: Any, in_play: bool) -> Iterator[AnyChange]:
    had, has = Counter[str](old), Counter[str](new)
    yield from (Lost(field, words) for words in (had - has).elements())
    for words in (has - had).elements():
        had[words] += 1
        yield Gained(field, words, nth=0 if in_play else had[words])


def _field(before: Combatant, after: Combatant, field: str, in_play: bool) -> Iterator[AnyChange]:
    old, new = getattr(before, field), getattr(after, field)
    if isinstance(new, tuple) and isinstance((*old, *new)[0], Row):
        yield from _rows(before, after, field, in_play)
    elif field in after.hurts:
        yield from _words(field, old, new, in_play)
    elif in_play and field in after.tallies:
        yield Tallied(field, new - old)
    elif in_play and field == "notes":
        yield Noted(old, new)
    else:
        yield Set(field, plain(new))


def changes(before: Combatant, after: Combatant, *, in_play: bool) -> list[AnyChange]:
    """What play does adds to whatever else has happened. The referee's word sets a value."""
    found = [
        change
        for field in after.__struct_fields__
        if field not in after.plight and getattr(before, field) != getattr(after, field)
        for change in _field(before, after, field, in_play)
    ]
    hurt = before
    for change in found:
        hurt = change.applied(hurt)
    if plight_of(hurt) != plight_of(after) or before.waited != after.waited:
        waited = {"waited": after.waited} if after.waited else {}
        found.append(Became(plight_of(hurt), plight_of(after) | waited))
    return found
