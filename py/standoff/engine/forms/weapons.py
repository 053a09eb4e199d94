"""The forms for the armory's weapons."""

from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.state.armory import (
    Ammunition,
    Blade,
    Explosive,
    Gun,
    GunClass,
    Heft,
    Loading,
    Working,
)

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
