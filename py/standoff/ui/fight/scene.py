"""Making the scene, and putting people in it."""

from collections.abc import Sequence
from functools import partial

import htpy as h
from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.forms.scene import edit_scene, with_places
from standoff.engine.saying.card import names_in_brief
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import MOST_ROWS, NAME_LENGTH, Refusal
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.ground import put_in, set_in
from standoff.engine.state.lineup import squad_name, squads
from standoff.engine.state.scene import Scene
from standoff.engine.words import listed
from standoff.library.format import to_text
from standoff.library.storage.shelves import PREFERENCES
from standoff.packs.layouts import LAYOUTS
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, labelled, row
from standoff.ui.registry import Dialog


def _layouts(app: App) -> list[Scene]:
    layouts = [*LAYOUTS.values(), *app.shelves.preferences.layouts]
    for pack in app.shelves.in_use(app.game, app.party):
        taken = {it.name for it in layouts}
        for it in pack.layouts:
            name = f"{it.name} ({pack.pack.name})"[:NAME_LENGTH]
            layouts.append(replace(it, name=name) if it.name in taken else it)
    return layouts


def _groups(fight: AnyFight) -> list[tuple[str, list[Combatant]]]:
    """Each side's PCs together, then each squad and each other person."""
    everyone, parties = fight.combatants.values(), dict[str, list[Combatant]]()
    for c in everyone:
        if c.pc:
            parties.setdefault(c.band, []).append(c)
    return [
        *parties.items(),
        *((squad_name(it), it) for it in squads(c for c in everyone if not c.pc)),
    ]


def _edited(app: App, form: Form) -> AnyFight:
    fight = app.fight
    if not fight.scene.places:
        return fight
    names = {place.id: place.name for place in fight.scene.places}
    if fight.combatants:
        form.heading("Who is where")
    for name, members in _groups(fight):
        places = {c.place for c in members}
        now = places.pop() if len(places) == 1 else 0
        if (to := form.pick(f"group{members[0].id}", name, names, now)) != now:
            fight = put_in(fight, [c.id for c in members], to)
    form.heading("The ground")
    scene = edit_scene(fight.scene, form)
    if flaw := scene.flaw():
        raise Refusal(f"That does not fit: {flaw}.")
    return fight if scene == fight.scene else set_in(fight, scene)


@dialog("scene")
def scene_dialog(app: App) -> Dialog:
    scene = app.fight.scene
    _edited(app, form := Form(app.view.form))
    chips = [
        button(it.name, "layout", "", at, style="chip", pressed=it == scene)
        for at, it in enumerate(_layouts(app))
    ]
    none = button("No places", "layout", style="chip", pressed=not scene.places)
    box = h.input(id="new-places", type="text", data_do="name-places", value="", autocomplete="off")
    kept = scene in app.shelves.preferences.layouts
    return Dialog(
        "Scene",
        [
            h.div(class_="row", role="group", aria_label="Layouts")[chips, none],
            h.label(class_="field text-field")[
                h.span(class_="label")["Add places, with commas"], box
            ],
            controls(form.fields, "scene"),
            bool(scene.places)
            and scene not in LAYOUTS.values()
            and row(
                labelled(
                    "bookmark", "Forget this layout" if kept else "Keep this layout", "keep-layout"
                )
            ),
        ],
    )


@command("scene")
def change(app: App, name: str, value: str) -> None:
    form, fight = app.nav.fill("form", name, value, partial(_edited, app))
    if form.changes:
        app.play.edit(f"Scene: {', '.join(form.changes)}", fight)


@command("layout")
def pick_layout(app: App, name: str, at: str) -> None:
    scene = _layouts(app)[int(at)] if at else Scene()
    if scene != app.fight.scene:
        app.play.edit(f"Scene: {scene.name or 'no places'}", set_in(app.fight, scene, afresh=True))
    app.nav.ask("scene")


@command("name-places")
def name_places(app: App, name: str, names: str) -> None:
    if (scene := with_places(app.fight.scene, names)) != app.fight.scene:
        app.play.edit("Scene: places added", set_in(app.fight, scene))


@command("keep-layout")
def keep_layout(app: App, name: str, value: str) -> None:
    scene, preferences = app.fight.scene, app.shelves.preferences
    if scene in preferences.layouts:
        layouts = tuple(it for it in preferences.layouts if it != scene)
        app.keeper.delete(scene.name, {PREFERENCES: to_text(replace(preferences, layouts=layouts))})
        return
    if len(preferences.layouts) == MOST_ROWS:
        raise Refusal(f"At most {MOST_ROWS} layouts can be kept.")
    scene = replace(scene, name=listed(place.name for place in scene.places[:2])[:NAME_LENGTH])
    app.play.edit("The layout is kept", replace(app.fight, scene=scene))
    app.keeper.prefer(layouts=(*preferences.layouts, scene))
    app.notices.say(f"It is kept as “{scene.name}”, for any fight.")


def put(app: App, people: Sequence[int], place: int) -> None:
    """S1: the referee's own move, which costs nothing."""
    fight = app.fight
    if moving := [fight[who] for who in people if fight[who].place != place]:
        label = f"{names_in_brief([c.name for c in moving])} put in {fight.scene[place].name}"
        app.play.edit(label, put_in(fight, people, place))


@command("put")
def drop(app: App, who: str, place: str) -> None:
    put(app, [int(who)], int(place))
