"""Whom to go for, and with which gun."""

from collections.abc import Iterator
from operator import attrgetter

from msgspec import Struct

from standoff.rulebooks.violence.rules.harm import bullet_terms
from standoff.rulebooks.violence.rules.numbers import Numbers
from standoff.rulebooks.violence.rules.shooting import hit_pool
from standoff.rulebooks.violence.rules.sightline import Sightline, sightline
from standoff.rulebooks.violence.rules.state import (
    RANGES,
    SUPPRESSES,
    Aim,
    Gunfight,
    Gunhand,
)
from standoff.sdk import total
from standoff.sdk.tactics import Choice, Criterion, Intent, ranked, whim

Intents = Iterator[Intent[Gunfight]]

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


def marks_of(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> list[Mark]:
    marks, lines = [], dict[object, Sightline]()
    for foe in foes:
        # Those who stand alike in one place share a line. With no places, each has their own.
        alike = (foe.place, foe.covered, foe.keeping_down) if foe.place else foe.id
        line = lines.get(alike) or lines.setdefault(alike, sightline(fight, me, foe))
        if not line.objection:
            covered, acted = line.cover and fight.house.cover_counts, foe.id in fight.turns.acted
            toss = whim(fight, me, foe)
            marks.append(Mark(foe, line, BANDS[line.range], covered, acted, toss, fight.house))
    return marks


def best_targets(me: Gunhand, marks: list[Mark], alone: str) -> Iterator[Choice[Mark]]:
    criteria = (NEAREST,) if me.temper == "reckless" else BEST_TARGET
    return ranked(marks, criteria, attrgetter("whim"), alone)


def opponents(
    fight: Gunfight, me: Gunhand, foes: list[Gunhand], alone: str
) -> Iterator[Choice[Gunhand]]:
    return ranked(foes, (HURT,), lambda foe: whim(fight, me, foe), alone)


def best_gun(fight: Gunfight, me: Gunhand, foe: Gunhand, line: Sightline) -> int:
    def worth(at: int) -> float:
        firearm = me.guns[at]
        shots = min(firearm.most(fight.house), firearm.loaded)
        dice, _ = hit_pool(fight, me, foe, Aim(at, line.range, shots), foe.unaware, line)
        return dice * 2 + total(bullet_terms(fight, me, firearm.gun, line.range, shots))

    loaded = [at for at, firearm in enumerate(me.guns) if firearm.loaded]
    return max(loaded, key=worth) if loaded[1:] else loaded[0]


def can_fire(fight: Gunfight, me: Gunhand) -> bool:
    return any(gun.loaded for gun in me.guns) and not fight.weapon_arm_locked(me.id)


def has_a_free_gun(fight: Gunfight, me: Gunhand) -> bool:
    """Someone else on their side can do the shooting."""
    friends = (c for c in fight.fighters() if c.side == me.side and c.id != me.id)
    armed = (c for c in friends if can_fire(fight, c) and not c.disarmed)
    return any(not fight.bonds_on(c.id, SUPPRESSES) and not fight.in_melee(c.id) for c in armed)
