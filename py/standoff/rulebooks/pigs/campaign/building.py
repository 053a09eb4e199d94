"""P1, P2: making a new PC."""

from collections import Counter

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules.numbers import BOOK
from standoff.rulebooks.pigs.rules.state import Desperado, Trait, piece
from standoff.rulebooks.pigs.screens.sheet import edit_stats
from standoff.sdk.campaign import ISLANDS, Thrower, a_gun, a_name, carried_guns, one_of, pick_one
from standoff.sdk.data import HATS
from standoff.sdk.gear import Armory
from standoff.sdk.screens import Form

WITH_A_GUN = [
    Trait(name, 2, ("firefight",))
    for name in ("never hurries", "fired for the army", "shoots from the hip", "hunts for the pot")
]
OTHERWISE = [
    Trait("too stubborn to die", 2, ("endurance",)),
    Trait("grew up on the docks", 2, ("melee",)),
    Trait("lies like a lawyer", 2),
    Trait("has cousins everywhere", 2),
]


def recruit(me: Desperado, armory: Armory) -> Desperado:
    guns = tuple(map(piece, carried_guns(armory)[:1]))
    return replace(me, acuity=3, body=2, will=3, traits=(WITH_A_GUN[0], OTHERWISE[0]), guns=guns)


def stranger(me: Desperado, armory: Armory, die: Thrower) -> Desperado:
    stats = Counter([1, 2, 3, *(die(3) for _ in range(BOOK.stat_dice - 3))])
    return replace(
        me,
        name=a_name(ISLANDS, die),
        hat=die(HATS),
        acuity=stats[1],
        body=stats[2],
        will=stats[3],
        traits=(one_of(WITH_A_GUN, die), one_of(OTHERWISE, die)),
        guns=tuple(map(piece, a_gun(armory, die))),
    )


def _pick_trait(me: Desperado, form: Form, label: str, traits: list[Trait]) -> list[Trait]:
    own = {it.name: it for it in me.traits if it in traits}
    return pick_one(form, label, {it.name: it for it in traits}, own)


def builder(me: Desperado, form: Form, armory: Armory) -> Desperado:
    me = edit_stats(me, form)
    traits = _pick_trait(me, form, "With a gun", WITH_A_GUN)
    traits += _pick_trait(me, form, "Otherwise", OTHERWISE)
    guns = {gun.name: piece(gun) for gun in carried_guns(armory)}
    gun = pick_one(form, "Gun", guns, {it.name: it for it in me.guns})
    return replace(me, traits=tuple(traits), guns=tuple(gun))
