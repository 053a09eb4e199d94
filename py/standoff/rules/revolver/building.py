"""Making a new Adventurer. All of it is a stand-in."""

from msgspec.structs import replace

from standoff.engine.armory import Armory
from standoff.engine.fight import HATS
from standoff.engine.form import Form
from standoff.rules.revolver.sheet import edit_stats
from standoff.rules.revolver.state import Figure
from standoff.rules.revolver.weapons import from_blade, from_gun
from standoff.rules.strangers import FRONTIER, Die, a_gun, a_name, carried_guns, pick_one


def recruit(me: Figure, armory: Armory) -> Figure:
    weapons = tuple(map(from_gun, carried_guns(armory)[:1]))
    return replace(me, brawn=11, agility=11, mind=11, grit=6, weapons=weapons)


def stranger(me: Figure, armory: Armory, die: Die) -> Figure:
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
