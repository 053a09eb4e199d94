"""How people play themselves in A Life of Violence."""

from collections.abc import Iterator

from standoff.engine.dice import total
from standoff.engine.tactics import Intent, Tactics, cover_beside, step_towards, whim
from standoff.rules.rounds import emptiest, in_hand
from standoff.rules.violence.blast import Bomb, zones_round
from standoff.rules.violence.charge import Charge
from standoff.rules.violence.harm import bullet_terms
from standoff.rules.violence.holds import Choke, Release
from standoff.rules.violence.melee import Melee
from standoff.rules.violence.reloading import Reload
from standoff.rules.violence.shooting import Shoot, hit_pool
from standoff.rules.violence.sightline import Sightline, band, sightline
from standoff.rules.violence.skills import Move
from standoff.rules.violence.state import (
    CHOKES,
    MELEE,
    PINS,
    RANGES,
    SUPPRESSES,
    Aim,
    Gunfight,
    Gunhand,
)
from standoff.rules.violence.suppression import Suppress

Intents = Iterator[Intent[Gunfight]]

WORTH_SUPPRESSING = {"wary": 2, "steady": 4}
"""How many foes must be in one place. The reckless never bother."""
WORTH_A_BOMB = {"reckless": 1, "steady": 2, "wary": 2}
BANDS = {name: at for at, name in enumerate(RANGES)}


def _threat(foe: Gunhand) -> int:
    """What can be seen of it: the gun, how it is handled, and any dynamite."""
    guns = [gun.most_shots + (2 if gun.trained else 0) for gun in foe.guns]
    return max(guns, default=0) + (3 if foe.explosives else 0)


def _marks(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> list[tuple[Gunhand, Sightline]]:
    """Those in sight, the best target first."""

    def rank(mark: tuple[Gunhand, Sightline]) -> tuple[object, ...]:
        foe, line = mark
        if me.temper == "reckless":
            return BANDS[line.range], whim(fight, me, foe)
        harder = line.cover and fight.house.cover_counts
        spent = foe.id in fight.acted
        ease = (BANDS[line.range], harder, not foe.leader, spent)
        return *ease, -_threat(foe), not foe.injuries, whim(fight, me, foe)

    lines = ((foe, sightline(fight, me, foe)) for foe in foes)
    return sorted((it for it in lines if not it[1].objection), key=rank)


def _why_them(fight: Gunfight, foe: Gunhand, line: Sightline) -> str:
    if foe.leader:
        return "Their leader is in sight"
    if foe.injuries:
        return "That one is hurt already"
    if fight.house.cover_counts and not line.cover:
        return "That one is in the open"
    return "That one is as near as any" if foe.id in fight.acted else "That one has yet to act"


def _best_gun(fight: Gunfight, me: Gunhand, foe: Gunhand, line: Sightline) -> int:
    def worth(at: int) -> float:
        firearm = me.guns[at]
        shots = min(firearm.most_shots, firearm.loaded)
        dice, _ = hit_pool(fight, me, foe, Aim(at, line.range, shots), foe.unaware, line)
        return dice * 2 + total(bullet_terms(fight, firearm.gun, line.range, shots))

    loaded = [at for at, firearm in enumerate(me.guns) if firearm.loaded]
    return max(loaded, key=worth) if loaded[1:] else loaded[0]


def _in_a_clinch(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> Intents:
    for bond in fight.bonds_from(me.id, CHOKES):
        yield Intent(Choke(actor=me.id, target=bond.whom), "The choke is on", "choke")
    if fight.bonds_from(me.id, PINS):
        yield Intent(Release(actor=me.id), "A pin settles nothing", "let-go")
    for foe in foes:
        if foe.id in fight.partners(me.id, MELEE):
            blow = Melee(actor=me.id, target=foe.id, mine=me.stance, asks=True, exposed=False)
            yield Intent(blow, "They are locked in melee", "melee", {"target": foe.id})


def _bombs(fight: Gunfight, me: Gunhand, near: list[Gunhand]) -> Intents:
    why = "No friend is in reach of the blast"
    if not fight.scene.places:
        for foe in near:
            if not fight.in_melee(foe.id):
                bomb = Bomb(actor=me.id, zones=((foe.id, "kill"),), explosive=0)
                yield Intent(bomb, why, "blast", {"targets": foe.id, f"zone0-{foe.id}": "kill"})
        return
    hostile = {c.side for c in fight.foes(me)}
    places = [foe.place for foe in near]
    for place in sorted(dict.fromkeys(places), key=places.count, reverse=True):
        caught = [fight[who] for who, _ in zones_round(fight, place, me.explosives[0])]
        spared = any(c.bystander or c.side not in hostile for c in caught)
        if not spared and places.count(place) >= WORTH_A_BOMB[me.temper]:
            bomb = Bomb(actor=me.id, zones=(), explosive=0, place=place)
            yield Intent(bomb, why, "blast", {"place": place})


def _has_a_free_gun(fight: Gunfight, me: Gunhand) -> bool:
    """Someone else on their side can do the shooting."""
    friends = (c for c in fight.fighters() if c.side == me.side and c.id != me.id)
    return any(
        any(gun.loaded for gun in c.guns) and not fight.bonds_on(c.id, SUPPRESSES) for c in friends
    )


def _suppressing(fight: Gunfight, me: Gunhand, marks: list[tuple[Gunhand, Sightline]]) -> Intents:
    gun, (first, line) = in_hand(me.guns, me.aim.gun), marks[0]
    if me.temper == "reckless" or not (me.temper == "wary" or me.guns[gun].automatic):
        return
    there = [foe.id for foe, _ in marks if foe.place == first.place and foe.id not in fight.acted]
    pinned = any(fight.bonds_on(foe.id, SUPPRESSES) for foe, _ in marks)
    if len(there) >= WORTH_SUPPRESSING[me.temper] and not pinned and _has_a_free_gun(fight, me):
        fire = Suppress(actor=me.id, targets=tuple(there), gun=gun, range=line.range)
        draft = {"targets": ",".join(map(str, there)), "gun": gun}
        yield Intent(fire, "It keeps their heads down for the others", "suppress", draft)


def _move(me: Gunhand, to: int, why: str) -> Intent[Gunfight]:
    return Intent(Move(actor=me.id, to=to), why, "move", {"to": to})


def _with_a_gun(
    fight: Gunfight, me: Gunhand, foes: list[Gunhand], marks: list[tuple[Gunhand, Sightline]]
) -> Intents:
    def has_a_shot(place: int) -> bool:
        spans = (fight.scene.span(place, foe.place) for foe in foes)
        return any(span.sight and band(span.feet) for span in spans)

    if not marks:
        if to := step_towards(fight, me, has_a_shot):
            yield _move(me, to, "Nobody is in sight from here")
        return
    exposed = me.temper == "wary" and fight.house.cover_counts and not me.covered
    if exposed and (to := cover_beside(fight, me, foes)) and has_a_shot(to):
        yield _move(me, to, "There is cover there")
    yield from _suppressing(fight, me, marks)
    foe, line = marks[0]
    gun = _best_gun(fight, me, foe, line)
    shots = min(me.guns[gun].most_shots, me.guns[gun].loaded)
    draft = {"target": foe.id, "gun": gun, f"shots{gun}": shots}
    yield Intent(Shoot.at(fight, me, foe, gun, shots), _why_them(fight, foe, line), "shoot", draft)


def _hand_to_hand(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> Intents:
    for foe in sorted(foes, key=lambda it: (not it.injuries, whim(fight, me, it))):
        rush = Charge(actor=me.id, target=foe.id, mine=me.stance, asks=True)
        yield Intent(rush, "There is nothing to shoot with", "charge", {"target": foe.id})
    places = {foe.place for foe in foes}
    to = step_towards(fight, me, places.__contains__)
    if to or not me.place:
        yield _move(me, to, "Nobody is near enough to charge")


def intents(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> Intents:
    if fight.bonds:
        yield from _in_a_clinch(fight, me, foes)
    if me.disarmed:
        yield _move(me, 0, "The weapon is on the ground")
    loaded = any(gun.loaded for gun in me.guns)
    if me.guns and not loaded:
        gun = emptiest(me.guns)
        filling = Reload(actor=me.id, gun=gun, exposed=False)
        yield Intent(filling, "Every gun is empty", "reload", {"gun": gun})
    if me.temper == "wary" and fight.bonds_on(me.id, SUPPRESSES) and _has_a_free_gun(fight, me):
        return
    marks = _marks(fight, me, foes)
    if me.explosives:
        yield from _bombs(fight, me, [foe for foe, line in marks if line.range == "close"])
    if loaded:
        yield from _with_a_gun(fight, me, foes, marks)
    yield from _hand_to_hand(fight, me, foes)


TACTICS = Tactics[Gunfight, Gunhand](
    words=(
        "The steady fire all the shots allowed from their best gun, at the nearest, least covered.",
        "Of those they pick the leader first, then someone yet to act, then the best armed.",
        "The reckless each pick a foe of their own, and throw dynamite at even one.",
        "The wary take cover where it counts, suppress for friends, and stay down under fire.",
        "Dynamite goes only where no friend or bystander is. The gunless close in and charge.",
        "Enemies roll morale and flee when it breaks. PCs never fold. The dying count as Down.",
    ),
    intents=intents,
)
