"""How people play themselves in A Life of Violence."""

from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.melee.holds import Choke, Release
from standoff.rulebooks.violence.rules.reloading import Reload
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.skills import Move
from standoff.rulebooks.violence.rules.state import (
    CHOKES,
    MELEE,
    PINS,
    Gunfight,
    Gunhand,
)
from standoff.rulebooks.violence.tactics.area_fire import (
    bombs_at_people,
    bombs_at_places,
    keeping_them_down,
    suppressing,
)
from standoff.rulebooks.violence.tactics.moving import (
    approaching,
    coming_forward,
    going,
    taking_cover,
    under_fire,
)
from standoff.rulebooks.violence.tactics.targets import (
    Intents,
    Mark,
    best_gun,
    best_targets,
    can_fire,
    marks_of,
    opponents,
)
from standoff.sdk.gear import emptiest
from standoff.sdk.tactics import Intent, Tactics


def _in_a_clinch(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> Intents:
    for bond in fight.bonds_from(me.id, CHOKES):
        yield Intent(Choke(actor=me.id, target=bond.whom), "The choke is on")
    if fight.bonds_from(me.id, PINS):
        yield Intent(Release(actor=me.id), "A pin settles nothing")
    partners = fight.partners(me.id, MELEE)
    locked = [foe for foe in foes if foe.id in partners]
    for choice in opponents(fight, me, locked, "They are locked in melee"):
        foe = choice.option
        blow = Melee(actor=me.id, target=foe.id, mine=me.stance, asks=True, exposed=False)
        yield Intent(blow, choice)


def _with_a_gun(fight: Gunfight, me: Gunhand, foes: list[Gunhand], marks: list[Mark]) -> Intents:
    if not marks:
        yield from keeping_them_down(fight, me, foes)
        yield from coming_forward(fight, me, foes)
        return
    if me.temper == "wary" and fight.house.cover_counts and not me.covered:
        yield from taking_cover(fight, me, foes)
    choice = next(best_targets(me, marks, "No other foe can be shot from here"))
    yield from suppressing(fight, me, choice.option, marks)
    foe = choice.option.foe
    gun = best_gun(fight, me, foe, choice.option.line)
    shots = min(me.guns[gun].most(fight.house), me.guns[gun].loaded)
    yield Intent(Shoot.at(fight, me, foe, gun, shots), choice)


def _hand_to_hand(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> Intents:
    def rush(foe: Gunhand) -> Charge:
        return Charge(actor=me.id, target=foe.id, mine=me.stance, asks=True)

    up = (foe for foe in foes if not foe.keeping_down or foe.place == me.place)
    if near := [foe for foe in up if not rush(foe).out_of_reach(fight)]:
        choice = next(opponents(fight, me, near, "No other foe is near enough to charge"))
        yield Intent(rush(choice.option), choice)
    elif me.place:
        yield from approaching(fight, me, {foe.place for foe in foes}.__contains__, "a foe")
    else:
        yield Intent(Move(actor=me.id), "Nobody is near enough to charge")


def intents(fight: Gunfight, me: Gunhand, foes: list[Gunhand]) -> Intents:
    if fight.bonds:
        yield from _in_a_clinch(fight, me, foes)
    if me.disarmed:
        yield Intent(Move(actor=me.id), "The weapon is on the ground")
    armed = can_fire(fight, me)
    if not armed and me.guns and not any(gun.loaded for gun in me.guns):
        gun = emptiest(me.guns)
        filling = Reload(actor=me.id, gun=gun, exposed=False)
        yield Intent(filling, "Every gun is empty")
    if fight.bonds:
        yield from under_fire(fight, me)
    marks = marks_of(fight, me, foes)
    if me.explosives and me.place:
        yield from bombs_at_places(fight, me, foes)
    elif me.explosives:
        yield from bombs_at_people(fight, me, [it for it in marks if it.line.range == "close"])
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
        "The steady keep down under the fire of two or more, if a friend is free to shoot.",
        "With nobody in sight they come forward. All but the reckless end a move keeping down.",
        "The wary keep the high ground while a friend is below.",
        "Those who keep down draw dynamite, and suppression from the wary and from automatics.",
        "Dynamite goes only where no friend or bystander is. The gunless close in and charge.",
        "Whoever has no way to get at a foe flees. PCs fold for no other reason.",
        "Enemies roll morale and flee when it breaks.",
        "The dying count as Down, but a PC with no friend left to tend them counts as dead.",
    ),
    intents=intents,
    going=going,
)
