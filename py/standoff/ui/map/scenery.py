"""Where places lie on the map, and the classes by which the stylesheet draws them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from standoff.engine.state.scene import COLUMNS, ROOM, ROWS, Place, Scene
from standoff.ui.kit.widgets import html, icon

WITH_A_DOOR = ("room", "bar", "barn", "chapel")
BUILT = (*WITH_A_DOOR, "vault", "mine", "balcony", "roof", "tower", "rail car")
INDOORS = (*WITH_A_DOOR, "balcony")
SIDES = {"above": (0, -1), "below": (0, 1), "left": (-1, 0), "right": (1, 0)}
CLASSES = {"bar": "saloon", "rail car": "rail-car"}
PROPS = {
    "bell": "bell|belfry",
    "piano": "piano",
    "table": "tables?|barroom",
    "well": "well",
    "tank": "water tower|tank",
    "tree": "trees?|oak|cottonwoods?",
    "wagon": "wagons?|cart",
    "engine": "engine|locomotive",
    "gallows": "gallows",
    "pumps": "pumps?|gas",
    "bank": "bank|counter|lobby",
}
FEATURES = (("cover", "shield"), ("high", "chevrons-up"), ("obscured", "cloud-fog"))
MOST_DOTS = 6


class Ground(NamedTuple):
    grid: str
    """The classes of the whole."""
    places: dict[int, str]
    """Those of each place, in reading order."""


def _door(scene: Scene, place: Place) -> str:
    """It opens on open ground, if any lies below or above."""
    outside = {tile for it in scene.places if it.looks not in BUILT for tile in it.tiles()}
    middle = place.x + place.width // 2
    if place.looks not in WITH_A_DOOR or place.high or place.shut:
        return ""
    if (middle, place.y + place.depth) in outside:
        return "door-below"
    return "door-above" if (middle, place.y - 1) in outside else ""


def _open_sides(scene: Scene, place: Place) -> list[str]:
    """At the scale of a room, indoor places side by side are parts of one building."""
    indoors = [it for it in scene.places if it.looks in INDOORS and not it.shut]
    if scene.scale > ROOM or place not in indoors:
        return []
    others = {tile for it in indoors for tile in it.tiles()} - place.tiles()
    return [
        f"open-{side}"
        for side, (across, down) in SIDES.items()
        if others & {(x + across, y + down) for x, y in place.tiles()}
    ]


def _drawn_as(scene: Scene, place: Place) -> list[str]:
    kind, name = place.looks, place.name.casefold()
    props = [f"has-{it}" for it, words in PROPS.items() if re.search(rf"\b({words})\b", name)]
    if kind != "room" and "has-bank" in props:  # a river has banks too
        props.remove("has-bank")
    flags = {
        "built": kind in BUILT,
        "high": place.high,
        "shut": place.shut,
        "obscured": place.obscured,
        "stocked": place.id % 2 == 0,  # so that not every room has the same barrels
        "upright": place.depth > place.width,
    }
    marks = [it for it, true in flags.items() if true]
    return [
        CLASSES.get(kind, kind),
        *marks,
        *props[:1],
        *_open_sides(scene, place),
        _door(scene, place),
    ]


@lru_cache(maxsize=32)
def ground(scene: Scene, whole: bool = False) -> Ground:
    """Rows and columns with nothing in them are left out, unless the `whole` grid is wanted."""
    tiles = {tile for it in scene.places for tile in it.tiles()}
    columns = [*range(COLUMNS)] if whole else sorted({x for x, _ in tiles})
    rows = [*range(ROWS)] if whole else sorted({y for _, y in tiles})
    places = {}
    for it in sorted(scene.places, key=lambda it: (it.y, it.x)):
        at = f"x{columns.index(it.x)} y{rows.index(it.y)} w{it.width} deep{it.depth}"
        places[it.id] = " ".join(filter(None, ["place", at, *_drawn_as(scene, it)]))
    return Ground(f"places columns{len(columns) or 1} rows{len(rows) or 1}", places)


@lru_cache(maxsize=64)
def place_title(place: Place) -> Markup:
    marks = [
        h.span(role="img", aria_label=word, title=word)[icon(picture)]
        for word, picture in FEATURES
        if getattr(place, word)
    ]
    return html(h.span(class_="place-name")[place.name], " ", h.span(class_="features")[marks])


def thumbnail(scene: Scene, figures: Iterable[tuple[int, bool]]) -> Markup:
    """`figures`: the place of each, and whether they are a PC."""
    laid, dots = ground(scene), dict[int, list[h.Element]]()
    for place, pc in figures:
        dots.setdefault(place, []).append(h.i(class_="side0" if pc else "side1"))
    places = [
        h.span(class_=looks)[dots.get(it, [])[:MOST_DOTS]]
        for it, looks in (laid.places or {0: "place ground"}).items()
    ]
    return html(h.span(class_="map thumb", aria_hidden="true")[h.span(class_=laid.grid)[places]])
