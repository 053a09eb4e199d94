"""Making a new Adventurer. All of it is a stand-in."""

from msgspec.structs import replace

from standoff.rulebooks.revolver.rules.state import Figure
from standoff.rulebooks.revolver.rules.weapons import from_blade, from_gun
from standoff.rulebooks.revolver.screens.sheet import edit_stats
from standoff.sdk.campaign import FRONTIER, Thrower, a_gun, a_name, carried_guns, pick_one
from standoff.sdk.data import HATS
from standoff.sdk.gear import Armory
from standoff.sdk.screens import Form


def recruit(me: Figure, armory: Armory) -> Figure:
    weapons = tuple(map(from_gun, carried_guns(armory)[:1]))
    return replace(me, brawn=11, agility=11, mind=11, grit=6, weapons=weapons)


def stranger(me: Figure, armory: Armory, die: Thrower) -> Figure:
    return replace(
        me,
        name=a_name(FRONTIER, die),
        hat=die(HATS),
        brawn=die(6) + die(6) + 4,
        agility=die(6) + die(6) + 4,
        mind=die(6) + die(6) + 4,
        grit=die(4) + 4,
        weapons=(*map(from_gun, a_gun(armory, die)), *map(from_blade, armory.blades[:1])),
    )


def builder(me: Figure, form: Form, armory: Armory) -> Figure:
    me = edit_stats(me, form)
    guns = {gun.name: from_gun(gun) for gun in carried_guns(armory)}
    blades = {blade.name: from_blade(blade) for blade in armory.blades}
    weapons = pick_one(form, "Gun", guns, {it.name: it for it in me.weapons if not it.melee})
    weapons += pick_one(form, "Up close", blades, {it.name: it for it in me.weapons if it.melee})
    return replace(me, weapons=tuple(weapons))
