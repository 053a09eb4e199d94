"""Whose a seat is, and what it is called."""

from standoff.engine.fight import AnyFight, Combatant
from standoff.library.seats import Seat


def title_of(seat: Seat) -> str:
    return seat.name or f"Watcher {seat.number or ''}".strip()


def plays(seat: Seat, me: Combatant) -> bool:
    """A name decides only for someone whom no roster knows."""
    return me.origin == seat.origin if seat.origin else me.name == seat.name


def character_of(seat: Seat, fight: AnyFight) -> Combatant | None:
    return next((c for c in fight.combatants.values() if c.pc and plays(seat, c)), None)


def as_served(seat: Seat, fight: AnyFight | None) -> Seat:
    """The protocol falls back on the name, so it is not given one that is somebody else's."""
    title = title_of(seat)
    absent = fight is not None and character_of(seat, fight) is None
    if fight and absent and any(c.pc and c.name == title for c in fight.combatants.values()):
        title = ""
    return Seat(title, seat.origin)
