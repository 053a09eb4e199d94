"""Whose a seat is."""

from collections.abc import Iterable

from msgspec.structs import replace

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.library.storage.seats import Seat


def character_of(seat: Seat, fight: AnyFight) -> Combatant | None:
    return next((c for c in fight.combatants.values() if c.pc and seat.plays(c)), None)


def taken_by(seat: Seat, name: str, origin: str) -> Seat:
    other = (seat.name, seat.origin) if seat.name else None
    return replace(seat, name=name, origin=origin, other=other)


def _claim(seat: Seat, fight: AnyFight) -> tuple[bool, bool]:
    """The living before the dead, and the dead before the absent."""
    own = [c for c in fight.everyone().values() if c.pc and seat.plays(c)]
    return any(c.status != "dead" for c in own), bool(own)


def followed(seat: Seat, fight: AnyFight, seats: Iterable[Seat]) -> Seat:
    """With its own character, whatever they or anyone else is now called."""
    if seat.other and seat.other not in ((it.name, it.origin) for it in seats):
        back = taken_by(seat, *seat.other)
        seat = back if _claim(back, fight) > _claim(seat, fight) else seat
    me = character_of(seat, fight)
    return replace(seat, name=me.name, origin=me.origin) if me else seat
