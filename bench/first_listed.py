"""The yardstick for the tactics: everyone goes for the first foe listed, and ignores the scene."""

from collections.abc import Iterator
from typing import Any

from standoff.common.rounds import emptiest, in_hand
from standoff.engine.dice.table import Table
from standoff.engine.rules.action import Action
from standoff.rulebooks.pigs.rules import raising
from standoff.rulebooks.pigs.rules.advice import cheapest_raise, limits
from standoff.rulebooks.pigs.rules.pool import dice_left, hand_of, lowest, with_cover
from standoff.rulebooks.pigs.rules.state import MELEE, SUPPRESSES, Desperado, Firefight
from standoff.rulebooks.pigs.rules.suppression import BreakOut, break_out
from standoff.rulebooks.revolver.rules.attack import Attack
from standoff.rulebooks.revolver.rules.state import Combat, Figure
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.reloading import Reload
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.state import Gunfight, Gunhand

Actions = Iterator[Action[Any]]


def violence(fight: Gunfight, me: Gunhand) -> Actions:
    for who in fight.partners(me.id, MELEE):
        yield Melee(actor=me.id, target=who, mine=me.stance, asks=True)
    foe = fight.foes(me)[0]
    if me.guns:
        gun = in_hand(me.guns, me.aim.gun)
        yield Shoot.at(fight, me, foe, gun, me.guns[gun].most_shots)
        yield Reload(actor=me.id, gun=emptiest(me.guns), exposed=False)
    yield Charge(actor=me.id, target=foe.id, mine=me.stance, asks=True)


def pigs(fight: Firefight, me: Desperado) -> Actions:
    """It sees every pool, hidden or not."""
    if fight.bonds_on(me.id, SUPPRESSES):
        if break_out(fight, me.id, Table())[me.id].banked == me.banked:
            yield BreakOut(actor=me.id)
        return
    partners = fight.partners(me.id, MELEE)
    foe = fight[partners[0]] if partners else fight.foes(me)[0]
    gun = in_hand(me.guns, me.gun) if me.guns and not partners else None
    if gun is not None and not me.guns[gun].loaded:
        yield raising.Reload(actor=me.id, gun=gun, dice=lowest(me, 2 * me.guns[gun].reload_raises))
        return
    if gun is not None and raising.owed_cover_dice(fight, me, [foe]):
        yield raising.TakeAim(actor=me.id)
    mine = hand_of(me)
    if gun is not None and fight.exposed(foe, me):
        mine = with_cover(me, mine)
    unhurt, at_all = limits(foe.pool)
    pair = cheapest_raise(mine, at_all)
    if pair is None:
        if dice_left(me) < 4 <= len(me.pool):
            mine = [(face, key) for face, key in mine if key < 0]
        pair = cheapest_raise(mine, unhurt) or cheapest_raise(mine, 0)
    if pair:
        yield raising.Raise(actor=me.id, target=foe.id, gun=gun, dice=pair)


def revolver(fight: Combat, me: Figure) -> Actions:
    for weapon in sorted(range(len(me.arms)), key=lambda at: -me.arms[at].dice * me.arms[at].die):
        yield Attack.at(fight, me, fight.foes(me)[0], weapon)


FIRST_LISTED = {"violence": violence, "pigs": pigs, "revolver": revolver}
