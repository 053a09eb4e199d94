"""What a combatant's card shows."""

from standoff.rulebooks.pigs.rules.aftermath import banked_dice, death_stake, owes_damage
from standoff.rulebooks.pigs.rules.initiative import stay_up_stake
from standoff.rulebooks.pigs.rules.state import MELEE, SUPPRESSES, Desperado, Firefight
from standoff.rulebooks.pigs.screens.sheet import STATUSES
from standoff.sdk.dice import Stake
from standoff.sdk.gear import in_hand
from standoff.sdk.scene import cover_words, switched_cover
from standoff.sdk.screens import Card, Fact
from standoff.sdk.words import listed, notation, plural

BONDS = {SUPPRESSES: ("Suppressing", "Suppressed by"), MELEE: ("In melee with", "In melee with")}


FELT = (SUPPRESSES, MELEE)
OPEN_ROLLS = ("P4", "P7", "P12", "P15", "P16", "P18", "P21")
"""Damage and where it struck, and the pools, whose rolls are public only by the house rule."""


def open_fields(fight: Firefight) -> tuple[str, ...]:
    harm = ("banked", "wounds", "recovery", "shot", "shaken", "exposed", "declares_melee")
    return (*harm, "ace", "pool", "held", "cover_dice") if fight.house.open_pools else harm


def card(fight: Firefight, me: Desperado) -> Card:
    facts = [] if me.standing else [Fact(STATUSES[me.status], "harm", True)]
    if me.banked:
        facts.append(Fact(f"Banked {notation(banked_dice(me))}", "harm", True))
    facts += [Fact(text, "harm", True) for text in (*me.wounds, me.recovery) if text]
    gauge = me.guns[in_hand(me.guns, me.gun)].gauge() if me.guns and me.standing else None
    if gauge and (spare := me.guns[in_hand(me.guns, me.gun)].spare_words()):
        facts.append(Fact(spare))
    if not me.standing or fight.phase not in ("setup", "fight"):
        return Card(facts=tuple(facts), gauge=gauge)
    flags = (
        (me.shot, "Must stay up"),
        (me.shaken, "Cannot attack"),
        (switched_cover(fight, me, usual=True), cover_words(me)),
        (me.declares_melee, "Declares melee"),
    )
    facts += [Fact(text, "hold", True) for true, text in flags if true]
    facts += [
        Fact(f"Must Call {bond.value}", "hold", True) for bond in fight.bonds_on(me.id, SUPPRESSES)
    ]
    if cover_dice := [str(die.face) for die in me.cover_dice if not die.spent]:
        facts.append(Fact(f"Cover dice {listed(cover_dice)}", public=fight.house.open_pools))
    if me.held:
        left = plural(me.held.left, "die", "dice")
        facts.append(Fact(f"Holds {left}", public=fight.house.open_pools))
        if me.held.cover:
            lent = plural(me.held.cover, "cover die", "cover dice")
            facts.append(Fact(lent, public=fight.house.open_pools))
    if fight.phase == "setup" and not me.vehicle:
        facts += map(Fact, (f"Acuity {me.acuity}", f"Body {me.body}", f"Will {me.will}"))
    return Card(str(me.ace or ""), tuple(facts), gauge, me.pool, fight.house.open_pools)


def outlook(fight: Firefight, me: Desperado) -> list[Stake[Firefight]]:
    stakes = [stay_up_stake(fight, me.id)] if me.shot and me.standing else []
    return [*stakes, death_stake(me, lambda table: fight)] if owes_damage(me) else stakes
