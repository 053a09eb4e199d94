"""The armory screen."""

from functools import partial

import htpy as h
from htpy import Node

from standoff.engine.forms.form import Form
from standoff.engine.forms.weapons import edit_blade, edit_explosive, edit_gun
from standoff.engine.state.armory import Armory, Blade, Explosive, Gun
from standoff.library.preferences import ERAS
from standoff.library.storage.shelves import ARMORY
from standoff.ui.app import App, command, screen
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, hint, top_bar


def _edited(armory: Armory, form: Form) -> Armory:
    return Armory(
        form.rows(
            "guns",
            "Guns",
            armory.guns,
            edit_gun,
            lambda gun: f"{gun.name}: {gun.kind}, holds {gun.capacity}",
            {"gun": Gun("New gun")},
        ),
        form.rows(
            "blades",
            "Melee weapons",
            armory.blades,
            edit_blade,
            lambda blade: f"{blade.name}: {blade.heft}, reach {blade.reach}",
            {"blade": Blade("New weapon")},
        ),
        form.rows(
            "explosives",
            "Explosives",
            armory.explosives,
            edit_explosive,
            lambda it: f"{it.name}: {it.kill}, {it.shrapnel} and {it.tertiary} m",
            {"explosive": Explosive("New explosive")},
        ),
    )


@screen("armory")
def armory_screen(app: App) -> Node:
    _edited(app.shelves.armory, form := Form(app.view.page))
    (era := Form()).pick(
        "era", "Guns up to, for enemies and new parties", ERAS, app.shelves.preferences.era
    )
    return [
        top_bar("Armory", button("Reset", "reset-armory")),
        h.main(class_="page narrow")[
            hint("One armory serves every game. A weapon already on a sheet is that sheet's own."),
            controls(era.fields, "era"),
            controls(form.fields, "armory"),
        ],
    ]


@command("armory")
def change(app: App, name: str, value: str) -> None:
    form, armory = app.nav.fill("page", name, value, partial(_edited, app.shelves.armory))
    app.keeper.write_edit(ARMORY, armory, form)


@command("reset-armory")
def reset(app: App, name: str, value: str) -> None:
    app.keeper.delete("your changes to the armory", {ARMORY: None})


@command("era")
def set_era(app: App, name: str, year: str) -> None:
    app.keeper.prefer(era=int(year))
