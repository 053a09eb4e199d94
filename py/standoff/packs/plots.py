"""An encounter's things, clocks and goals, which a pack ties together by name."""

from collections.abc import Mapping
from typing import Any, TypeVar

from standoff.engine.house.pack import Spec
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.data import Data
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.goals import is_whole
from standoff.engine.state.plot import Clock, Goal, Thing, id_for
from standoff.packs.conforming import conformed, inside, named, nth_of, only_keys, wrong
from standoff.packs.files import as_plain
from standoff.packs.layouts import place_names

D = TypeVar("D", bound=Data)

REFERS_TO = {
    "place": "place", "holder": "person", "person": "person",
    "frees": "thing", "thing": "thing", "after": "clock", "clock": "clock",
}  # fmt: skip
UNWRITTEN = ("id", "rung")
Names = Mapping[str, Mapping[str, int]]
"""By what is named, and then by its name."""


def ids_of(specs: tuple[Spec, ...]) -> dict[str, int]:
    ids: dict[str, int] = {}
    for name in (str(it.get("name")) for it in specs):
        ids[name] = id_for(name, ids.values())
    return ids


def _made(where: str, kind: type[D], specs: tuple[Spec, ...], names: Names) -> tuple[D, ...]:
    made, keys = [], [it for it in kind.__struct_fields__ if it not in UNWRITTEN]
    for at, spec in enumerate(specs):
        here, given = nth_of(where, at, spec), dict(spec)
        for key in only_keys(here, spec, keys).keys() & REFERS_TO.keys():
            given[key] = named(here, REFERS_TO[key], spec[key], names[REFERS_TO[key]])
        if "id" in kind.__struct_fields__:
            given["id"] = ids_of(specs)[str(spec.get("name"))]
            if any(it.get("name") == spec.get("name") for it in specs[:at]):
                raise wrong(where, f"“{spec.get('name')}” is there twice.")
        if "after" in spec:
            given["starts"] = "after"
        made.append(conformed(here, given, kind))
    return tuple(made)


def with_plot(
    where: str, game: AnyGame, fight: AnyFight, specs: Mapping[str, tuple[Spec, ...]]
) -> AnyFight:
    names = {
        "place": {it.name: it.id for it in fight.scene.places},
        "person": {c.name: c.id for c in fight.everyone().values()},
        "thing": ids_of(specs["things"]),
        "clock": ids_of(specs["clocks"]),
    }
    things = _made(inside(where, "things"), Thing, specs["things"], names)
    clocks = _made(inside(where, "clocks"), Clock, specs["clocks"], names)
    goals = _made(inside(where, "goals"), Goal, specs["goals"], names)
    fight = fight.having(things=things, clocks=clocks, goals=goals)
    sides = dict.fromkeys([*fight.sides(), "Posse"])
    for it in (*things, *(clock for clock in clocks if clock.worked)):
        if fight.scene.places and not (it.place or getattr(it, "holder", 0)):  # type: ignore[attr-defined]
            raise wrong(where, f"“{it.name}” needs a place.")  # type: ignore[attr-defined]
    for clock in clocks:
        here = f"{inside(where, 'clocks')} “{clock.name}”"
        if fight.plot.waits_for(clock, clock.id):
            raise wrong(here, "it could never start: the clocks wait for each other.")
        groups = sides | dict.fromkeys(c.group for c in fight.standing() if c.group)
        for what, name, known in (
            ("test", clock.test, game.customs.effort.tests),
            ("side", clock.side, sides),
            ("side or group", clock.ends, groups),
        ):
            if name:
                named(here, what, name, known)
    for at, goal in enumerate(goals, 1):
        named(f"{inside(where, 'goals')} {at}", "side", goal.side, sides)
        if not is_whole(fight, goal):
            raise wrong(
                f"{inside(where, 'goals')} {at}", f"“{goal.aim}” needs its clock or person."
            )
        if goal.aim == "away" and not any(it.way_out for it in fight.scene.places):
            raise wrong(f"{inside(where, 'goals')} {at}", "no place is a way out.")
    return fight


def _told_apart(things: tuple[Any, ...]) -> dict[int, str]:
    names: dict[int, str] = {}
    for it in things:
        names[it.id] = f"{it.name[:55]} {it.id}" if it.name in names.values() else it.name
    return names


def clock_names(fight: AnyFight) -> dict[int, str]:
    return _told_apart(fight.plot.clocks)


def specs_of_plot(
    fight: AnyFight, people: Mapping[int, str], sides: Mapping[str, str]
) -> dict[str, Any]:
    """`people` and `sides` have the names in the pack of those who go into it."""
    plot = fight.plot
    names = {
        "place": place_names(fight.scene),
        "person": people,
        "thing": _told_apart(plot.things),
        "clock": clock_names(fight),
    }

    def spec(it: Any, what: str = "") -> Spec:
        plain = {key: value for key, value in as_plain(it).items() if key not in UNWRITTEN}
        for key in plain.keys() & REFERS_TO.keys():
            plain[key] = names[REFERS_TO[key]].get(plain[key])
        if "side" in plain:
            plain["side"] = sides.get(plain["side"])
        if what:
            plain["name"] = names[what][it.id]
        return {key: value for key, value in plain.items() if value is not None}

    goals = (it for it in plot.goals if is_whole(fight, it) and it.side in sides)
    return {
        "things": tuple(spec(it, "thing") for it in plot.things),
        "clocks": tuple(spec(it, "clock") for it in plot.clocks),
        "goals": tuple(spec(it) for it in goals if it.person in (0, *people)),
    }
