"""R8's stand-ins: the armory's weapons as Damage Dice and Ranges."""

from standoff.rulebooks.revolver.rules.state import Weapon
from standoff.sdk.gear import Armory, Blade, Gun


def from_gun(gun: Gun) -> Weapon:
    if gun.kind == "handgun":
        return Weapon(gun.name, 4 if gun.ammunition == "pocket" else 6, 30)
    if gun.kind == "shotgun":
        return Weapon(gun.name, 8, 30)
    return Weapon(gun.name, 10, 120) if gun.ammunition == "buffalo" else Weapon(gun.name, 8, 90)


def from_blade(blade: Blade) -> Weapon:
    return Weapon(blade.name, 6 if blade.heft == "light" else 8, 5, melee=True)


def weapons_in(armory: Armory) -> dict[str, Weapon]:
    weapons = [*map(from_gun, armory.guns), *map(from_blade, armory.blades)]
    return {weapon.name: weapon for weapon in weapons}
