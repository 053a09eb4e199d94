"""Encounters from a pack, and back."""

from collections.abc import Mapping
from itertools import groupby
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from standoff.engine.house.pack import Spec
from standoff.engine.rules.campaign import Encounter
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.armory import Armory
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import MOST_COMBATANTS, Data, Name, Notes, Refusal, Title
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import joined, stem_and_number
from standoff.engine.state.scene import Scene
from standoff.packs.conforming import conformed, inside, named, nth_of, wrong
from standoff.packs.files import as_plain
from standoff.packs.layouts import place_names, places_by_name, scene_of, spec_of_scene
from standoff.packs.people import person, spec_of

Several = Annotated[int, Meta(ge=1, le=MOST_COMBATANTS)]
Pair = Annotated[tuple[Name, ...], Meta(min_length=2, max_length=2)]


class Stock(NamedTuple):
    """What a pack can refer to by name."""

    armory: Armory
    templates: Mapping[str, Combatant]
    layouts: Mapping[str, Scene]


class _Encounter(Data, frozen=True):
    name: Title
    grade: Literal["", "easy", "fair", "hard", "deadly"] = ""
    sample: bool = False
    story: Notes = ""
    notes: Notes = ""
    layout: Any = ""
    """A name, or a table."""
    ambush: Name = ""
    allies: tuple[Pair, ...] = ()
    people: Annotated[tuple[Spec, ...], Meta(max_length=MOST_COMBATANTS)] = ()


def _scene(where: str, layout: object, stock: Stock) -> Scene:
    if isinstance(layout, dict):
        return scene_of(inside(where, "layout"), layout)
    return named(where, "layout", layout, stock.layouts) if layout else Scene()


def _with_people(where: str, game: AnyGame, fight: AnyFight, spec: Spec, stock: Stock) -> AnyFight:
    given = dict(spec)
    count = conformed(inside(where, "count"), given.pop("count", 1), Several)
    place = given.pop("place", None)
    if "template" not in given and str(given.get("name")) in stock.templates:
        given["template"] = given["name"]
    me = person(where, game, given, stock.templates, stock.armory)
    if place is not None:
        me = replace(me, place=named(where, "place", place, places_by_name(fight.scene)))
    try:
        return joined(fight, me, count)
    except Refusal as refusal:
        raise wrong(where, str(refusal)) from refusal


def encounter_of(where: str, game: AnyGame, spec: Spec, stock: Stock) -> Encounter:
    it = conformed(where, spec, _Encounter)
    fight: AnyFight = game.fight(name=it.name, scene=_scene(where, it.layout, stock))
    for at, people in enumerate(it.people):
        fight = _with_people(
            nth_of(inside(where, "people"), at, people), game, fight, people, stock
        )
    sides = dict.fromkeys([*fight.sides(), "Posse"])
    for side in filter(None, (it.ambush, *(side for pair in it.allies for side in pair))):
        named(where, "side", side, sides)
    fight = fight.having(story=it.story, notes=it.notes, ambushers=it.ambush, allies=it.allies)
    return Encounter(it.grade, fight)


def _as_spec(game: AnyGame, fight: AnyFight, me: Combatant, stock: Stock) -> Spec:
    spec = spec_of(game, me, stock.armory, in_a_fight=True)
    if me.role == "goon":
        spec["name"] = stem_and_number(me.name)[0]
    spec["template"] = ""  # it is said in full, so it must not start from one of its name
    return spec | ({"place": place_names(fight.scene)[me.place]} if me.place else {})


def spec_of_encounter(game: AnyGame, fight: AnyFight, stock: Stock) -> Spec:
    """Without its PCs."""
    others = [c for c in fight.everyone().values() if not c.pc]
    people = []
    for spec, alike in groupby(_as_spec(game, fight, me, stock) for me in others):
        count = len(list(alike))
        people.append(spec | {"count": count} if count > 1 else spec)
    sides = {c.side: c.side for c in others} | {
        c.side: "Posse" for c in fight.everyone().values() if c.pc
    }
    encounter = _Encounter(
        fight.name,
        story=fight.tale.story,
        notes=fight.tale.notes,
        layout=spec_of_scene(fight.scene) if fight.scene.places else "",
        ambush=sides.get(fight.turns.ambushers, ""),
        allies=tuple(
            (sides[one], sides[other])
            for one, other in fight.allies
            if {one, other} <= sides.keys()
        ),
        people=tuple(people),
    )
    plain: Spec = as_plain(encounter)
    return plain
