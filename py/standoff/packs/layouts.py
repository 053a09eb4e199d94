"""Scenes from a pack, and back. A pack names places where a fight has ids."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from standoff.engine.house.pack import Spec
from standoff.engine.state.data import Count, Data, Name, Title
from standoff.engine.state.scene import MOST_PLACES, STREET, Place, Scene, Way
from standoff.engine.state.terrain import usual_features
from standoff.packs.conforming import conformed, inside, named, nth_of, only_keys, wrong
from standoff.packs.files import as_plain, shipped

PLACE_KEYS = [it for it in Place.__struct_fields__ if it != "id"]


class _Way(Data, frozen=True):
    between: Annotated[tuple[Title, ...], Meta(min_length=2, max_length=2)]
    feet: Count = 0
    blind: bool = False


class _Layout(Data, frozen=True):
    places: Annotated[tuple[Spec, ...], Meta(max_length=MOST_PLACES)]
    name: Name = ""
    scale: Annotated[int, Meta(ge=1, le=9999)] = STREET
    ways: Annotated[tuple[_Way, ...], Meta(max_length=100)] = ()


def places_by_name(scene: Scene) -> dict[str, int]:
    return {place.name: place.id for place in scene.places}


def scene_of(where: str, spec: object) -> Scene:
    layout, places = conformed(where, spec, _Layout), []
    for at, place in enumerate(layout.places):
        here = nth_of(inside(where, "places"), at, place)
        given = {**only_keys(here, place, PLACE_KEYS), "id": at + 1}
        usual = usual_features(conformed(here, given, Place).kind)
        places.append(conformed(here, usual | given, Place))
    ids, ways = places_by_name(Scene(tuple(places))), []
    if len(ids) < len(places):
        raise wrong(where, "two of its places have the same name.")
    for way in layout.ways:
        one, other = (named(inside(where, "ways"), "place", it, ids) for it in way.between)
        ways.append(Way(one, other, way.feet, way.blind))
    scene = Scene(tuple(places), layout.scale, tuple(ways), layout.name)
    if flaw := scene.flaw():
        raise wrong(where, f"{flaw}. Give each place its own x and y.")
    return scene


def place_names(scene: Scene) -> dict[int, str]:
    """Told apart, since a scene made on the screen may repeat one."""
    names: dict[int, str] = {}
    for place in scene.places:
        taken = place.name in names.values()
        names[place.id] = f"{place.name[:55]} {place.id}" if taken else place.name
    return names


def _unusual(place: Place) -> dict[str, bool]:
    usual = usual_features(place.kind)
    return {name: False for name in usual if usual[name] and not getattr(place, name)}


def spec_of_scene(scene: Scene) -> Spec:
    names = place_names(scene)
    places = (as_plain(it) | _unusual(it) | {"name": names[it.id]} for it in scene.places)
    layout = _Layout(
        tuple({key: it for key, it in place.items() if key != "id"} for place in places),
        scene.name,
        scene.scale,
        tuple(_Way((names[it.one], names[it.other]), it.feet, it.blind) for it in scene.ways),
    )
    plain: Spec = as_plain(layout)
    return {"name": scene.name} | plain if scene.name else plain


class _ReadyMade(Mapping[str, Scene]):
    """Read when first wanted. PCs start in the first place of each, and others in the last."""

    @cached_property
    def _scenes(self) -> dict[str, Scene]:
        layouts = shipped("standoff.packs", "layouts.toml").layouts
        return {it["name"]: scene_of(it["name"], it) for it in layouts}

    def __getitem__(self, name: str) -> Scene:
        return self._scenes[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._scenes)

    def __len__(self) -> int:
        return len(self._scenes)


LAYOUTS = _ReadyMade()
