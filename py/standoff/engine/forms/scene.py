"""The form for making a scene."""

import re
from collections.abc import Sequence
from itertools import product

from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import NAME_LENGTH, Refusal
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.scene import (
    COLUMNS,
    COUNTRY,
    MOST_PLACES,
    ROOM,
    ROWS,
    STREET,
    Place,
    Scene,
    Way,
)

SCALES = {ROOM: "A room, 15 ft", STREET: "A street, 60 ft", COUNTRY: "Open country, 500 ft"}
ROW_LENGTH = 3


def _free_tile(places: Sequence[Place]) -> tuple[int, int]:
    taken = {tile for place in places for tile in place.tiles()}
    tiles = sorted(
        product(range(COLUMNS), range(ROWS)), key=lambda it: (it[0] >= ROW_LENGTH, it[1])
    )
    for tile in tiles:
        if tile not in taken:
            return tile
    raise Refusal("The grid is full. Make a place narrower first.")


def with_places(scene: Scene, names: str) -> Scene:
    """With a place for each name in a list that has commas between them."""
    places = list(scene.places)
    for name in filter(None, map(str.strip, re.split(r"[,;，、\n]", names))):
        if len(places) == MOST_PLACES:
            raise Refusal(f"A scene has at most {MOST_PLACES} places.")
        if len(name) > NAME_LENGTH:
            raise Refusal(f"A place's name has at most {NAME_LENGTH} characters.")
        number = max((place.id for place in places), default=0) + 1
        places.append(Place(number, name, *_free_tile(places)))
    return replace(scene, places=tuple(places))


def _place(place: Place, form: Form) -> Place:
    return replace(
        place,
        name=form.text("name", "Name", place.name, required=True),
        cover=form.toggle("cover", "Cover", place.cover),
        high=form.toggle("high", "High", place.high),
        obscured=form.toggle("obscured", "Obscured", place.obscured),
        shut=form.toggle("shut", "Shut in", place.shut, "out of sight of all the rest"),
        way_out=form.toggle("way_out", "Way out", place.way_out),
        x=form.number("x", "Column", 1, COLUMNS, place.x + 1) - 1,
        y=form.number("y", "Row", 1, ROWS, place.y + 1) - 1,
        width=form.number("width", "Width", 1, COLUMNS, place.width),
        away=form.number(
            "away", "Feet from all the rest", 0, 9999, place.away, "0 goes by the tiles"
        ),
    )


def _place_title(place: Place) -> str:
    features = ("cover", "high", "obscured", "shut", "way_out")
    marks = [it.replace("_", " ") for it in features if getattr(place, it)]
    return ", ".join([place.name, *marks, *([f"{place.away} ft off"] if place.away else [])])


def _swapped(before: Sequence[Place], after: Sequence[Place]) -> tuple[Place, ...]:
    """A place that is moved onto another's tile changes places with it."""
    old = {place.id: place for place in before}
    for place in after:
        was = old[place.id]
        if (was.x, was.y) != (place.x, place.y):
            return tuple(
                replace(it, x=was.x, y=was.y)
                if it is not place and it.tiles() & place.tiles()
                else it
                for it in after
            )
    return tuple(after)


def _ways(scene: Scene, form: Form) -> tuple[Way, ...]:
    names = {place.id: place.name for place in scene.places}

    def edit(way: Way, form: Form) -> Way:
        return Way(
            form.pick("one", "Between", names, way.one),
            form.pick("other", "And", names, way.other),
            form.number("feet", "Feet", 0, 9999, way.feet, "0 goes by the tiles"),
            form.toggle("blind", "Out of sight", way.blind),
        )

    def title(way: Way) -> str:
        said = [*([f"{way.feet} ft"] if way.feet else []), *(["out of sight"] if way.blind else [])]
        return (
            f"{names[way.one]} and {names[way.other]}: {', '.join(said) or 'as the tiles have it'}"
        )

    ways = [way for way in scene.ways if way.one in names and way.other in names]
    if len(names) < 2:
        return ()
    one, other, *_ = names
    return form.rows(
        "ways", "Sight and distance", ways, edit, title, {"pair": Way(one, other, blind=True)}
    )


def edit_scene(scene: Scene, form: Form) -> Scene:
    scales = SCALES if scene.scale in SCALES else {**SCALES, scene.scale: f"{scene.scale} ft"}
    scale = form.pick("scale", "From a tile to the next", scales, scene.scale)
    places = form.rows("places", "Places", scene.places, _place, _place_title, {})
    scene = replace(scene, scale=scale, places=_swapped(scene.places, places))
    return replace(scene, ways=_ways(scene, form))


def pick_destination(fight: AnyFight, me: Combatant, form: Form) -> int:
    """Another place, or 0 to stay within this one."""
    others = [place for place in fight.scene.places if place.id != me.place]
    return form.place("to", "To", others) if others else 0
