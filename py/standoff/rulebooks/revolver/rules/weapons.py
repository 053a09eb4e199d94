"""R8's stand-ins: the armory's weapons as Damage Dice and Ranges."""

from functools import lru_cache

from msgspec.structs import replace

from standoff.rulebooks.revolver.rules.numbers import BOOK, Damage, Kind, Numbers, Shot, Weapons
from standoff.rulebooks.revolver.rules.state import CLOSE, FISTS, REACHES, Band, Figure, Weapon
from standoff.sdk.gear import STOCK, Armory, Blade, Gun


def _gun_kind(gun: Gun) -> Kind:
    if gun.kind == "handgun":
        return "derringer" if gun.ammunition == "pocket" else "pistol"
    if gun.kind == "shotgun":
        return "shotgun"
    return "buffalo_rifle" if gun.ammunition == "buffalo" else "rifle"


def _blade_kind(blade: Blade) -> Kind:
    return "knife" if blade.heft == "light" else "axe"


KINDS: dict[str, Kind] = {
    FISTS.name: "fists",
    **{gun.name: _gun_kind(gun) for gun in STOCK.guns},
    **{blade.name: _blade_kind(blade) for blade in STOCK.blades},
}


def kind_of(weapon: Weapon) -> Kind | None:
    return weapon.kind or KINDS.get(weapon.name)


def called(weapon: Weapon, name: str, kind: Kind | None) -> Weapon:
    """Its kind is stored only where its name does not tell it."""
    return replace(weapon, name=name, kind=None if KINDS.get(name) == kind else kind)


def _range(row: Damage) -> Band:
    return REACHES[row.range] if isinstance(row, Shot) else CLOSE


def _stand_in(source: Gun | Blade, kind: Kind) -> Weapon:
    row: Damage = getattr(BOOK.weapons, kind)
    weapon = Weapon("", row.die, _range(row), isinstance(source, Blade), row.dice, source.edges)
    return called(weapon, source.name, kind)


def from_gun(gun: Gun) -> Weapon:
    return _stand_in(gun, _gun_kind(gun))


def from_blade(blade: Blade) -> Weapon:
    return _stand_in(blade, _blade_kind(blade))


def weapons_in(armory: Armory) -> dict[str, Weapon]:
    weapons = [*map(from_gun, armory.guns), *map(from_blade, armory.blades)]
    return {weapon.name: weapon for weapon in weapons}


@lru_cache(maxsize=256)
def by_the_house(weapon: Weapon, table: Weapons) -> Weapon:
    """Its damage and its Range each follow the table, unless changed on the weapon itself."""
    kind = kind_of(weapon)
    if kind is None:
        return weapon
    book, row = getattr(BOOK.weapons, kind), getattr(table, kind)
    if (weapon.dice, weapon.die) == (book.dice, book.die):
        weapon = replace(weapon, dice=row.dice, die=row.die)
    return replace(weapon, range=_range(row)) if weapon.range == _range(book) else weapon


def arms_of(me: Figure, house: Numbers) -> tuple[Weapon, ...]:
    if house.weapons is BOOK.weapons:
        return me.arms
    return tuple(by_the_house(it, house.weapons) for it in me.arms)
