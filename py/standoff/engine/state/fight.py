"""The state of a fight. Each game subclasses Combatant and Fight with its own fields."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from msgspec.structs import replace

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import (
    MOST_COMBATANTS,
    Count,
    Data,
    Name,
    Notes,
    Serial,
    Stamp,
    Title,
)
from standoff.engine.state.scene import Scene

Phase = Literal["setup", "fight", "aftermath", "finished"]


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


class Bookmark(Data, frozen=True):
    """Where a character's story had got to when they were drawn into a fight."""

    chapter: Name
    at: Serial = 0
    made: Stamp = 0


class Accepted(Data, Generic[C], frozen=True):
    """What the roster has been told of someone's fight."""

    who: C
    told: Notes = ""
    felled: Count = 0
    joined: bool = False
    """It was this that put them in the roster."""


class Fight(Data, Generic[C], frozen=True, kw_only=True, tag_field="rules"):
    local_bonds: ClassVar[tuple[str, ...]] = ()
    """The kinds of bond that end when one of the pair goes to another place."""
    mutual_bonds: ClassVar[tuple[str, ...]] = ()
    """The kinds that always run from the lower id to the higher."""

    name: Title = "Fight"
    run: Count = 0
    """Which playing of a sample or a prepared encounter this is."""
    story: Notes = ""
    """To be read aloud as it begins."""
    notes: Notes = ""
    """The referee's own."""
    guided: bool = False
    """It is a sample, and gives hints."""
    victors: tuple[Name, ...] = ()
    """The sides that held the field when it ended. Tending and rest stand the fallen up again."""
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
    """By roster entry: the person as they came, to tell what the fight changed."""
    bookmarks: dict[Name, Bookmark] = {}
    accepted: dict[Name, Accepted[C]] = {}
    source: Name = ""
    """In a copy: the id of the original, since both tell of one fight."""
    scene: Scene = Scene()
    allies: tuple[tuple[Name, Name], ...] = ()
    """The pairs of sides that are not hostile."""
    waiting: dict[int, C] = {}
    """Those who are yet to arrive."""
    self_playing: tuple[Name, ...] = ()
    """The sides whose turns the app takes unasked."""
    playing: tuple[Serial, ...] = ()
    """Those whose turns it takes in this round alone."""
    luck: Serial = 0
    """It settles the tactics' ties. It comes from the dice that opened the fight."""
    departed: dict[int, Departed] = {}
    met: tuple[Serial, ...] = ()
    """Those whom the players have seen, in the order that they first did."""
    renumbered: dict[int, tuple[Name, Name]] = {}
    """A name, and the one that players have for it so that no number betrays someone unseen."""

    def __getitem__(self, who: int) -> C:
        return self.combatants[who]

    def put(self, combatant: C) -> Self:
        return replace(self, combatants={**self.combatants, combatant.id: combatant})

    def put_both(self, one: C, other: C) -> Self:
        return replace(self, combatants={**self.combatants, one.id: one, other.id: other})

    def change(self, who: int, **fields: Any) -> Self:
        everyone = self.combatants
        return replace(self, combatants={**everyone, who: replace(everyone[who], **fields)})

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
        return gone | {who: c.name for who, c in self.everyone().items()}

    def everyone(self) -> dict[int, C]:
        """With those who are yet to arrive."""
        return self.combatants | self.waiting if self.waiting else self.combatants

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
            c for c in everyone if c.status == "standing" and c.side != side and not c.bystander
        ]
        if not self.allies:
            return others
        friends = self.friends_of(side)
        return [c for c in others if c.side not in friends]

    def others(self, me: C) -> list[C]:
        """Everyone else who is standing: foes first, and bystanders last."""
        friends = self.friends_of(me.side)
        rest = (c for c in self.standing() if c.id != me.id)
        return sorted(rest, key=lambda c: (c.bystander, c.side in friends))

    def ambushing(self, me: C) -> bool:
        return me.side in self.friends_of(self.ambushers)

    def sides(self) -> list[str]:
        return list(dict.fromkeys(c.side for c in self.everyone().values() if not c.bystander))

    def decided(self) -> bool:
        """S7: no two who are standing, or yet to arrive, are foes."""
        everyone = self.everyone().values()
        left = {c.side for c in everyone if c.status == "standing" and not c.bystander}
        return len(left) < 2 or (
            bool(self.allies) and all(left <= {*self.friends_of(it)} for it in left)
        )

    def holding_the_field(self) -> tuple[str, ...]:
        """The sides that have won, as things stand."""
        if not self.decided():
            return ()
        return tuple(dict.fromkeys(c.side for c in self.fighters()))

    @property
    def ended(self) -> bool:
        return self.phase in ("aftermath", "finished")

    def lost(self) -> bool:
        """S7: no PC is left standing."""
        pcs = [c for c in self.everyone().values() if c.pc]
        return bool(pcs) and not any(c.standing for c in pcs)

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
        acted = self.acted
        for who in self.order:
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
        if not self.bonds:
            return self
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
        everyone = self.everyone()
        if len(everyone) > MOST_COMBATANTS:
            return f"a fight holds at most {MOST_COMBATANTS} combatants"
        if any(key != c.id or not 0 < key <= self.last_id for key, c in everyone.items()):
            return "a combatant has a wrong id"
        if self.waiting.keys() & self.combatants.keys():
            return "someone is both here and yet to arrive"
        places = {place.id for place in self.scene.places} or {0}
        if any(c.place not in places for c in everyone.values()):
            return "someone is in a place that is not in the scene"
        bonded = [who for bond in self.bonds for who in (bond.who, bond.whom)]
        if not self.combatants.keys() >= {*self.order, *self.acted, *bonded}:
            return "it refers to someone who is not in the fight"
        if len(set(self.order)) != len(self.order):
            return "someone is in the turn order twice"
        return self.scene.flaw()


AnyFight = Fight[Any]
