"""How people play themselves in Revolver."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from operator import attrgetter

from msgspec import Struct

from standoff.rulebooks.revolver.rules.attack import Attack, damage_terms, edges_at
from standoff.rulebooks.revolver.rules.hiding import Hide, concealed
from standoff.rulebooks.revolver.rules.movement import (
    How,
    Move,
    Run,
    cannot_close,
    how_far,
    move_to,
)
from standoff.rulebooks.revolver.rules.state import (
    FAR,
    GRAPPLES,
    HIDDEN,
    NEARBY,
    UNARMED,
    Band,
    Combat,
    Figure,
    HouseRules,
    Weapon,
    band,
)
from standoff.rulebooks.revolver.rules.weapons import by_the_house
from standoff.sdk import total
from standoff.sdk.scene import Place, ride_of
from standoff.sdk.tactics import Choice, Criterion, Intent, Tactics, ranked, weighed, whim
from standoff.sdk.turns import Pass

Intents = Iterator[Intent[Combat]]
Rated = list[tuple[int, Weapon, float]]

LOOKS_TO_TAKE = {"goon": 4, "named": 8, "pc": 10}
"""Grit is a secret, so they guess at it, less the damage that they have seen dealt."""
OVERKILL = 2
"""The damage that a last blow usually wastes."""
ACTED = 2
"""How much less pressing a foe is once they have had their turn."""


class Arsenal(Struct, frozen=True):
    """What someone's weapons can be expected to do."""

    threat: float
    reach: int
    edged: bool
    by_damage: dict[bool, Rated]
    """By whether the foe has cover: each weapon and its usual damage, the best first."""


class Mark(Struct, frozen=True, gc=False):
    """A foe who can be attacked, and with what."""

    foe: Figure
    weapon: int
    damage: float
    acted: bool
    threat: float


def _left(foe: Figure) -> int:
    """The damage that it looks as if they will take to bring down."""
    left = LOOKS_TO_TAKE[foe.role] - foe.grit_lost - foe.brawn_lost
    return (left if left > 0 else 1) + OVERKILL


def _usual_damage(arm: Weapon, house: HouseRules, cover: bool = False, edge: int = 0) -> float:
    terms = damage_terms(cover and not arm.melee, False, house.impaired, house.boosted)
    return max(arm.dice * (arm.die + 1) / 2 + total(terms) + edge, house.least_damage)


@lru_cache(maxsize=256)
def _arsenal(weapons: tuple[Weapon, ...], house: HouseRules) -> Arsenal:
    """It leaves edges out, since a foe's are secret."""
    arms = [by_the_house(arm, house.weapons) for arm in weapons + UNARMED]

    def by_damage(cover: bool) -> Rated:
        rated = ((at, arm, _usual_damage(arm, house, cover)) for at, arm in enumerate(arms))
        return sorted(rated, key=lambda it: -it[2])

    return Arsenal(
        threat=max(_usual_damage(arm, house) for arm in arms),
        reach=max((arm.range for arm in arms if not arm.melee), default=0),
        edged=any(arm.edges for arm in arms),
        by_damage={cover: by_damage(cover) for cover in (False, True)},
    )


def _with_edges(fight: Combat, me: Figure, foe: Figure, plain: Rated, cover: bool) -> Rated:
    def usual(arm: Weapon) -> float:
        edge = total(edges_at(fight, me, "damage", foe.id, None, arm))
        return _usual_damage(arm, fight.house, cover, edge)

    return sorted(((at, arm, usual(arm)) for at, arm, _ in plain), key=lambda it: -it[2])


HARDEST_HIT = Criterion[Mark](
    "That one can be hit harder than the next best", lambda it: 1 / it.damage
)
BEST_TARGET: tuple[Criterion[Mark], ...] = (
    HARDEST_HIT,
    Criterion("That one looks nearer to falling than the next best", lambda it: _left(it.foe)),
    Criterion("That one is better armed than the next best", lambda it: 1 / it.threat),
    Criterion("That one has yet to act, unlike the next best", lambda it: ACTED if it.acted else 1),
)


def _marks(fight: Combat, me: Figure, seen: list[Figure]) -> list[tuple[float, Mark]]:
    """Only those whom the rules let them attack, each with the product of the criteria's costs."""
    house, lies = fight.house, fight.scene.lies
    arsenal, close = _arsenal(me.weapons, house), house.close_feet
    edged = arsenal.edged or me.edges or me.tags
    grappling = fight.bonds and fight.partners(me.id, GRAPPLES)
    careful, gone = me.temper != "reckless", fight.turns.acted
    marks = []
    for foe in seen:
        lie = lies[me.place, foe.place, foe.in_cover]
        if not lie.sight or (foe.keeping_down and lie.feet):
            continue
        if lie.feet and lie.feet <= house.nearby_feet:  # S2: another place is never Close
            away: Band = NEARBY
        else:
            away = band(lie.feet or fight.distance(me.id, foe.id) or close, house)
        rated = arsenal.by_damage[lie.cover]
        if edged:
            rated = _with_edges(fight, me, foe, rated, lie.cover)
        for weapon, arm, damage in rated:
            if arm.melee and lie.feet == 0:  # S5
                serves = not cannot_close(fight, me.id, foe.id, close)
            else:
                serves = away <= arm.range and (arm.melee or not grappling)
            if serves:
                cost, acted = 1 / damage, foe.id in gone
                threat = _arsenal(foe.weapons, house).threat
                if careful:
                    cost *= _left(foe) * (ACTED if acted else 1) / threat
                marks.append((cost, Mark(foe, weapon, damage, acted, threat)))
                break
    return marks


def _attack(fight: Combat, me: Figure, marks: list[tuple[float, Mark]]) -> Intent[Combat]:
    """The one that takes the most threat out of the fight."""
    choice = weighed(
        marks,
        (HARDEST_HIT,) if me.temper == "reckless" else BEST_TARGET,
        toss=lambda it: whim(fight, me, it.foe),
        alone="No other foe can be attacked from here",
    )
    foe, weapon = choice.option.foe, choice.option.weapon
    blow = Attack.at(fight, me, foe, weapon)
    return Intent(blow, choice)


def _can_attack_from(fight: Combat, me: Figure, place: int, foes: list[Figure]) -> bool:
    house = fight.house
    reach = _arsenal(me.weapons, house).reach
    for foe in foes:
        span = fight.scene.span(place, foe.place)
        in_sight = span.sight and not foe.keeping_down
        in_range = in_sight and band(max(span.feet, house.nearby_feet), house) <= reach
        if foe.place == place or (in_range and not fight.bond(HIDDEN, foe.id, me.id)):
            return True
    return False


def _going(fight: Combat, me: Figure, choice: Choice[Place], closes: int = 0) -> Intent[Combat]:
    to = choice.option.id
    return Intent(move_to(fight, me, to, closes), choice)


def _taking_cover(fight: Combat, me: Figure, foes: list[Figure]) -> Intents:
    scene, taken = fight.scene, {foe.place for foe in foes}
    furthest = fight.house.far_feet if me.temper == "wary" else fight.house.nearby_feet
    shelters = []
    for place in scene.places:
        free = place.cover and place.id not in taken
        near = free and 0 < scene.span(me.place, place.id).feet <= furthest
        if near and _can_attack_from(fight, me, place.id, foes):
            shelters.append(place)
    if not shelters:
        return
    nearest: Criterion[Place] = Criterion(
        "It is the nearest free cover with a shot", lambda it: scene.span(me.place, it.id).feet
    )
    for choice in ranked(
        shelters,
        (nearest,),
        toss=attrgetter("id"),
        alone="It is the only free cover in reach with a shot",
        tied="It is a toss-up which cover to take",
    ):
        yield _going(fight, me, choice)


def _closing_here(fight: Combat, me: Figure, here: list[Figure]) -> Intents:
    """Those in the same place who cannot be attacked yet: hiders, or anyone if at 0 Grit."""
    for choice in ranked(
        here,
        (),
        toss=lambda foe: whim(fight, me, foe),
        alone="They must move to get at the one foe here",
        tied="It is a toss-up which foe here to close with",
    ):
        foe = choice.option.id
        yield Intent(move_to(fight, me, 0, foe), choice)


def _closing_elsewhere(fight: Combat, me: Figure, foes: list[Figure]) -> Intents:
    def to_go(place: Place) -> int:
        """A change of heading loses the ground covered."""
        covered = me.travelled if place.id == me.heading else 0
        return fight.scene.span(me.place, place.id).feet - covered

    criteria: tuple[Criterion[Place], ...] = (
        Criterion("It is the shortest way left to an attack", to_go),
        Criterion("Of the shortest ways to an attack, only it has cover", lambda it: not it.cover),
    )
    others = (it for it in fight.scene.places if it.id != me.place)
    for choice in ranked(
        (it for it in others if _can_attack_from(fight, me, it.id, foes)),
        criteria,
        toss=attrgetter("id"),
        alone="It is the only place to attack from",
        tied="It is a toss-up between the shortest ways to an attack",
    ):
        there = [foe for foe in foes if foe.place == choice.option.id]
        if there and how_far(fight, me, choice.option.id) == "nearby":
            yield _going(fight, me, choice, min(there, key=lambda it: whim(fight, me, it)).id)
        else:
            yield _going(fight, me, choice)


def _closing_with_no_places(fight: Combat, me: Figure, foes: list[Figure]) -> Intent[Combat]:
    sees = tuple(bond.who for bond in fight.bonds_on(me.id, HIDDEN))
    why = "Nobody in sight is in Range" if sees else "Nobody is in Range"
    away = min(band(fight.distance(me.id, foe.id) or 0, fight.house) for foe in foes)
    if away <= NEARBY:
        return Intent(move_to(fight, me, 0), why)
    how: How = "far" if away <= FAR else "distant"
    run = Run(actor=me.id, how=how, sees=sees, in_cover=me.in_cover)
    return Intent(run, why)


def _passing(me: Figure, why: str) -> Intent[Combat]:
    return Intent(Pass(actor=me.id), why)


def _with_no_attack(fight: Combat, me: Figure, foes: list[Figure]) -> Intents:
    if me.moved:
        yield _passing(me, "They have moved, and can attack nobody from here")
    elif fight.partners(me.id, GRAPPLES):
        yield _passing(me, "They are in a grapple, and can strike no foe")
    elif not me.place:
        yield _closing_with_no_places(fight, me, foes)
    elif here := [foe for foe in foes if foe.place == me.place]:
        yield from _closing_here(fight, me, here)
    else:
        yield from _closing_elsewhere(fight, me, foes)


def _mounted(fight: Combat, me: Figure) -> bool:
    """A side with a goal may need its rides, so nobody leaves one for cover."""
    return bool(fight.plot.goals) and ride_of(fight, me.id) is not None


def going(fight: Combat, me: Figure, place: int) -> Iterator[Move]:
    """Two free moves keep an Action that a run would spend, but are a turn late for a getaway."""
    scene, house = fight.scene, fight.house
    feet = scene.span(me.place, place).feet
    taken = {foe.place for foe in fight.foes(me)}
    stops = sorted((it for it in scene.places if it.id not in taken), key=lambda it: not it.cover)
    if house.nearby_feet < feet and me.grit_left and not scene[place].way_out:
        for stop in stops:
            first, rest = scene.span(me.place, stop.id).feet, scene.span(stop.id, place).feet
            if max(first, rest) <= house.nearby_feet:
                yield move_to(fight, me, stop.id)
    if feet > house.far_feet and me.heading != place:  # it is no slower to stop on the way
        turns = ceil(feet / house.far_feet)
        for stop in stops:
            first, rest = scene.span(me.place, stop.id).feet, scene.span(stop.id, place).feet
            if 0 < first <= house.far_feet and ceil(rest / house.far_feet) < turns:
                yield move_to(fight, me, stop.id)
    yield move_to(fight, me, place)


def intents(fight: Combat, me: Figure, foes: list[Figure]) -> Intents:
    if me.moved and me.pc and not me.grit_left:  # R14
        yield _passing(me, "At 0 Grit, they cannot both move and act")
    if me.pc:  # the unseen come last, or a forecast with one in it would never end
        foes = [foe for foe in foes if not foe.hidden] or foes
    seen = foes
    if fight.bonds:
        hiders = {bond.who for bond in fight.bonds_on(me.id, HIDDEN)}
        seen = [foe for foe in foes if foe.id not in hiders]
    exposed = me.place and not (me.in_cover or me.moved)
    if exposed and me.temper != "reckless" and me.grit_left and not _mounted(fight, me):
        yield from _taking_cover(fight, me, foes)
    lying_low = me.temper == "wary" and me.grit_lost and not me.moved and seen == foes
    # Only in every other round, or one who is always found would never attack.
    if (
        lying_low
        and fight.house.boosted
        and fight.turns.round % 2
        and concealed(fight, me)
        and not fight.bonds_from(me.id, HIDDEN)
    ):
        hiding = Hide(actor=me.id, observers=tuple(foe.id for foe in foes))
        yield Intent(hiding, "They are hurt, and an Attack from hiding is Boosted")
    if marks := _marks(fight, me, seen):
        yield _attack(fight, me, marks)
    yield from _with_no_attack(fight, me, foes)


def assumes(fight: Combat) -> str:
    if not fight.house.referee_at_no_grit:
        return ""
    return "Where the referee decides at 0 Grit, this assumes Critical Damage."


TACTICS = Tactics[Combat, Figure](
    words=(
        "The steady step into Nearby cover, and attack where it takes the most threat away.",
        "They weigh the damage, how near a foe looks to falling, their arms, and who has acted.",
        "The reckless go for the most damage. The wary run for cover, and hide once hurt.",
        "Those who cannot reach close in, and hiders are found by moving. No foe's Grit is known.",
        "A goal comes first. On the way they walk and shoot, unless a run gets them there sooner.",
        "Adventurers leave a foe whom the players have not seen until there is no other.",
        "Nobody moves after their Action, grapples, tends or tries a Gambit.",
        "Critical Damage counts as Down while a friend is left to tend it, and 0 Brawn as dead.",
    ),
    intents=intents,
    going=going,
    assumes=assumes,
)
