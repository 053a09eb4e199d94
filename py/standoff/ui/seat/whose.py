"""Whose a seat is, and what it is called."""

from standoff.engine.fight import AnyFight, Combatant
from standoff.library.seats import Seat


def title_of(seat: Seat) -> str:
    return seat.name or f"Watcher {seat.number or ''}".strip()


def character_of(seat: Seat, fight: AnyFight) -> Combatant | None:
    return next((c for c in fight.combatants.values() if c.pc and seat.plays(c)), None)
