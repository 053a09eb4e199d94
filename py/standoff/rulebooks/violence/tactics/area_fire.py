"""Suppression and explosives, which reach those who keep down."""

from collections import Counter

from standoff.rulebooks.violence.rules.blast import Bomb, zones_round
from standoff.rulebooks.violence.rules.sightline import band, beyond_fire, sightline
from standoff.rulebooks.violence.rules.state import (
    SUPPRESSES,
    Gunfight,
    Gunhand,
)
from standoff.rulebooks.violence.rules.suppression import Suppress
from standoff.rulebooks.violence.tactics.targets import Intents, Mark, best_targets, has_a_free_gun
from standoff.sdk.gear import in_hand
from standoff.sdk.tactics import Criterion, Intent, ranked

WORTH_SUPPRESSING = {"wary": 2, "steady": 4}
"""How many foes must be in one place. The reckless never bother."""
WORTH_A_BOMB = {"reckless": 1, "steady": 2, "wary": 2}


def bombs_at_people(fight: Gunfight, me: Gunhand, near: list[Mark]) -> Intents:
    """With no places, a blast catches one person, and whoever is in melee with them."""
    apart = [it for it in near if not fight.in_melee(it.foe.id)]
    for choice in best_targets(me, apart, "No other foe is close and clear of a melee"):
        who = choice.option.foe.id
        bomb = Bomb(actor=me.id, zones=((who, "kill"),), explosive=0)
        yield Intent(bomb, choice)


def bombs_at_places(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> Intents:
    """Even one who keeps down is worth it, since no bullet can reach them."""
    spans = {it: fight.scene.span(me.place, it) for it in {foe.place for foe in foes}}
    close = [at for at, it in spans.items() if it.sight and band(fight.house, it.feet) == "close"]
    near = [it for it in foes if it.place in close]
    dug_in = {it.place for it in near if it.keeping_down}
    hostile = {c.side for c in fight.foes(me)}

    def safe(place: int) -> bool:
        caught = (fight[who] for who, _ in zones_round(fight, place, me.explosives[0]))
        return all(c.side in hostile and not c.bystander for c in caught)

    crowds = Counter(it.place for it in near)
    worth = [it for it in crowds if it in dug_in or crowds[it] >= WORTH_A_BOMB[me.temper]]
    fullest = Criterion[int]("Of the safe throws, it has the most foes", lambda it: -crowds[it])
    for choice in ranked(
        filter(safe, worth),
        (fullest,),
        toss=int,
        alone="It is the only safe throw worth making",
    ):
        bomb = Bomb(actor=me.id, zones=(), explosive=0, place=choice.option)
        yield Intent(bomb, choice)


def suppressing(fight: Gunfight, me: Gunhand, best: Mark, marks: list[Mark]) -> Intents:
    gun = in_hand(me.guns, me.aim.gun)
    if me.temper == "reckless" or not (me.temper == "wary" or me.guns[gun].automatic):
        return
    there = [it.foe.id for it in marks if it.foe.place == best.foe.place and not it.acted]
    pinned = any(fight.bonds_on(it.foe.id, SUPPRESSES) for it in marks)
    if len(there) >= WORTH_SUPPRESSING[me.temper] and not pinned and has_a_free_gun(fight, me):
        fire = Suppress(actor=me.id, targets=tuple(there), gun=gun, range=best.line.range)
        why = "Several there have yet to act, and a friend is free to fire"
        yield Intent(fire, why)


def keeping_them_down(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> Intents:
    """V17: one shooter counts for nothing against the hidden, unless automatic or paying double."""
    gun = in_hand(me.guns, me.aim.gun)
    automatic = me.guns[gun].automatic
    if me.temper == "reckless" or not (me.temper == "wary" or automatic):
        return
    down = [it for it in foes if it.keeping_down and not beyond_fire(fight, me, it)]
    ready = [it for it in down if it.id not in fight.turns.acted]
    if not ready or any(fight.bonds_on(it.id, SUPPRESSES) for it in down):
        return
    if has_a_free_gun(fight, me):
        ((place, _),) = Counter(it.place for it in ready).most_common(1)
        there = [it for it in ready if it.place == place]
        fire = Suppress(
            actor=me.id,
            targets=tuple(it.id for it in there),
            gun=gun,
            range=sightline(fight, me, there[0]).range,
            double=not automatic,
        )
        yield Intent(fire, "Those foes keep down, and a friend is free to close in")
