"""Adding, moving and stretching places. No change to one ever shifts another."""

import re
from itertools import product

from msgspec.structs import replace

from standoff.engine.state.data import NAME_LENGTH, Refusal
from standoff.engine.state.scene import COLUMNS, MOST_PLACES, ROWS, Place, Scene
from standoff.engine.state.terrain import Terrain, suggested, usual_features

ROW_LENGTH = 3
UNNAMED = "Open ground"
Tile = tuple[int, int]


def free_tiles(scene: Scene) -> list[Tile]:
    """Three to a row at first, as most scenes are."""
    taken = {tile for place in scene.places for tile in place.tiles()}
    tiles = (it for it in product(range(COLUMNS), range(ROWS)) if it not in taken)
    return sorted(tiles, key=lambda it: (it[0] >= ROW_LENGTH, it[1]))


def of_kind(place: Place, kind: Terrain) -> Place:
    return replace(place, kind=kind, **usual_features(kind))


def renamed(place: Place, name: str) -> Place:
    """The name gives it a kind, unless the referee has chosen what it is like."""
    untouched = place == of_kind(place, suggested(place.name))
    place = replace(place, name=name)
    return of_kind(place, suggested(name)) if untouched and suggested(name) else place


def with_a_place(scene: Scene, tile: Tile, name: str = UNNAMED) -> Scene:
    if len(scene.places) == MOST_PLACES:
        raise Refusal(f"A scene has at most {MOST_PLACES} places.")
    if len(name) > NAME_LENGTH:
        raise Refusal(f"A place's name has at most {NAME_LENGTH} characters.")
    number = max((place.id for place in scene.places), default=0) + 1
    if name == UNNAMED and any(it.name == name for it in scene.places):
        name = f"{name} {number}"
    place = of_kind(Place(number, name, *tile), suggested(name))
    return _fitted(replace(scene, places=(*scene.places, place)))


def with_places(scene: Scene, names: str) -> Scene:
    """With a place for each name in a list that has commas between them."""
    for name in filter(None, map(str.strip, re.split(r"[,;，、\n]", names))):
        if not (tiles := free_tiles(scene)):
            raise Refusal("The grid is full. Make a place smaller first.")
        scene = with_a_place(scene, tiles[0], name)
    return scene


def _fitted(scene: Scene) -> Scene:
    if flaw := scene.flaw():
        raise Refusal(f"That does not fit: {flaw}.")
    return scene


def with_place(scene: Scene, new: Place) -> Scene:
    places = tuple(new if it.id == new.id else it for it in scene.places)
    return _fitted(replace(scene, places=places))


def without_place(scene: Scene, place: int) -> Scene:
    return replace(
        scene,
        places=tuple(it for it in scene.places if it.id != place),
        ways=tuple(it for it in scene.ways if place not in (it.one, it.other)),
    )


def moved_to(place: Place, tile: Tile) -> Place:
    """With its first tile there, or as near as the edge allows."""
    return replace(place, x=min(tile[0], COLUMNS - place.width), y=min(tile[1], ROWS - place.depth))


def stretched_to(place: Place, tile: Tile) -> Place:
    """Between its first tile and this one."""
    x, y = tile
    left, top = min(x, place.x), min(y, place.y)
    right = x if x >= place.x else place.x + place.width - 1
    bottom = y if y >= place.y else place.y + place.depth - 1
    return replace(place, x=left, y=top, width=right - left + 1, depth=bottom - top + 1)


def nudged(scene: Scene, place: Place, across: int, down: int) -> Place | None:
    """At the next spot that way where it fits."""
    others = {tile for it in scene.places if it.id != place.id for tile in it.tiles()}
    while True:
        x, y = place.x + across, place.y + down
        if not (0 <= x <= COLUMNS - place.width and 0 <= y <= ROWS - place.depth):
            return None
        place = replace(place, x=x, y=y)
        if others.isdisjoint(place.tiles()):
            return place
