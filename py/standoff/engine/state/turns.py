"""Whose turn it is."""

from typing import Literal, Self, TypeVar

from msgspec.structs import replace

from standoff.engine.state.bonds import Bonded
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import (
    Data,
    Name,
    Serial,
)

C = TypeVar("C", bound=Combatant)

Phase = Literal["setup", "fight", "aftermath", "finished"]


class Turns(Data, frozen=True):
    round: Serial = 0
    order: tuple[int, ...] = ()
    acted: tuple[int, ...] = ()
    ambushers: Name = ""
    """The side that has the others by surprise."""
    standoff: bool = False
    """S12: the set-up is on view, and no round has begun."""
    self_playing: tuple[Name, ...] = ()
    """The sides whose turns the app takes unasked."""
    playing: tuple[Serial, ...] = ()
    """Those whose turns it takes in this round alone."""
    luck: Serial = 0
    """It settles the tactics' ties. It comes from the dice that opened the fight."""


class TakingTurns(Bonded[C], frozen=True, kw_only=True):
    phase: Phase = "setup"
    turns: Turns = Turns()

    @property
    def ended(self) -> bool:
        return self.phase in ("aftermath", "finished")

    @property
    def unopened(self) -> bool:
        """The players have seen nothing of it."""
        return self.phase == "setup" and not self.turns.standoff

    def ambushing(self, me: C) -> bool:
        return me.side in self.friends_of(self.turns.ambushers)

    def in_order(self) -> list[C]:
        return [self.combatants[who] for who in self.turns.order] + self.latecomers()

    def latecomers(self) -> list[C]:
        """Those who have no place in the order yet."""
        if len(self.turns.order) == len(self.combatants):
            return []
        placed = set(self.turns.order)
        return [c for c in self.combatants.values() if c.id not in placed]

    def current(self) -> C | None:
        """Whose turn it is: the first in the order who is standing and has not acted."""
        acted = self.turns.acted
        for who in self.turns.order:
            if who not in acted:
                c = self.combatants[who]
                if c.status == "standing" and not c.bystander:
                    return c
        return None

    def next_up(self) -> list[C]:
        """Everyone who may go now."""
        current = self.current()
        return [current] if current else []

    def may_still_act(self, who: int) -> bool:
        """The turn has passed on, but they have a part of theirs left until someone else acts."""
        return False

    def end_turn(self, who: int) -> Self:
        if who in self.turns.acted:
            return self
        turns, me = replace(self.turns, acted=(*self.turns.acted, who)), self.combatants[who]
        ended = replace(self, turns=turns)
        return ended.put(me.a_turn_later()) if me.tags else ended

    def round_name(self) -> str:
        return f"Round {self.turns.round}" if self.turns.round else "Ambush"
