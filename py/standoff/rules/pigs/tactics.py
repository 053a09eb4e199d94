"""How a forecast plays Pigs in the Graveyard."""

from standoff.engine.action import Action
from standoff.engine.cues import Cue
from standoff.engine.dice import Roll
from standoff.engine.table import Table
from standoff.engine.tactics import Plan, Tactics
from standoff.engine.turns import Pass
from standoff.rules.pigs.advice import cheapest_raise, limits
from standoff.rules.pigs.aftermath import roll_all_damage
from standoff.rules.pigs.dealing import dealt
from standoff.rules.pigs.pool import dice_left, lowest, unspent
from standoff.rules.pigs.raising import Plain, Raise, Reload, TakeAim, owed_cover_dice
from standoff.rules.pigs.state import MELEE, SUPPRESSES, Desperado, Firefight
from standoff.rules.pigs.suppression import BreakOut, break_out
from standoff.rules.rounds import emptiest, in_hand

KEPT_FOR_DEFENCE = 2
AFRESH = Cue[tuple[int, ...]]("P4", "afresh")


def prepare(fight: Firefight, plan: Plan, table: Table) -> Firefight:
    for me in fight.standing():
        if me.exposed == (me.id in plan.cover):
            fight = fight.change(me.id, exposed=not me.exposed)
        if me.held:
            sides = (me.held.sides + (6,) * me.held.left)[: me.held.left]
            faces = table.roll(Roll(AFRESH, None, sides, Plain()))
            pool = dealt(sides, faces)
            fight = fight.change(me.id, held=None, pool=pool)
    return fight


def act(fight: Firefight, me: Desperado, plan: Plan, table: Table) -> Action[Firefight]:
    partners = fight.partners(me.id, MELEE) if fight.bonds else []
    if fight.bonds and fight.bonds_on(me.id, SUPPRESSES):
        safe = not me.held and break_out(fight, me.id, Table())[me.id].banked == me.banked
        return BreakOut(actor=me.id) if safe else Pass(actor=me.id)
    if me.shaken:
        return Pass(actor=me.id)
    target = fight[partners[0]] if partners else plan.target(fight.foes(me), table)
    gun = in_hand(me.guns, me.gun) if me.guns and not partners else None
    if gun is not None and not me.guns[gun].loaded:
        empty = emptiest(me.guns)
        cost = 2 * me.guns[empty].reload_raises
        if not me.guns[empty].cannot_reload():
            dice = lowest(me, cost)
            return (
                Reload(actor=me.id, gun=empty, dice=dice)
                if len(dice) == cost
                else Pass(actor=me.id)
            )
        gun = None
    if gun is None and not partners and plan.range == "apart" and not plan.rounds_closing(fight):
        return Pass(actor=me.id)
    if gun is not None and owed_cover_dice(fight, me, target):
        return TakeAim(actor=me.id)
    mine = unspent(me, cover=gun is not None and target.exposed)
    unhurt, at_all = limits(unspent(target))
    pair = cheapest_raise(mine, at_all)
    if pair is None:
        if dice_left(me) < 2 + KEPT_FOR_DEFENCE <= len(me.pool):
            mine = {key: die for key, die in mine.items() if key < 0}  # cover dice cannot Call
        pair = cheapest_raise(mine, unhurt) or cheapest_raise(mine, 0)
    return Raise(actor=me.id, target=target.id, gun=gun, dice=pair) if pair else Pass(actor=me.id)


TACTICS = Tactics[Firefight, Desperado](
    words=(
        "Everyone makes the cheapest Raise that puts the target Down, if they have one.",
        "If not, they force a hit or draw dice with their lowest, keeping two dice for defence.",
        "They make the best Call, reload when empty, and break out only if it is safe.",
        "Those without a gun close to melee, which takes a round if the sides are apart.",
        "Real dice on the table are rolled afresh. A damage roll of 17 or more counts as dead.",
    ),
    ranges={"near": "Near", "apart": "Apart"},
    act=act,
    covered=lambda me: not me.exposed,
    prepare=prepare,
    conclude=roll_all_damage,
)
