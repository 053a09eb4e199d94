"""S3–S5: where people stand, and how one lies to another."""

from collections.abc import Collection
from typing import TypeVar

from msgspec.structs import replace

from standoff.engine.fight import AnyFight, Combatant
from standoff.engine.form import Form
from standoff.engine.scene import Lie, Scene

F = TypeVar("F", bound=AnyFight)
C = TypeVar("C", bound=Combatant)


def lie(fight: AnyFight, me: Combatant, other: Combatant) -> Lie:
    return fight.scene.lies[me.place, other.place, other.has_cover]


def in_sight(fight: AnyFight, me: Combatant, others: list[C]) -> list[C]:
    """S3."""
    if not fight.scene.ways:  # only a way blocks sight
        return others
    return [other for other in others if lie(fight, me, other).sight]


def out_of_sight(fight: AnyFight, me: Combatant, other: Combatant) -> str:
    """S3."""
    if not fight.scene.ways or lie(fight, me, other).sight:
        return ""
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


def put_in(fight: F, people: Collection[int], place: int) -> F:
    """S4, S5: they take the place's cover, and what tied them to anyone left behind ends."""
    cover = fight.scene[place].cover
    movers = {who for who in people if fight[who].place != place}
    for who in movers:
        fight = fight.put(replace(fight[who], place=place).with_cover(cover))
    kinds = fight.local_bonds
    return fight.unbind(lambda b: b.kind in kinds and (b.who in movers) != (b.whom in movers))


def usual_place(fight: AnyFight, me: Combatant) -> int:
    """Beside their own side. Failing that, PCs start at one end and others at the other."""
    scene = fight.scene
    mates = [c.place for c in fight.combatants.values() if c.side == me.side and scene.has(c.place)]
    return mates[-1] if mates else scene.places[0 if me.pc else -1].id


def on_the_scene(fight: AnyFight, me: Combatant, was: Scene | None = None) -> Combatant:
    """In a place that exists. With `was`, their own switch of cover stays if their place has."""
    scene = fight.scene
    if not scene.places:
        return replace(me, place=0)
    place = scene[me.place if scene.has(me.place) else usual_place(fight, me)]
    if was and was.has(me.place) and (me.place, was[me.place].cover) == (place.id, place.cover):
        return me
    return replace(me, place=place.id).with_cover(place.cover)


def set_in(fight: F, scene: Scene, afresh: bool = False) -> F:
    """With another scene. `afresh`: its places are new ones, so nobody keeps theirs."""
    was, fight = fight.scene, replace(fight, scene=scene)
    if afresh:
        for who in fight.combatants:
            fight = fight.change(who, place=0)
    for me in fight.combatants.values():
        fight = fight.put(on_the_scene(fight, me, was))
    waiting = {
        who: on_the_scene(fight, replace(me, place=0) if afresh else me, was)
        for who, me in fight.waiting.items()
    }
    return replace(fight, waiting=waiting)


def switched_cover(fight: AnyFight, me: Combatant, usual: bool = False) -> bool:
    """Their cover is not that of their place, or with no places the game's usual."""
    return me.has_cover != (fight.scene[me.place].cover if me.place else usual)


def cover_words(me: Combatant) -> str:
    return "In cover" if me.has_cover else "Out of cover"


def pick_destination(fight: AnyFight, me: Combatant, form: Form) -> int:
    """Another place, or 0 to stay within this one."""
    others = [place for place in fight.scene.places if place.id != me.place]
    return form.place("to", "To", others) if others else 0
