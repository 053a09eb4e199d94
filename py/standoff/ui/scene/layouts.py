"""Starting a scene from a layout, and keeping one."""

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.engine.state.data import MOST_ROWS, NAME_LENGTH, Refusal
from standoff.engine.state.ground import set_in
from standoff.engine.state.scene import Scene
from standoff.engine.words import listed
from standoff.library.format import to_text
from standoff.library.storage.shelves import PREFERENCES
from standoff.packs.layouts import LAYOUTS
from standoff.ui.app import App, command
from standoff.ui.kit.widgets import button, labelled, row
from standoff.ui.map.scenery import thumbnail


def _layouts(app: App) -> list[Scene]:
    layouts = [*LAYOUTS.values(), *app.shelves.preferences.layouts]
    for pack in app.shelves.in_use(app.game, app.party):
        taken = {it.name for it in layouts}
        for it in pack.layouts:
            name = f"{it.name} ({pack.pack.name})"[:NAME_LENGTH]
            layouts.append(replace(it, name=name) if it.name in taken else it)
    return layouts


def layout_choices(app: App) -> Node:
    scene = app.fight.scene
    pictures = [
        button([thumbnail(it, ()), it.name], "layout", "", at, style="picture", pressed=it == scene)
        for at, it in enumerate(_layouts(app))
    ]
    none = button(
        [thumbnail(Scene(), ()), "No places"], "layout", style="picture", pressed=not scene.places
    )
    return h.div(class_="pictures", role="group", aria_label="Layouts")[pictures, none]


def keeping(app: App) -> Node:
    scene = app.fight.scene
    if not scene.places or scene in LAYOUTS.values():
        return None
    kept = scene in app.shelves.preferences.layouts
    words = "Forget this layout" if kept else "Keep this layout"
    return row(labelled("bookmark", words, "keep-layout"))


@command("layout")
def pick_layout(app: App, name: str, at: str) -> None:
    scene = _layouts(app)[int(at)] if at else Scene()
    if scene != app.fight.scene:
        app.play.edit(f"Scene: {scene.name or 'no places'}", set_in(app.fight, scene, afresh=True))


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
