"""Weapons as they are in the world. Each rule set derives its own values from these."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from standoff.engine.data import NAME_LENGTH, Count, Data, Name, Row
from standoff.engine.form import Form

GunClass = Literal["handgun", "rifle", "shotgun", "machine gun"]
Ammunition = Literal["pocket", "pistol", "rifle", "buffalo", "buckshot", "slug"]
Loading = Literal["breech", "break", "clip", "loose", "cylinder", "tube", "magazine", "belt"]
Working = Literal["single", "double", "repeater", "automatic"]
Heft = Literal["light", "heavy"]
Capacity = Annotated[int, Meta(ge=1, le=999)]

CLASSES: dict[GunClass, str] = {
    "handgun": "Handgun",
    "rifle": "Rifle",
    "shotgun": "Shotgun",
    "machine gun": "Machine gun",
}
AMMUNITION: dict[Ammunition, str] = {
    "pocket": "Pocket pistol",
    "pistol": "Pistol",
    "rifle": "Hunting or military",
    "buffalo": "Buffalo",
    "buckshot": "Buckshot",
    "slug": "Slugs",
}
LOADINGS: dict[Loading, str] = {
    "breech": "Breech",
    "break": "Break or tip-up",
    "clip": "Stripper clip",
    "loose": "Loose rounds",
    "cylinder": "Cylinder",
    "tube": "Tube",
    "magazine": "Magazine",
    "belt": "Belt",
}
WORKINGS: dict[Working, str] = {
    "single": "Single-shot or bolt",
    "double": "Double barrel",
    "repeater": "Revolver, lever, pump or self-loader",
    "automatic": "Automatic",
}
HEFTS: dict[Heft, str] = {"light": "Light, like a knife", "heavy": "Heavy, like an axe"}


class Gun(Data, frozen=True):
    name: Name
    kind: GunClass = "handgun"
    ammunition: Ammunition = "pistol"
    capacity: Capacity = 6
    loading: Loading = "cylinder"
    working: Working = "repeater"
    quick: bool = False


class Blade(Row, frozen=True):
    """Any melee weapon."""

    name: Name
    heft: Heft = "light"
    reach: Annotated[int, Meta(ge=0, le=9)] = 1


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


def edit_gun(gun: Gun, form: Form) -> Gun:
    return replace(
        gun,
        name=form.text("name", "Name", gun.name, required=True),
        kind=form.pick("kind", "Class", CLASSES, gun.kind),
        ammunition=form.pick("ammunition", "Ammunition", AMMUNITION, gun.ammunition),
        capacity=form.number("capacity", "Holds", 1, 999, gun.capacity),
        loading=form.pick("loading", "Loading", LOADINGS, gun.loading),
        working=form.pick("working", "Action", WORKINGS, gun.working),
        quick=form.toggle("quick", "Quick-loading", gun.quick),
    )


def edit_blade(blade: Blade, form: Form) -> Blade:
    return replace(
        blade,
        name=form.text("name", "Name", blade.name, required=True),
        heft=form.pick("heft", "Heft", HEFTS, blade.heft),
        reach=form.number("reach", "Reach", 0, 9, blade.reach, "bare hands are 0"),
    )


def edit_explosive(explosive: Explosive, form: Form) -> Explosive:
    return replace(
        explosive,
        name=form.text("name", "Name", explosive.name, required=True),
        kill=form.number("kill", "Kill zone, m", 0, 9999, explosive.kill, "stand-in"),
        shrapnel=form.number(
            "shrapnel", "Shrapnel zone, m", 0, 9999, explosive.shrapnel, "stand-in"
        ),
        tertiary=form.number(
            "tertiary", "Tertiary zone, m", 0, 9999, explosive.tertiary, "stand-in"
        ),
    )
