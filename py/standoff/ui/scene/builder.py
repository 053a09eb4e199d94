"""The panel beside the map while the scene is being built, and what its taps and drags do."""

from collections.abc import Callable

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.forms.scene import edit_place, edit_scene
from standoff.engine.state import building
from standoff.engine.state.data import Refusal
from standoff.engine.state.ground import set_in
from standoff.engine.state.scene import Place, Scene
from standoff.ui.app import App, command
from standoff.ui.kit.controls import controls, folding
from standoff.ui.kit.widgets import button, hint, labelled, primary, row, tool
from standoff.ui.panel.actions import heading, panel_body, panel_foot
from standoff.ui.scene.dropping import people_to_drop
from standoff.ui.scene.layouts import keeping, layout_choices
from standoff.ui.shared.joining import place_in_hand

WAYS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}
SIZES = {"Wider": (1, 0), "Narrower": (-1, 0), "Deeper": (0, 1), "Shallower": (0, -1)}


def _resized(scene: Scene, place: Place, how: str) -> Place | None:
    """It grows to the right or down where there is room, and otherwise the other way."""
    across, down = SIZES[how]
    new = replace(place, width=place.width + across, depth=place.depth + down)
    free = {*building.free_tiles(scene), *place.tiles()}
    tries = (new, replace(new, x=new.x - across, y=new.y - down))
    return next((it for it in tries if it.tiles() and it.tiles() <= free), None)


def _shaping(scene: Scene, place: Place) -> Node:
    moves = [
        tool(
            f"arrow-{way}", f"Move it {way}", "nudge-place", way,
            off=building.nudged(scene, place, *step) is None,
        )
        for way, step in WAYS.items()
    ]  # fmt: skip
    sizes = [button(it, "size-place", it) for it in SIZES if _resized(scene, place, it)]
    return row(moves, sizes)


def _of_a_place(app: App, place: Place) -> Node:
    edit_place(place, form := Form(app.view.page), app.game.screens.metric)
    remove = tool("trash-2", f"Remove {place.name}", "remove-place")
    body = [
        folding(form.fields, app.view.page, "edit-place", f"Kind: {place.looks}"),
        _shaping(app.fight.scene, place),
        people_to_drop(app),
    ]
    whole = tool("x", "The whole scene", "build-scene")
    return [heading(place.name, remove, whole), panel_body(f"place{place.id}", body)]


def _of_the_scene(app: App) -> Node:
    scene, form = app.fight.scene, Form(app.view.page)
    if scene.places:
        edit_scene(scene, form, app.game.screens.metric)
    box = h.input(id="new-places", type="text", data_do="name-places", value="", autocomplete="off")
    body = [
        hint("Tap a square to add a place, or a place to change it and put people in it."),
        layout_choices(app),
        h.label(class_="field text-field")[h.span(class_="label")["Add places, with commas"], box],
        controls(form.fields, "edit-scene"),
        keeping(app),
    ]
    return [heading("The whole scene"), panel_body("scene", body)]


def builder_panel(app: App) -> Node:
    place = place_in_hand(app)
    return [
        _of_a_place(app, app.fight.scene[place]) if place else _of_the_scene(app),
        panel_foot(
            row(
                labelled("target", "Goals", "ask", "plot"),
                primary("Done with the scene", "end-building", id="act"),
            )
        ),
    ]


def _changed(app: App, label: str, scene: Scene) -> None:
    if scene != app.fight.scene:
        app.play.edit(f"Scene: {label}", set_in(app.fight, scene))


def _in_hand(app: App) -> Place:
    if not place_in_hand(app):
        raise Refusal("That place is no longer in the scene.")
    return app.fight.scene[place_in_hand(app)]


def _reshaped(app: App, new: Place | None, how: str) -> None:
    if new:
        _changed(app, f"{new.name} {how}", building.with_place(app.fight.scene, new))
        app.nav.show(building=new.id)


def _tile(at: str) -> building.Tile:
    x, y = at.split(",")
    return int(x), int(y)


@command("build-scene")
def build(app: App, name: str, place: str) -> None:
    app.nav.ask("")
    app.nav.show(building=int(place or 0), page={}, actor=0)


@command("end-building")
def end_building(app: App, name: str, value: str) -> None:
    app.nav.show(building=None, page={})


@command("add-place")
def add_place(app: App, name: str, at: str) -> None:
    scene = building.with_a_place(app.fight.scene, _tile(at))
    _changed(app, "a place is added", scene)
    app.nav.show(building=scene.places[-1].id, page={})


@command("name-places")
def name_places(app: App, name: str, names: str) -> None:
    _changed(app, "places added", building.with_places(app.fight.scene, names))


@command("remove-place")
def remove_place(app: App, name: str, value: str) -> None:
    place = _in_hand(app)
    _changed(app, f"{place.name} is removed", building.without_place(app.fight.scene, place.id))
    app.nav.show(building=0, page={})


@command("edit-place")
def change_place(app: App, name: str, value: str) -> None:
    place, metric = _in_hand(app), app.game.screens.metric
    form, new = app.nav.fill("page", name, value, lambda it: edit_place(place, it, metric))
    _changed(
        app, f"{place.name}, {', '.join(form.changes)}", building.with_place(app.fight.scene, new)
    )


@command("edit-scene")
def change_scene(app: App, name: str, value: str) -> None:
    scene, metric = app.fight.scene, app.game.screens.metric
    form, new = app.nav.fill("page", name, value, lambda it: edit_scene(scene, it, metric))
    _changed(app, ", ".join(form.changes), new)


@command("nudge-place")
def nudge(app: App, way: str, value: str) -> None:
    _reshaped(app, building.nudged(app.fight.scene, _in_hand(app), *WAYS[way]), "is moved")


@command("size-place")
def resize(app: App, how: str, value: str) -> None:
    _reshaped(app, _resized(app.fight.scene, _in_hand(app), how), f"is {how.lower()}")


def _dragging(how: Callable[[Place, building.Tile], Place], words: str) -> Callable[..., None]:
    def dropped(app: App, place: str, at: str) -> None:
        _reshaped(app, how(app.fight.scene[int(place)], _tile(at)), words)

    return dropped


command("move-place")(_dragging(building.moved_to, "is moved"))
command("stretch-place")(_dragging(building.stretched_to, "is stretched"))
