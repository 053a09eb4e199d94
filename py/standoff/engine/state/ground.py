"""S3–S5: where people stand, and how one lies to another."""

from collections.abc import Collection
from itertools import chain
from typing import TypeVar

from msgspec.structs import replace

from standoff.engine.state.bonds import LEADS, RIDES, Bond
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.scene import Lie, Scene

F = TypeVar("F", bound=AnyFight)
C = TypeVar("C", bound=Combatant)


class KeepsRanges:
    """A fight whose local bonds include remembered ranges. Any other local bond means contact."""

    __slots__ = ()

    def is_a_gap(self, bond: Bond) -> bool:
        raise NotImplementedError


def lie(fight: AnyFight, me: Combatant, other: Combatant) -> Lie:
    found = fight.scene.lies[me.place, other.place, other.has_cover]
    return replace(found, sight=False) if other.keeping_down and found.elsewhere else found


def in_sight(fight: AnyFight, me: Combatant, others: list[C]) -> list[C]:
    """S3."""
    if not fight.scene.blocks_sight:
        return [it for it in others if not it.keeping_down or it.place == me.place]
    return [other for other in others if lie(fight, me, other).sight]


def out_of_sight(fight: AnyFight, me: Combatant, other: Combatant) -> str:
    """S3."""
    if not (other.keeping_down or fight.scene.blocks_sight) or lie(fight, me, other).sight:
        return ""
    if fight.scene.span(me.place, other.place).sight:
        return f"{other.name} is keeping down."
    return f"{fight.scene[other.place].name} is out of sight from {fight.scene[me.place].name}."


def not_beside(fight: AnyFight, me: Combatant, other: Combatant) -> str:
    if me.place == other.place:
        return ""
    return f"{other.name} is in another place: {fight.scene[other.place].name}."


def no_such_place(fight: AnyFight, place: int) -> str:
    return "" if not place or fight.scene.has(place) else "There is no such place."


def not_adjoining(fight: AnyFight, me: Combatant, to: int) -> str:
    if to in (0, me.place) or fight.scene.span(me.place, to).adjoin:
        return ""
    return f"{fight.scene[to].name} does not adjoin {fight.scene[me.place].name}."


def adjoining(fight: AnyFight, me: Combatant) -> list[int]:
    return [it.id for it in fight.scene.places if fight.scene.span(me.place, it.id).adjoin]


def party_of(fight: AnyFight, people: Collection[int]) -> set[int]:
    """S14, S17: with all who come along."""
    movers = set(people)
    for kind in (LEADS, RIDES, LEADS):  # a horse may be led, and a rider carry someone
        for bond in (it for it in fight.bonds if it.kind == kind):
            first, second = (bond.who, bond.whom) if kind == LEADS else (bond.whom, bond.who)
            if first in movers:
                movers.add(second)
    return movers


def put_in(fight: F, people: Collection[int], place: int) -> F:
    """S4, S5: they take the place's cover, and what tied them to anyone left behind ends."""
    cover = fight.scene[place].cover
    if fight.bonds:
        people = party_of(fight, people)
    movers = {who for who in people if fight[who].place != place}
    for who in movers:
        fight = fight.put(replace(fight[who], place=place, keeping_down=False).with_cover(cover))
    if not fight.bonds:
        return fight
    kinds = (*fight.local_bonds, RIDES, LEADS)
    fight = fight.unbind(lambda b: b.kind in kinds and (b.who in movers) != (b.whom in movers))
    for bond in fight.bonds:
        if bond.kind == RIDES and bond.who in movers and fight[bond.whom].vehicle:
            fight = fight.put(fight[bond.who].with_cover(True))
    return fight


def usual_place(fight: AnyFight, me: Combatant) -> int:
    """Beside their own side, and a PC beside PCs. Failing that, at opposite ends."""
    scene = fight.scene
    mates = [
        c.place
        for c in fight.combatants.values()
        if c.pc or not me.pc
        if c.side == me.side and (me.seats or c.bystander == me.bystander) and scene.has(c.place)
    ]
    return mates[-1] if mates else scene.places[0 if me.pc else -1].id


def on_the_scene(fight: AnyFight, me: Combatant, was: Scene | None = None) -> Combatant:
    """In a place that exists. With `was`, their own switch of cover stays if their place has."""
    scene = fight.scene
    if not scene.places:
        return replace(me, place=0, keeping_down=False)
    place = scene[me.place if scene.has(me.place) else usual_place(fight, me)]
    if was and was.has(me.place) and (me.place, was[me.place].cover) == (place.id, place.cover):
        return me
    return replace(me, place=place.id).with_cover(place.cover)


def _gaps(fight: AnyFight) -> list[Bond]:
    if not isinstance(fight, KeepsRanges):
        return []
    return [bond for bond in fight.bonds if fight.is_a_gap(bond)]


def _huddles(fight: AnyFight) -> list[list[int]]:
    """Those in contact, directly or through others. One who was set upon comes first in each."""
    gaps, huddles = _gaps(fight), list[list[int]]()
    for bond in fight.bonds:
        contact = bond.kind in (*fight.local_bonds, RIDES, LEADS) and bond not in gaps
        if contact and fight[bond.who].place == fight[bond.whom].place:
            touched = [it for it in huddles if bond.who in it or bond.whom in it]
            people = [*chain(*touched), bond.whom, bond.who]
            huddles = [*(it for it in huddles if it not in touched), [*dict.fromkeys(people)]]
    return huddles


def _kept_together(fight: F, huddles: list[list[int]]) -> F:
    """Places take over from remembered ranges, and part nobody who is in contact."""
    for first, *rest in huddles:
        place = fight.scene[fight[first].place]
        for who in rest:
            if fight[who].place != place.id:
                fight = fight.put(replace(fight[who], place=place.id).with_cover(place.cover))
    gaps = _gaps(fight)
    return fight.unbind(lambda bond: bond in gaps)


def likeliest_place(scene: Scene) -> int:
    """For a thing or a clock: one that is shut in, or else the last."""
    shut = (it for it in scene.places if it.shut)
    return next((it.id for it in (*shut, *scene.places[-1:])), 0)


def _plot_on_the_scene(fight: F, afresh: bool) -> F:
    """Whatever has lost its place is put in the likeliest."""
    scene, plot = fight.scene, fight.plot
    usual = likeliest_place(scene)

    def place(was: int) -> int:
        return was if scene.has(was) and not afresh else usual

    if not (plot.things or plot.clocks):
        return fight
    return fight.having(
        things=tuple(replace(it, place=place(it.place)) for it in plot.things),
        clocks=tuple(replace(it, place=place(it.place)) for it in plot.clocks),
    )


def set_in(fight: F, scene: Scene, afresh: bool = False) -> F:
    """With another scene. `afresh`: its places are new ones, so nobody keeps theirs."""
    was, huddles = fight.scene, _huddles(fight)
    fight = replace(fight, scene=scene)
    if afresh:
        for who in fight.combatants:
            fight = fight.change(who, place=0)
    for me in fight.combatants.values():
        fight = fight.put(on_the_scene(fight, me, was))
    waiting = {
        who: on_the_scene(fight, replace(me, place=0) if afresh else me, was)
        for who, me in fight.waiting.items()
    }
    fight = _plot_on_the_scene(replace(fight, waiting=waiting), afresh)
    return _kept_together(fight, huddles) if scene.places else fight


def switched_cover(fight: AnyFight, me: Combatant, usual: bool = False) -> bool:
    """Their cover is not that of their place, or with no places the game's usual."""
    return me.has_cover != (fight.scene[me.place].cover if me.place else usual)


def cover_words(me: Combatant) -> str:
    return "In cover" if me.has_cover else "Out of cover"
