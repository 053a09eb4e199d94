"""The things that can happen to a person. Their class names are part of the format."""

from functools import cache
from typing import Any, Self, TypeVar

import msgspec
from msgspec.structs import fields, replace

from standoff.common.rounds import Carried
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import NOTES_LENGTH, Count, Data, Name, Notes, Refusal, Row

C = TypeVar("C", bound=Combatant)
D = TypeVar("D", bound=Data)

ROUNDS = ("loaded", "spare")
MOST_TALLIED = 999


def plain(value: object) -> Any:
    """As it reads back from storage."""
    return msgspec.json.decode(msgspec.json.encode(value))


@cache
def _types(kind: type[Data]) -> dict[str, Any]:
    return {field.name: field.type for field in fields(kind)}


def _typed(owner: Data, field: str, value: object) -> Any:
    try:
        return msgspec.convert(value, _types(type(owner))[field])
    except (KeyError, msgspec.ValidationError) as error:
        raise Refusal(f"It is damaged: its history has a wrong value for {field}.") from error


def _with(owner: D, field: str, value: object) -> D:
    return replace(owner, **{field: _typed(owner, field, value)})


def _rows(me: Combatant, field: str) -> tuple[Any, ...]:
    rows = getattr(me, field, None)
    if not isinstance(rows, tuple):
        raise Refusal(f"It is damaged: its history has no list {field}.")
    return rows


def _key(row: object) -> object:
    """A row that is only words is its own id."""
    return row.id if isinstance(row, Row) else row


def _without(me: C, field: str, at: int | None) -> C:
    rows = _rows(me, field)
    return me if at is None else replace(me, **{field: rows[:at] + rows[at + 1 :]})


class Change(Data, frozen=True, tag=True, tag_field="is"):
    def applied(self, me: C) -> C:
        raise NotImplementedError

    def path(self, me: Combatant) -> str:
        """The part of the sheet that it edits, or "" if it is something that befalls them."""
        return ""

    def fits(self, me: Combatant) -> bool:
        """They are as it found them."""
        return True

    def same_as(self, other: "Change") -> bool:
        return self == other

    def split(self, earlier: "Change") -> tuple[Self, list[Self]]:
        """As much of it as had happened when it was told before, and what has come since."""
        return self, []

    @property
    def kills(self) -> bool:
        return False

    @property
    def takes_back(self) -> bool:
        """It undoes a death or a lasting hurt."""
        return False


class Set(Change, frozen=True):
    field: Name
    value: Any

    def applied(self, me: C) -> C:
        return _with(me, self.field, self.value)

    def path(self, me: Combatant) -> str:
        return "" if self.field in me.tallies else self.field


class Noted(Change, frozen=True):
    """A fight's notes, which join whatever was noted in the roster meanwhile."""

    was: Notes
    now: Notes

    def applied(self, me: C) -> C:
        if me.notes == self.was:
            return replace(me, notes=self.now)
        was, now, theirs = self.was.splitlines(), self.now.splitlines(), me.notes.splitlines()
        kept = [line for line in theirs if line in now or line not in was]
        new = [line for line in now if line not in was and line not in theirs]
        return replace(me, notes="\n".join(kept + new)[:NOTES_LENGTH])

    def path(self, me: Combatant) -> str:
        return "notes"


class Tallied(Change, frozen=True):
    field: Name
    by: int

    def applied(self, me: C) -> C:
        if self.field not in me.tallies:
            raise Refusal(f"It is damaged: its history counts {self.field}.")
        me = _with(me, self.field, min(max(getattr(me, self.field) + self.by, 0), MOST_TALLIED))
        return me.hurt_anew(self.field) if self.by > 0 else me

    def same_as(self, other: Change) -> bool:
        return isinstance(other, Tallied) and other.field == self.field and other.by * self.by > 0

    def split(self, earlier: Change) -> tuple[Self, list[Self]]:
        if isinstance(earlier, Tallied) and abs(earlier.by) < abs(self.by):
            return replace(self, by=earlier.by), [replace(self, by=self.by - earlier.by)]
        return self, []


class Gained(Change, frozen=True):
    field: Name
    row: dict[str, Any] | str
    nth: Count = 0
    """Of a row that is only words: they are to have this many such, and not one more."""

    def applied(self, me: C) -> C:
        rows, (row,) = _rows(me, self.field), _typed(me, self.field, [self.row])
        if self.field not in me.hurts:
            return replace(me, **{self.field: (*(it for it in rows if _key(it) != _key(row)), row)})
        alike = [it for it in rows if _key(it) == _key(row)]
        most = 1 if isinstance(row, Row) else self.nth
        if most and len(alike) >= most:
            return me
        return replace(me, **{self.field: (*rows, row)}).hurt_anew(self.field)

    @property
    def row_id(self) -> object:
        return self.row if isinstance(self.row, str) else self.row.get("id")

    def path(self, me: Combatant) -> str:
        return "" if self.field in me.hurts else f"{self.field}/{self.row_id}"

    def same_as(self, other: Change) -> bool:
        """A wound is the same one after it has been described."""
        return isinstance(other, Gained) and (other.field, other.row_id) == (
            self.field,
            self.row_id,
        )


class Lost(Change, frozen=True):
    field: Name
    row: str
    lasting: bool = False

    def _at(self, me: Combatant) -> int | None:
        rows = enumerate(_rows(me, self.field))
        return next((at for at, row in rows if _key(row) == self.row), None)

    def applied(self, me: C) -> C:
        return _without(me, self.field, self._at(me))

    def path(self, me: Combatant) -> str:
        return "" if self.field in me.hurts else f"{self.field}/{self.row}"

    def fits(self, me: Combatant) -> bool:
        return self._at(me) is not None

    @property
    def takes_back(self) -> bool:
        return self.lasting


class Used(Change, frozen=True):
    """Two fights that each threw the first of two sticks have thrown both."""

    field: Name
    row: Name
    known_as: str

    def applied(self, me: C) -> C:
        rows = [(at, it) for at, it in enumerate(_rows(me, self.field)) if isinstance(it, Row)]
        own = [at for at, row in rows if row.id == self.row]
        alike = [at for at, row in reversed(rows) if row.known_as == self.known_as]
        return _without(me, self.field, next(iter(own + alike), None))


class Amended(Change, frozen=True):
    field: Name
    row: Name
    part: Name
    value: Any

    def applied(self, me: C) -> C:
        rows = (
            _with(it, self.part, self.value) if isinstance(it, Row) and it.id == self.row else it
            for it in _rows(me, self.field)
        )
        return replace(me, **{self.field: tuple(rows)})

    def path(self, me: Combatant) -> str:
        befalls = self.field in me.hurts or self.part in ROUNDS
        return "" if befalls else f"{self.field}/{self.row}/{self.part}"


class Fired(Change, frozen=True):
    field: Name
    row: Name
    rounds: Count = 0
    left: Count | None = None
    """What was in it at the end, if it was reloaded."""

    def same_as(self, other: Change) -> bool:
        if isinstance(other, Fired) and self.left is None:
            return (other.field, other.row, other.left) == (self.field, self.row, None)
        return self == other

    def split(self, earlier: Change) -> tuple[Self, list[Self]]:
        if isinstance(earlier, Fired) and earlier.rounds < self.rounds:
            since = replace(self, rounds=self.rounds - earlier.rounds)
            return replace(self, rounds=earlier.rounds), [since]
        return self, []

    def _after(self, gun: Carried) -> Carried:
        if self.left is None:
            return gun.fired(self.rounds)
        loaded = min(self.left, gun.gun.capacity)
        if gun.spare is None:
            return replace(gun, loaded=loaded)
        owned = max(gun.loaded + gun.spare - self.rounds, 0)
        return replace(gun, loaded=min(loaded, owned), spare=max(owned - loaded, 0))

    def applied(self, me: C) -> C:
        guns = (
            self._after(it) if isinstance(it, Carried) and it.id == self.row else it
            for it in _rows(me, self.field)
        )
        return replace(me, **{self.field: tuple(guns)})


class Became(Change, frozen=True):
    """A change of plight. It makes them better only if they are as it found them."""

    was: dict[str, Any] = {}
    now: dict[str, Any] = {}

    def fits(self, me: Combatant) -> bool:
        # How a death is worded does not keep the referee from undoing it.
        return me.status == self.was.get("status") == "dead" or plight_of(me) == self.was

    def applied(self, me: C) -> C:
        was, now = _in_plight(me, self.was), _in_plight(me, self.now)
        worse = now.gravity > max(was.gravity, me.gravity)
        return now if worse or self.fits(me) else me

    @property
    def kills(self) -> bool:
        return self.now.get("status") == "dead"

    @property
    def takes_back(self) -> bool:
        return self.was.get("status") == "dead" and not self.kills


def plight_of(me: Combatant) -> dict[str, Any]:
    """What of it is out of the ordinary, however long it has lasted."""
    well = me.reset(*me.plight)
    names = (it for it in me.plight if it != "waited" and getattr(me, it) != getattr(well, it))
    return {name: plain(getattr(me, name)) for name in names}


def _in_plight(me: C, plight: dict[str, Any]) -> C:
    me = me.reset(*me.plight)
    for field, value in plight.items():
        me = _with(me, field, value)
    return me


AnyChange = Set | Noted | Tallied | Gained | Lost | Used | Amended | Fired | Became
