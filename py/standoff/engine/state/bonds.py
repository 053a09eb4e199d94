"""What is between two people in a fight."""

from collections.abc import Callable, Iterable
from typing import ClassVar, Self, TypeVar

from msgspec.structs import replace

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import (
    Count,
    Data,
    Name,
    Serial,
)
from standoff.engine.state.people import People

C = TypeVar("C", bound=Combatant)


RIDES, LEADS = "rides", "leads"
"""S17, S14: from a rider to their ride, and from someone to whoever they carry or lead."""


class Bond(Data, frozen=True):
    """Something between two combatants, such as a hold. It goes when either is removed."""

    kind: Name
    who: Serial
    whom: Serial
    value: Count = 0


class Bonded(People[C], frozen=True, kw_only=True):
    local_bonds: ClassVar[tuple[str, ...]] = ()
    """The kinds of bond that end when one of the pair goes to another place."""
    mutual_bonds: ClassVar[tuple[str, ...]] = ()
    """The kinds that always run from the lower id to the higher."""

    bonds: tuple[Bond, ...] = ()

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
