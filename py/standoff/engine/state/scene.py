"""S1–S3: places, and how they lie to one another."""

from functools import cached_property
from itertools import product
from typing import Annotated

from msgspec import Meta, Struct

from standoff.engine.state.data import Count, Data, Name, Serial, Title
from standoff.engine.state.terrain import Terrain, suggested

COLUMNS, ROWS = 4, 4
MOST_PLACES = 12
ROOM, STREET, COUNTRY = 15, 60, 500
"""Scales: the feet from one tile to the next."""
FEET_IN_A_METRE = 3.28084

Tile = Annotated[int, Meta(ge=0, lt=COLUMNS)]


class Place(Data, frozen=True):
    id: Serial
    name: Title
    x: Tile = 0
    y: Tile = 0
    width: Annotated[int, Meta(ge=1, le=COLUMNS)] = 1
    cover: bool = False
    high: bool = False
    obscured: bool = False
    shut: bool = False
    """S11: it is out of sight of all the others."""
    way_out: bool = False
    away: Count = 0
    """Its feet from all the rest, or 0 to go by the tiles."""
    depth: Annotated[int, Meta(ge=1, le=ROWS)] = 1
    kind: Terrain = ""

    @property
    def looks(self) -> Terrain:
        """What it is drawn as. No rule reads this."""
        if named := self.kind or suggested(self.name):
            return named
        if self.high:
            return "ridge"
        if self.obscured:
            return "brush"
        return "rocks" if self.cover else "ground"

    @property
    def conceals(self) -> bool:
        return self.cover or self.obscured

    def tiles(self) -> set[tuple[int, int]]:
        return set(product(range(self.x, self.x + self.width), range(self.y, self.y + self.depth)))


class Way(Data, frozen=True):
    """What is special between two places."""

    one: Serial
    other: Serial
    feet: Count = 0
    """0 to go by the tiles."""
    blind: bool = False


class Span(Struct, frozen=True):
    feet: int
    adjoin: bool
    sight: bool


class Lie(Struct, frozen=True):
    """From one person to another. Each game reads its own range and modifiers from it."""

    feet: int | None
    """None in a fight with no places, and 0 within one place."""
    cover: bool
    sight: bool = True
    adjoin: bool = False
    above: bool = False

    @property
    def elsewhere(self) -> bool:
        return bool(self.feet)


class Scene(Data, frozen=True, cache_hash=True, dict=True, gc=True):
    places: Annotated[tuple[Place, ...], Meta(max_length=MOST_PLACES)] = ()
    scale: Annotated[int, Meta(ge=1, le=9999)] = STREET
    ways: Annotated[tuple[Way, ...], Meta(max_length=100)] = ()
    name: Name = ""

    def __getitem__(self, place: int) -> Place:
        return self._by_id[place]

    def has(self, place: int) -> bool:
        return place in self._by_id

    def span(self, one: int, other: int) -> Span:
        return self._spans[one, other]

    @cached_property
    def _by_id(self) -> dict[int, Place]:
        return {place.id: place for place in self.places}

    @cached_property
    def _spans(self) -> dict[tuple[int, int], Span]:
        return {(a.id, b.id): _span(self, a, b) for a in self.places for b in self.places}

    @cached_property
    def lies(self) -> dict[tuple[int, int, bool], Lie]:
        """By two places, and whether the one in the second has cover."""
        if not self.places:
            return {(0, 0, cover): Lie(None, cover) for cover in (False, True)}
        return {
            (one, other, cover): Lie(
                span.feet,
                cover=cover and one != other,
                sight=span.sight,
                adjoin=span.adjoin,
                above=self[one].high and not self[other].high,
            )
            for (one, other), span in self._spans.items()
            for cover in (False, True)
        }

    @cached_property
    def blocks_sight(self) -> bool:
        return not all(span.sight for span in self._spans.values())

    def flaw(self) -> str:
        if len(self._by_id) < len(self.places) or self.has(0):
            return "a place has a wrong id"
        if not all(self.has(way.one) and self.has(way.other) for way in self.ways):
            return "it refers to a place that is not in the scene"
        taken: dict[tuple[int, int], Place] = {}
        for place in self.places:
            if place.x + place.width > COLUMNS or place.y + place.depth > ROWS:
                return f"{place.name} runs off the edge"
            for tile in place.tiles():
                if taken.setdefault(tile, place) is not place:
                    return f"{place.name} overlaps {taken[tile].name}"
        return ""


def _span(scene: Scene, one: Place, other: Place) -> Span:
    if one is other:
        return Span(0, adjoin=False, sight=True)
    steps = min(max(abs(x - a), abs(y - b)) for x, y in one.tiles() for a, b in other.tiles())
    feet, sight = max(one.away, other.away) or steps * scene.scale, not (one.shut or other.shut)
    for way in scene.ways:
        if {way.one, way.other} == {one.id, other.id}:
            feet, sight = way.feet or feet, sight and not way.blind
    return Span(feet, steps == 1 and feet <= scene.scale, sight)
