"""Making a new PC. All of it is a stand-in."""

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.state import Gunhand, Skill, firearm
from standoff.sdk.campaign import FRONTIER, Thrower, a_gun, a_name, carried_guns, one_of, pick_one
from standoff.sdk.data import HATS
from standoff.sdk.gear import Armory
from standoff.sdk.screens import Form

SKILLS = {name: Skill(name, 2) for name in ("Cards", "Medicine", "Riding", "Talking", "Tracking")}


def recruit(me: Gunhand, armory: Armory) -> Gunhand:
    return replace(me, guns=tuple(firearm(gun, trained=True) for gun in carried_guns(armory)[:1]))


def stranger(me: Gunhand, armory: Armory, die: Thrower) -> Gunhand:
    knack = die(3)
    return replace(
        me,
        name=a_name(FRONTIER, die),
        hat=die(HATS),
        guns=tuple(firearm(gun, trained=True) for gun in a_gun(armory, die)),
        blades=armory.blades[:1],
        skills=(one_of([*SKILLS.values()], die),),
        training=knack == 1,
        experience=knack == 2,
    )


def builder(me: Gunhand, form: Form, armory: Armory) -> Gunhand:
    guns = {gun.name: firearm(gun, trained=True) for gun in carried_guns(armory)}
    blades = {blade.name: blade for blade in armory.blades}
    return replace(
        me,
        guns=tuple(pick_one(form, "Gun", guns, {it.name: it for it in me.guns})),
        blades=tuple(pick_one(form, "Up close", blades, {it.name: it for it in me.blades})),
        skills=tuple(pick_one(form, "Good at", SKILLS, {it.name: it for it in me.skills})),
        training=form.toggle("training", "Melee training", me.training),
        experience=form.toggle("experience", "Melee experience", me.experience),
    )
