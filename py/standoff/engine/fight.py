"""The state of a fight. Each rule set subclasses Combatant and Fight with its own fields."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, Literal, Self, TypeVar

from msgspec.structs import replace

from standoff.engine.data import (
    MOST_COMBATANTS,
    Count,
    Data,
    Line,
    Name,
    Notes,
    Serial,
    Title,
)

Role = Literal["pc", "named", "goon"]
Phase = Literal["setup", "fight", "aftermath", "finished"]


class Tag(Data, frozen=True):
    """A free condition. It lasts this many more of its bearer's turns, or until removed if 0."""

    name: Line
    rounds: Count = 0


class Combatant(Data, frozen=True, kw_only=True, tag_field="rules"):
    name: Title
    id: Serial = 0
    role: Role = "goon"
    side: Title = "Enemies"
    group: Name = ""
    status: str = "standing"
    tags: tuple[Tag, ...] = ()
    notes: Notes = ""
    real_dice: bool = False
    hidden: bool = False
    """Kept off the player screen."""
    alias: Name = ""
    """What the players call them, until the referee reveals who they are."""
    origin: Name = ""
    """The roster entry that this is the character of."""
    template: Name = ""
    """The roster entry that this is a copy of."""

    @property
    def pc(self) -> bool:
        return self.role == "pc"

    @property
    def standing(self) -> bool:
        return self.status == "standing"

    @property
    def band(self) -> str:
        """The name of their group; those in none go by their side."""
        return self.group or self.side

    def a_turn_later(self) -> Self:
        """With their conditions counted down."""
        kept = (Tag(tag.name, max(tag.rounds - 1, 0)) for tag in self.tags if tag.rounds != 1)
        return replace(self, tags=tuple(kept))

    def reset(self, *fields: str) -> Self:
        """With these fields back at their defaults."""
        blank = type(self)(name="")
        return replace(self, **{field: getattr(blank, field) for field in fields})


class Bond(Data, frozen=True):
    """Something between two combatants, such as a hold. It goes when either is removed."""

    kind: Name
    who: Serial
    whom: Serial
    value: Count = 0


class Departed(Data, frozen=True):
    """Someone who was removed, as far as the log still needs them."""

    name: Name
    alias: Name = ""
    unseen: bool = False


C = TypeVar("C", bound=Combatant)


class Fight(Data, Generic[C], frozen=True, kw_only=True, tag_field="rules"):
    name: Title = "Fight"
    phase: Phase = "setup"
    combatants: dict[int, C] = {}
    """By id, in the order they joined."""
    labels: tuple[Name, ...] = ()
    """Every name that has left the fight, so that none comes back on someone else."""
    last_id: Serial = 0
    ambushers: Name = ""
    """The side that has the others by surprise."""
    round: Serial = 0
    order: tuple[int, ...] = ()
    acted: tuple[int, ...] = ()
    bonds: tuple[Bond, ...] = ()
    carried: bool = False
    """The referee has accepted the aftermath into the roster."""
    drawn: dict[Name, C] = {}
    """By roster entry: the person as the roster last saw them, to tell what the fight changed."""
    departed: dict[int, Departed] = {}
    met: tuple[Serial, ...] = ()
    """Those whom the players have seen, in the order that they first did."""
    renumbered: dict[int, tuple[Name, Name]] = {}
    """A name, and the one that players have for it so that no gap betrays someone unseen."""

    def __getitem__(self, who: int) -> C:
        return self.combatants[who]

    def put(self, combatant: C) -> Self:
        return replace(self, combatants={**self.combatants, combatant.id: combatant})

    def change(self, who: int, **fields: Any) -> Self:
        return self.put(replace(self.combatants[who], **fields))

    def without(self, who: int) -> Self:
        return replace(
            self,
            combatants={key: c for key, c in self.combatants.items() if key != who},
            order=tuple(key for key in self.order if key != who),
            acted=tuple(key for key in self.acted if key != who),
            bonds=tuple(bond for bond in self.bonds if who not in (bond.who, bond.whom)),
        )

    def names(self) -> dict[int, str]:
        """Of everyone who is or was here, for the referee."""
        gone = {who: it.name for who, it in self.departed.items()}
        return gone | {who: c.name for who, c in self.combatants.items()}

    def standing(self) -> list[C]:
        return [c for c in self.combatants.values() if c.status == "standing"]

    def foes(self, me: C) -> list[C]:
        side = me.side
        return [c for c in self.combatants.values() if c.side != side and c.status == "standing"]

    def others(self, me: C) -> list[C]:
        """Everyone else who is standing, foes first."""
        return self.foes(me) + [c for c in self.standing() if c.side == me.side and c.id != me.id]

    def sides(self) -> list[str]:
        return list(dict.fromkeys(c.side for c in self.combatants.values()))

    def decided(self) -> bool:
        return len({c.side for c in self.combatants.values() if c.status == "standing"}) < 2

    def unseen(self) -> set[int]:
        """Those of whom the players must not learn."""
        early = self.phase == "setup"
        return {c.id for c in self.combatants.values() if c.hidden or (early and not c.pc)}

    # Turns

    def in_order(self) -> list[C]:
        return [self.combatants[who] for who in self.order] + self.latecomers()

    def latecomers(self) -> list[C]:
        """Those who have no place in the order yet."""
        if len(self.order) == len(self.combatants):
            return []
        placed = set(self.order)
        return [c for c in self.combatants.values() if c.id not in placed]

    def current(self) -> C | None:
        """Whose turn it is: the first in the order who is standing and has not acted."""
        for who in self.order:
            if who not in self.acted and (c := self.combatants[who]).status == "standing":
                return c
        return None

    def next_up(self) -> list[C]:
        """Everyone who may go now."""
        current = self.current()
        return [current] if current else []

    def end_turn(self, who: int) -> Self:
        if who in self.acted:
            return self
        ended, me = replace(self, acted=(*self.acted, who)), self.combatants[who]
        return ended.put(me.a_turn_later()) if me.tags else ended

    def round_name(self) -> str:
        return f"Round {self.round}" if self.round else "Ambush"

    # Bonds

    def bonds_from(self, who: int, kind: str) -> list[Bond]:
        return [bond for bond in self.bonds if bond.who == who and bond.kind == kind]

    def bonds_on(self, whom: int, kind: str) -> list[Bond]:
        return [bond for bond in self.bonds if bond.whom == whom and bond.kind == kind]

    def bond(self, kind: str, who: int, whom: int) -> Bond | None:
        for bond in self.bonds:
            if bond.who == who and bond.whom == whom and bond.kind == kind:
                return bond
        return None

    def partners(self, who: int, kind: str) -> list[int]:
        """Those at the other end of their bonds of a kind, whichever way these run."""
        return [
            bond.whom if bond.who == who else bond.who
            for bond in self.bonds
            if bond.kind == kind and who in (bond.who, bond.whom)
        ]

    def bind(self, kind: str, who: int, whom: int, value: int = 0) -> Self:
        old = self.bond(kind, who, whom)
        kept = [bond for bond in self.bonds if bond is not old]
        return replace(self, bonds=(*kept, Bond(kind, who, whom, value)))

    def unbind(self, ended: Callable[[Bond], bool]) -> Self:
        kept = tuple([bond for bond in self.bonds if not ended(bond)])
        return self if len(kept) == len(self.bonds) else replace(self, bonds=kept)

    def ending(self, ended: Bond) -> Self:
        """The referee ends a bond, and whatever depends on it."""
        return self.unbind(lambda bond: bond == ended)

    def part(self, one: int, other: int, kinds: Iterable[str]) -> Self:
        """End these kinds of bond between two, whichever way they run."""
        return self.unbind(
            lambda bond: bond.kind in kinds and {bond.who, bond.whom} == {one, other}
        )

    def flaw(self) -> str:
        """What is wrong with a fight that was read from outside, beyond its types."""
        if len(self.combatants) > MOST_COMBATANTS:
            return f"a fight holds at most {MOST_COMBATANTS} combatants"
        if any(key != c.id or not 0 < key <= self.last_id for key, c in self.combatants.items()):
            return "a combatant has a wrong id"
        bonded = [who for bond in self.bonds for who in (bond.who, bond.whom)]
        if not self.combatants.keys() >= {*self.order, *self.acted, *bonded}:
            return "it refers to someone who is not in the fight"
        if len(set(self.order)) != len(self.order):
            return "someone is in the turn order twice"
        return ""


AnyFight = Fight[Any]
