"""How people play themselves in Revolver."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf

from msgspec import Struct

from standoff.engine.dice import total
from standoff.engine.tactics import Intent, Tactics, whim
from standoff.rules.revolver.attack import Attack, damage_terms
from standoff.rules.revolver.hiding import Hide, concealed
from standoff.rules.revolver.movement import How, Run, how_far, move_to
from standoff.rules.revolver.state import (
    FAR,
    HIDDEN,
    NEARBY,
    UNARMED,
    Combat,
    Figure,
    Weapon,
    band,
)

Intents = Iterator[Intent[Combat]]

LOOKS_TO_TAKE = {"goon": 4, "named": 8, "pc": 10}
"""Grit is a secret, so they guess at it, less the damage that they have seen dealt."""
YET_TO_ACT = 1.5


class Arsenal(Struct, frozen=True):
    """What someone's weapons can be expected to do."""

    threat: float
    reach: int
    damages: dict[tuple[bool, bool], list[tuple[int, float]]]
    """By whether the foe is in the same place and has cover: each weapon that may serve."""


def _usual_damage(arm: Weapon, cover: bool = False) -> float:
    return max(
        arm.dice * (arm.die + 1) / 2 + total(damage_terms(cover and not arm.melee, False)), 1
    )


@lru_cache(maxsize=256)
def _arsenal(weapons: tuple[Weapon, ...]) -> Arsenal:
    arms = weapons + UNARMED
    return Arsenal(
        threat=max(map(_usual_damage, arms)),
        reach=max((arm.range for arm in arms if not arm.melee), default=0),
        damages={
            (near, cover): [
                (at, _usual_damage(arm, cover))
                for at, arm in enumerate(arms)
                if near or not arm.melee
            ]
            for near in (False, True)
            for cover in (False, True)
        },
    )


def _best_chances(
    fight: Combat, me: Figure, seen: list[Figure], below: float
) -> tuple[float, list[tuple[Figure, int]]]:
    """The highest worth under `below`, and each foe and weapon that has it."""
    best = 0.0
    equals: list[tuple[Figure, int]] = []
    damages, reckless = _arsenal(me.weapons).damages, me.temper == "reckless"
    here, lies, acted = me.place, fight.scene.lies, fight.acted
    for foe in seen:
        left = max(LOOKS_TO_TAKE[foe.role] - foe.grit_lost - foe.brawn_lost, 1)
        threat = _arsenal(foe.weapons).threat * (1 if foe.id in acted else YET_TO_ACT)
        for weapon, damage in damages[foe.place == here, lies[here, foe.place, foe.in_cover].cover]:
            worth = damage if reckless else threat * damage / (damage + left)
            if worth == best:
                equals.append((foe, weapon))
            elif best < worth < below:
                best, equals = worth, [(foe, weapon)]
    return best, equals


def _attacks(fight: Combat, me: Figure, seen: list[Figure]) -> Intents:
    """By how much of a threat each would take out of the fight."""
    worth = inf
    while worth:
        worth, equals = _best_chances(fight, me, seen, below=worth)
        if len(equals) > 1:
            equals.sort(key=lambda it: whim(fight, me, it[0]))
        for foe, weapon in equals:
            why = "That one is hurt already" if foe.grit_lost else "It is the best chance"
            blow = Attack.at(fight, me, foe, weapon)
            yield Intent(blow, why, "attack", {"target": foe.id, "weapon": weapon})


def _can_attack_from(fight: Combat, me: Figure, place: int, foes: list[Figure]) -> bool:
    reach = _arsenal(me.weapons).reach
    for foe in foes:
        span = fight.scene.span(place, foe.place)
        in_range = span.sight and band(max(span.feet, NEARBY)) <= reach
        if foe.place == place or (in_range and not fight.bond(HIDDEN, foe.id, me.id)):
            return True
    return False


def _going(fight: Combat, me: Figure, to: int, why: str) -> Intent[Combat]:
    return Intent(move_to(fight, me, to), why, "move", {"to": to})


def _taking_cover(fight: Combat, me: Figure, foes: list[Figure]) -> Intents:
    taken = {foe.place for foe in foes}
    furthest = FAR if me.temper == "wary" else NEARBY
    for place in fight.scene.places:
        free = place.cover and place.id not in taken
        near = free and 0 < fight.scene.span(me.place, place.id).feet <= furthest
        if near and _can_attack_from(fight, me, place.id, foes):
            yield _going(fight, me, place.id, "There is cover there, and a shot")


def _closing(fight: Combat, me: Figure, foes: list[Figure], why: str) -> Intents:
    if me.place:
        places = [it for it in fight.scene.places if _can_attack_from(fight, me, it.id, foes)]
        places.sort(key=lambda it: (fight.scene.span(me.place, it.id).feet, not it.cover))
        likeliest = sorted(foes, key=lambda foe: whim(fight, me, foe))
        for place in places:
            to = 0 if place.id == me.place else place.id
            there = [foe.id for foe in likeliest if foe.place == place.id]
            if there and how_far(fight, me, place.id) == "nearby":
                draft = {"to": to, f"closes{to}": there[0]}
                yield Intent(move_to(fight, me, to, there[0]), why, "move", draft)
            yield _going(fight, me, to, why)
        return
    feet = min(band(fight.distance(me.id, foe.id) or 0) for foe in foes)
    if feet <= NEARBY:
        yield _going(fight, me, 0, why)
    how: How = "far" if feet <= FAR else "distant"
    sees = tuple(bond.who for bond in fight.bonds_on(me.id, HIDDEN))
    run = Run(actor=me.id, how=how, sees=sees, in_cover=me.in_cover)
    yield Intent(run, why, "move", {"how": how})


def intents(fight: Combat, me: Figure, foes: list[Figure]) -> Intents:
    seen = foes
    if fight.bonds:
        hiders = {bond.who for bond in fight.bonds_on(me.id, HIDDEN)}
        seen = [foe for foe in foes if foe.id not in hiders]
    if me.temper != "reckless" and not me.in_cover and me.grit_left and not me.moved:
        yield from _taking_cover(fight, me, seen)
    lying_low = me.temper == "wary" and me.grit_lost and not me.moved and seen == foes
    # Only in every other round, or one who is always found would never attack.
    if (
        lying_low
        and fight.round % 2
        and concealed(fight, me)
        and not fight.bonds_from(me.id, HIDDEN)
    ):
        hiding = Hide(actor=me.id, observers=tuple(foe.id for foe in foes))
        yield Intent(hiding, "Hurt, and the next Attack will be Boosted", "hide")
    yield from _attacks(fight, me, seen)
    yield from _closing(fight, me, foes, "Nobody is in Range" if seen else "They are hiding")


def assumes(fight: Combat) -> str:
    if not fight.house.referee_at_no_grit:
        return ""
    return "Where the referee decides at 0 Grit, this assumes Critical Damage."


TACTICS = Tactics[Combat, Figure](
    words=(
        "The steady step into Nearby cover, and attack the well armed, hurt and yet to act first.",
        "The reckless go for the most damage. The wary run for cover, and hide once hurt.",
        "Those who cannot reach close in, and hiders are found by moving. No foe's Grit is known.",
        "Nobody grapples, tends or tries a Gambit.",
        "Critical Damage counts as Down, and 0 Brawn as dead.",
    ),
    intents=intents,
    assumes=assumes,
)
