"""Weapons as they are in the world. Each game derives its own values from these."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from standoff.engine.state.data import NAME_LENGTH, Count, Data, Name, Row
from standoff.engine.state.terms import Edges

GunClass = Literal["handgun", "rifle", "shotgun", "machine gun"]
Ammunition = Literal["pocket", "pistol", "rifle", "buffalo", "buckshot", "slug"]
Loading = Literal["breech", "break", "clip", "loose", "cylinder", "tube", "magazine", "belt"]
Working = Literal["single", "double", "repeater", "automatic"]
Heft = Literal["light", "heavy"]
Capacity = Annotated[int, Meta(ge=1, le=999)]


class Gun(Data, frozen=True):
    name: Name
    kind: GunClass = "handgun"
    ammunition: Ammunition = "pistol"
    capacity: Capacity = 6
    loading: Loading = "cylinder"
    working: Working = "repeater"
    quick: bool = False
    edges: Edges = ()


class Blade(Row, frozen=True):
    """Any melee weapon."""

    name: Name
    heft: Heft = "light"
    reach: Annotated[int, Meta(ge=0, le=9)] = 1
    edges: Edges = ()


class Explosive(Row, frozen=True):
    """Its zones are radii in metres, a guide for the referee."""

    name: Name
    kill: Count = 2
    shrapnel: Count = 5
    tertiary: Count = 15


W = TypeVar("W", bound=Gun | Blade | Explosive)


class Armory(Data, frozen=True):
    guns: tuple[Gun, ...] = ()
    blades: tuple[Blade, ...] = ()
    explosives: tuple[Explosive, ...] = ()

    def __add__(self, other: "Armory") -> "Armory":
        return Armory(
            self.guns + other.guns, self.blades + other.blades, self.explosives + other.explosives
        )

    def everything(self) -> list[Gun | Blade | Explosive]:
        return [*self.guns, *self.blades, *self.explosives]

    def told_apart(self) -> "Armory":
        """With a number on each name that repeats, since weapons are offered by name."""
        used: set[str] = set()

        def numbered(weapon: W) -> W:
            name, number = weapon.name, 1
            while name in used:
                number += 1
                name = f"{weapon.name[: NAME_LENGTH - 6]} ({number})"
            used.add(name)
            return replace(weapon, name=name)

        return Armory(
            tuple(map(numbered, self.guns)),
            tuple(map(numbered, self.blades)),
            tuple(map(numbered, self.explosives)),
        )
