"""Encounters from a pack, and back."""

from collections.abc import Mapping
from itertools import groupby
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from standoff.engine.house.pack import Spec
from standoff.engine.rules.campaign import Encounter
from standoff.engine.rules.deeds.riding import aboard, ride_of
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.armory import Armory
from standoff.engine.state.bonds import RIDES
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.custom import Conditions, OwnMoves
from standoff.engine.state.data import MOST_COMBATANTS, Data, Name, Notes, Refusal, Title
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import joined, labels_used, stem_and_number
from standoff.engine.state.plot import MOST_OF_EACH
from standoff.engine.state.scene import Scene
from standoff.packs.conforming import conformed, inside, named, nth_of, wrong
from standoff.packs.files import as_plain
from standoff.packs.layouts import place_names, places_by_name, scene_of, spec_of_scene
from standoff.packs.people import person, spec_of
from standoff.packs.plots import clock_names, ids_of, specs_of_plot, with_plot

Several = Annotated[int, Meta(ge=1, le=MOST_COMBATANTS)]
Few = Annotated[tuple[Spec, ...], Meta(max_length=MOST_OF_EACH)]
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
    standoff: bool = False
    people: Annotated[tuple[Spec, ...], Meta(max_length=MOST_COMBATANTS)] = ()
    things: Few = ()
    clocks: Few = ()
    goals: Few = ()
    house: Spec = {}
    moves: OwnMoves = ()
    conditions: Conditions = ()
    """These three are its own rules, which `Opened` gives it."""


def _scene(where: str, layout: object, stock: Stock) -> Scene:
    if isinstance(layout, dict):
        return scene_of(inside(where, "layout"), layout)
    return named(where, "layout", layout, stock.layouts) if layout else Scene()


def _with_people(
    where: str, game: AnyGame, fight: AnyFight, spec: Spec, stock: Stock, clocks: dict[str, int]
) -> AnyFight:
    given = dict(spec)
    count = conformed(inside(where, "count"), given.pop("count", 1), Several)
    place, awaits, ride = (given.pop(it, None) for it in ("place", "awaits", "ride"))
    if "template" not in given and str(given.get("name")) in stock.templates:
        given["template"] = given["name"]
    me = person(where, game, given, stock.templates, stock.armory)
    if place is not None:
        me = replace(me, place=named(where, "place", place, places_by_name(fight.scene)))
    if awaits is not None:
        me = replace(me, awaits=named(where, "clock", awaits, clocks))
    try:
        after = joined(fight, me, count)
    except Refusal as refusal:
        raise wrong(where, str(refusal)) from refusal
    for who in sorted(after.combatants.keys() - fight.combatants.keys()) if ride else ():
        on = named(where, "ride above", ride, {c.name: c for c in fight.standing() if c.seats})
        after = aboard(after.change(who, place=on.place), who, on.id)
    return after


def _numbered(fight: AnyFight) -> AnyFight:
    """The first of a kind had no number while there was no second."""
    used = labels_used(fight)
    for me in fight.combatants.values():
        first, second = f"{me.name} 1", f"{me.name} 2"
        if me.role == "goon" and second.casefold() in used and first.casefold() not in used:
            fight = fight.change(me.id, name=first)
    return fight


def encounter_of(where: str, game: AnyGame, spec: Spec, stock: Stock) -> Encounter:
    it = conformed(where, spec, _Encounter)
    fight: AnyFight = game.fight(name=it.name, scene=_scene(where, it.layout, stock))
    for at, people in enumerate(it.people):
        fight = _with_people(
            nth_of(inside(where, "people"), at, people),
            game,
            fight,
            people,
            stock,
            ids_of(it.clocks),
        )
    sides = dict.fromkeys([*fight.sides(), "Posse"])
    for side in filter(None, (it.ambush, *(side for pair in it.allies for side in pair))):
        named(where, "side", side, sides)
    fight = fight.having(story=it.story, notes=it.notes, ambushers=it.ambush, allies=it.allies)
    plot = {"things": it.things, "clocks": it.clocks, "goals": it.goals}
    if it.standoff or any(plot.values()):
        fight = with_plot(where, game, fight.having(opens_on_a_standoff=it.standoff), plot)
    return Encounter(it.grade, _numbered(fight))


def _as_spec(game: AnyGame, fight: AnyFight, me: Combatant, stock: Stock) -> Spec:
    spec = spec_of(game, me, stock.armory, in_a_fight=True)
    goals, things = fight.plot.goals, fight.plot.things
    referred_to = me.seats or me.id in (*(it.person for it in goals), *(it.holder for it in things))
    if me.role == "goon" and not referred_to:
        spec["name"] = stem_and_number(me.name)[0]
    spec["template"] = ""  # it is said in full, so it must not start from one of its name
    if me.awaits in clock_names(fight):
        spec["awaits"] = clock_names(fight)[me.awaits]
    if ride := ride_of(fight, me.id):
        spec["ride"] = ride.name
    return spec | ({"place": place_names(fight.scene)[me.place]} if me.place else {})


def spec_of_encounter(game: AnyGame, fight: AnyFight, stock: Stock) -> Spec:
    """Without its PCs."""
    others = [c for c in fight.everyone().values() if not c.pc]
    if any(bond.kind == RIDES for bond in fight.bonds):
        others.sort(key=lambda c: not c.seats)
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
        standoff=fight.plot.opens_on_a_standoff,
        people=tuple(people),
        **specs_of_plot(fight, {c.id: c.name for c in others}, sides | {"Posse": "Posse"}),
    )
    plain: Spec = as_plain(encounter)
    return plain
