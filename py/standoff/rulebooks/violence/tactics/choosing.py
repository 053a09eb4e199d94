"""How people play themselves in A Life of Violence."""

from collections import Counter
from collections.abc import Callable, Iterator
from operator import attrgetter

from msgspec import Struct

from standoff.rulebooks.violence.rules.blast import Bomb, zones_round
from standoff.rulebooks.violence.rules.harm import bullet_terms
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.melee.holds import Choke, Release
from standoff.rulebooks.violence.rules.morale import Fold
from standoff.rulebooks.violence.rules.numbers import Numbers
from standoff.rulebooks.violence.rules.reloading import Reload
from standoff.rulebooks.violence.rules.shooting import Shoot, hit_pool
from standoff.rulebooks.violence.rules.sightline import Sightline, band, sightline
from standoff.rulebooks.violence.rules.skills import Move
from standoff.rulebooks.violence.rules.state import (
    CHOKES,
    MELEE,
    PINS,
    RANGES,
    SUPPRESSES,
    Aim,
    Gunfight,
    Gunhand,
)
from standoff.rulebooks.violence.rules.suppression import Suppress
from standoff.sdk import total
from standoff.sdk.gear import emptiest, in_hand
from standoff.sdk.scene import Place, adjoining
from standoff.sdk.tactics import Choice, Criterion, Intent, Tactics, ranked, steps_to, whim
from standoff.sdk.turns import Pass

Intents = Iterator[Intent[Gunfight]]

WORTH_SUPPRESSING = {"wary": 2, "steady": 4}
"""How many foes must be in one place. The reckless never bother."""
WORTH_A_BOMB = {"reckless": 1, "steady": 2, "wary": 2}
BANDS = {name: at for at, name in enumerate(RANGES)}


class Mark(Struct, frozen=True):
    """A foe in sight."""

    foe: Gunhand
    line: Sightline
    band: int
    covered: bool
    """Only where cover counts."""
    acted: bool
    whim: int
    house: Numbers


def _threat(house: Numbers, foe: Gunhand) -> int:
    """What can be seen of it: the gun, how it is handled, and any dynamite."""
    guns = [gun.most(house) + (2 if gun.trained else 0) for gun in foe.guns]
    return max(guns, default=0) + (3 if foe.explosives else 0)


NEAREST = Criterion[Mark]("That one is at the shortest range", attrgetter("band"))
BEST_TARGET: tuple[Criterion[Mark], ...] = (
    NEAREST,
    Criterion("At that range, only that one is in the open", attrgetter("covered")),
    Criterion("That one is a leader, unlike the next best", lambda it: not it.foe.leader),
    Criterion("That one has yet to act, unlike the next best", attrgetter("acted")),
    Criterion("That one is better armed than the next best", lambda it: -_threat(it.house, it.foe)),
    Criterion("That one is hurt already, unlike the next best", lambda it: not it.foe.injuries),
)
HURT = Criterion[Gunhand]("Of those in reach, only that one is hurt", lambda it: not it.injuries)
HIGH = Criterion[Place]("Of the cover they could take, only that is high", lambda it: not it.high)


def _marks(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> list[Mark]:
    marks = []
    for foe in foes:
        line = sightline(fight, me, foe)
        if not line.objection:
            covered, acted = line.cover and fight.house.cover_counts, foe.id in fight.turns.acted
            toss = whim(fight, me, foe)
            marks.append(Mark(foe, line, BANDS[line.range], covered, acted, toss, fight.house))
    return marks


def _targets(me: Gunhand, marks: list[Mark], alone: str) -> Iterator[Choice[Mark]]:
    criteria = (NEAREST,) if me.temper == "reckless" else BEST_TARGET
    return ranked(marks, criteria, attrgetter("whim"), alone)


def _opponents(
    fight: Gunfight, me: Gunhand, foes: list[Gunhand], alone: str
) -> Iterator[Choice[Gunhand]]:
    return ranked(foes, (HURT,), lambda foe: whim(fight, me, foe), alone)


def _best_gun(fight: Gunfight, me: Gunhand, foe: Gunhand, line: Sightline) -> int:
    def worth(at: int) -> float:
        firearm = me.guns[at]
        shots = min(firearm.most(fight.house), firearm.loaded)
        dice, _ = hit_pool(fight, me, foe, Aim(at, line.range, shots), foe.unaware, line)
        return dice * 2 + total(bullet_terms(fight, me, firearm.gun, line.range, shots))

    loaded = [at for at, firearm in enumerate(me.guns) if firearm.loaded]
    return max(loaded, key=worth) if loaded[1:] else loaded[0]


def _in_a_clinch(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> Intents:
    for bond in fight.bonds_from(me.id, CHOKES):
        yield Intent(Choke(actor=me.id, target=bond.whom), "The choke is on")
    if fight.bonds_from(me.id, PINS):
        yield Intent(Release(actor=me.id), "A pin settles nothing")
    partners = fight.partners(me.id, MELEE)
    locked = [foe for foe in foes if foe.id in partners]
    for choice in _opponents(fight, me, locked, "They are locked in melee"):
        foe = choice.option
        blow = Melee(actor=me.id, target=foe.id, mine=me.stance, asks=True, exposed=False)
        yield Intent(blow, choice)


def _bombs_at_people(fight: Gunfight, me: Gunhand, near: list[Mark]) -> Intents:
    """With no places, a blast catches one person, and whoever is in melee with them."""
    apart = [it for it in near if not fight.in_melee(it.foe.id)]
    for choice in _targets(me, apart, "No other foe is close and clear of a melee"):
        who = choice.option.foe.id
        bomb = Bomb(actor=me.id, zones=((who, "kill"),), explosive=0)
        yield Intent(bomb, choice)


def _bombs_at_places(fight: Gunfight, me: Gunhand, near: list[Mark]) -> Intents:
    hostile = {c.side for c in fight.foes(me)}

    def safe(place: int) -> bool:
        caught = (fight[who] for who, _ in zones_round(fight, place, me.explosives[0]))
        return all(c.side in hostile and not c.bystander for c in caught)

    crowds = Counter(it.foe.place for it in near)
    fullest = Criterion[int]("Of the safe throws, it has the most foes", lambda it: -crowds[it])
    for choice in ranked(
        (it for it, count in crowds.items() if count >= WORTH_A_BOMB[me.temper] and safe(it)),
        (fullest,),
        toss=int,
        alone="It is the only safe throw worth making",
    ):
        bomb = Bomb(actor=me.id, zones=(), explosive=0, place=choice.option)
        yield Intent(bomb, choice)


def _can_fire(fight: Gunfight, me: Gunhand) -> bool:
    return any(gun.loaded for gun in me.guns) and not fight.weapon_arm_locked(me.id)


def _has_a_free_gun(fight: Gunfight, me: Gunhand) -> bool:
    """Someone else on their side can do the shooting."""
    friends = (c for c in fight.fighters() if c.side == me.side and c.id != me.id)
    armed = (c for c in friends if _can_fire(fight, c) and not c.disarmed)
    return any(not fight.bonds_on(c.id, SUPPRESSES) and not fight.in_melee(c.id) for c in armed)


def _suppressing(fight: Gunfight, me: Gunhand, best: Mark, marks: list[Mark]) -> Intents:
    gun = in_hand(me.guns, me.aim.gun)
    if me.temper == "reckless" or not (me.temper == "wary" or me.guns[gun].automatic):
        return
    there = [it.foe.id for it in marks if it.foe.place == best.foe.place and not it.acted]
    pinned = any(fight.bonds_on(it.foe.id, SUPPRESSES) for it in marks)
    if len(there) >= WORTH_SUPPRESSING[me.temper] and not pinned and _has_a_free_gun(fight, me):
        fire = Suppress(actor=me.id, targets=tuple(there), gun=gun, range=best.line.range)
        why = "Several there have yet to act, and a friend is free to fire"
        yield Intent(fire, why)


def _move(me: Gunhand, to: int, why: str | Choice[Place]) -> Intent[Gunfight]:
    return Intent(Move(actor=me.id, to=to), why)


def _has_a_shot(fight: Gunfight, place: int, foes: list[Gunhand]) -> bool:
    spans = (fight.scene.span(place, foe.place) for foe in foes)
    return any(span.sight and band(fight.house, span.feet) for span in spans)


def _taking_cover(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> Intents:
    taken = {foe.place for foe in foes}
    free = (fight.scene[it] for it in adjoining(fight, me) if it not in taken)
    for choice in ranked(
        (it for it in free if it.cover and _has_a_shot(fight, it.id, foes)),
        (HIGH,),
        toss=attrgetter("id"),
        alone="It is the only free cover in reach with a shot",
        tied="It is a toss-up which cover to take",
    ):
        yield _move(me, choice.option.id, choice)


def _approaching(fight: Gunfight, me: Gunhand, goal: Callable[[int], bool], what: str) -> Intents:
    """S5 allows only a move to an adjoining place, so whoever has no way there leaves."""
    steps = steps_to(fight, goal)
    if me.place not in steps:
        yield Intent(Fold(actor=me.id, rout="fled"), f"There is no way to {what}")
        return
    criteria: tuple[Criterion[Place], ...] = (
        Criterion(f"It is the shortest way to {what}", lambda it: steps[it.id]),
        Criterion(f"Of the shortest ways to {what}, only it has cover", lambda it: not it.cover),
    )
    for choice in ranked(
        (fight.scene[it] for it in adjoining(fight, me)),
        criteria,
        toss=attrgetter("id"),
        alone=f"It is the only way to {what}",
        tied=f"It is a toss-up between the shortest ways to {what}",
    ):
        yield _move(me, choice.option.id, choice)


def _with_a_gun(fight: Gunfight, me: Gunhand, foes: list[Gunhand], marks: list[Mark]) -> Intents:
    if not marks:
        yield from _approaching(fight, me, lambda place: _has_a_shot(fight, place, foes), "a shot")
        return
    if me.temper == "wary" and fight.house.cover_counts and not me.covered:
        yield from _taking_cover(fight, me, foes)
    choice = next(_targets(me, marks, "No other foe can be shot from here"))
    yield from _suppressing(fight, me, choice.option, marks)
    foe = choice.option.foe
    gun = _best_gun(fight, me, foe, choice.option.line)
    shots = min(me.guns[gun].most(fight.house), me.guns[gun].loaded)
    yield Intent(Shoot.at(fight, me, foe, gun, shots), choice)


def _hand_to_hand(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> Intents:
    def rush(foe: Gunhand) -> Charge:
        return Charge(actor=me.id, target=foe.id, mine=me.stance, asks=True)

    if near := [foe for foe in foes if not rush(foe).out_of_reach(fight)]:
        choice = next(_opponents(fight, me, near, "No other foe is near enough to charge"))
        yield Intent(rush(choice.option), choice)
    elif me.place:
        yield from _approaching(fight, me, {foe.place for foe in foes}.__contains__, "a foe")
    else:
        yield _move(me, 0, "Nobody is near enough to charge")


def intents(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> Intents:
    if fight.bonds:
        yield from _in_a_clinch(fight, me, foes)
    if me.disarmed:
        yield _move(me, 0, "The weapon is on the ground")
    armed = _can_fire(fight, me)
    if not armed and me.guns and not any(gun.loaded for gun in me.guns):
        gun = emptiest(me.guns)
        filling = Reload(actor=me.id, gun=gun, exposed=False)
        yield Intent(filling, "Every gun is empty")
    if me.temper == "wary" and fight.bonds_on(me.id, SUPPRESSES) and _has_a_free_gun(fight, me):
        why = "They stay down under fire while a friend is free to shoot"
        yield Intent(Pass(actor=me.id), why)
    marks = _marks(fight, me, foes)
    if me.explosives:
        bombs = _bombs_at_places if me.place else _bombs_at_people
        yield from bombs(fight, me, [it for it in marks if it.line.range == "close"])
    if armed:
        yield from _with_a_gun(fight, me, foes, marks)
    else:
        yield from _hand_to_hand(fight, me, foes)


TACTICS = Tactics[Gunfight, Gunhand](
    words=(
        "The steady fire all the shots allowed from their best gun, at the nearest, least covered.",
        "Of those they pick a leader, then someone yet to act, then the best armed, then the hurt.",
        "The reckless each pick a near foe of their own, and throw dynamite at even one.",
        "The wary take cover where it counts, suppress for friends, and stay down under fire.",
        "Dynamite goes only where no friend or bystander is. The gunless close in and charge.",
        "Whoever has no way to get at a foe flees. PCs fold for no other reason.",
        "Enemies roll morale and flee when it breaks.",
        "The dying count as Down, but a PC with no friend left to tend them counts as dead.",
    ),
    intents=intents,
)
