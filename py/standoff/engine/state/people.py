"""Who is in a fight, and who is against whom."""

from typing import Any, Generic, Self, TypeVar

from msgspec.structs import replace

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Data, Name, Serial

C = TypeVar("C", bound=Combatant)


class People(Data, Generic[C], frozen=True, kw_only=True, tag_field="rules"):
    combatants: dict[int, C] = {}
    """By id, in the order they joined."""
    waiting: dict[int, C] = {}
    """Those who are yet to arrive, or have left."""
    last_id: Serial = 0
    allies: tuple[tuple[Name, Name], ...] = ()
    """The pairs of sides that are not hostile."""

    def __getitem__(self, who: int) -> C:
        return self.combatants[who]

    def put(self, combatant: C) -> Self:
        return replace(self, combatants={**self.combatants, combatant.id: combatant})

    def put_both(self, one: C, other: C) -> Self:
        return replace(self, combatants={**self.combatants, one.id: one, other.id: other})

    def change(self, who: int, **fields: Any) -> Self:
        everyone = self.combatants
        return replace(self, combatants={**everyone, who: replace(everyone[who], **fields)})

    def everyone(self) -> dict[int, C]:
        """With those who are yet to arrive, or have left."""
        return self.combatants | self.waiting if self.waiting else self.combatants

    def anyone(self, who: int) -> C | None:
        """Here or not."""
        return self.combatants.get(who) or self.waiting.get(who)

    def standing(self) -> list[C]:
        return [c for c in self.combatants.values() if c.status == "standing"]

    def fighters(self) -> list[C]:
        """S8: those standing who take part."""
        return [c for c in self.combatants.values() if c.status == "standing" and not c.bystander]

    def friends_of(self, side: str) -> tuple[str, ...]:
        """S7: the side, and those allied with it."""
        if not self.allies:
            return (side,)
        return (side, *(other for pair in self.allies if side in pair for other in pair))

    def foes(self, me: C) -> list[C]:
        if me.bystander:
            return []
        side, everyone = me.side, self.combatants.values()
        others = [
            c for c in everyone if c.side != side and c.status == "standing" and not c.bystander
        ]
        if not self.allies:
            return others
        friends = self.friends_of(side)
        return [c for c in others if c.side not in friends]

    def others(self, me: C) -> list[C]:
        """Everyone else who is standing: foes first, and bystanders last."""
        friends = self.friends_of(me.side)
        rest = (c for c in self.standing() if c.id != me.id and not c.vehicle)
        return sorted(rest, key=lambda c: (c.bystander, c.side in friends))

    def sides(self) -> list[str]:
        return list({c.side: None for c in self.everyone().values() if not c.bystander})

    def lost(self) -> bool:
        """S7: no PC is left standing."""
        pcs = [c for c in self.everyone().values() if c.pc]
        return bool(pcs) and not any(c.standing for c in pcs)
