"""What a combatant's card shows."""

from collections import Counter

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.morale import Morale, group_of, rating
from standoff.rulebooks.violence.rules.state import (
    CHOKES,
    CLINCHES,
    EDGE,
    LIMBS,
    LOCK_ON,
    LOCKS,
    MELEE,
    PINS,
    SUPPRESSES,
    Gunfight,
    Gunhand,
)
from standoff.rulebooks.violence.rules.words.harm import wound_title
from standoff.rulebooks.violence.rules.wounds import time_left
from standoff.rulebooks.violence.screens.sheet import STATUSES, injury_title
from standoff.sdk.dice import Stake
from standoff.sdk.gear import in_hand
from standoff.sdk.scene import cover_words, switched_cover
from standoff.sdk.screens import Card, Fact

BONDS = {
    SUPPRESSES: ("Suppressing", "Suppressed by"),
    MELEE: ("In melee with", "In melee with"),
    EDGE: ("Upper hand over", ""),
    LOCKS: ("Joint lock on", "Limb locked by"),
    **{
        kind: (f"Locking the {limb} of", f"{limb.capitalize()} locked by")
        for limb, kind in LOCK_ON.items()
    },
    PINS: ("Pinning", "Pinned by"),
    CHOKES: ("Choking", "Choked by"),
}


FELT = (SUPPRESSES, *CLINCHES)
OPEN_ROLLS = ("V10", "V16", "V18", "V22", "V23", "V24", "V27", "V28")
"""Wounds, exposure, blasts and grappling, which are the same dice for anyone."""
ONCE_PUBLIC = ("A difference of ", "Injury Check on ")


def open_fields(fight: Gunfight) -> tuple[str, ...]:
    return (
        "injuries",
        "wound",
        "deadline",
        "initiative",
        "fallen",
        "disarmed",
        "forfeits",
        "covered",
    )


def _morale_facts(fight: Gunfight, me: Gunhand) -> list[Fact]:
    """V31: the group's rating, on its leader and on anyone whose sheet says otherwise."""
    rated = rating(group_of(fight, me))
    if me.leader:
        return [Fact(f"Leader, morale {rated}")]
    return [Fact(f"Group morale {rated}")] if me.standing and rated != me.morale else []


def _supplies(me: Gunhand) -> list[Fact]:
    """V14, V18: spare rounds for the gun in hand, where they are counted, and explosives."""
    spare = me.guns[in_hand(me.guns, me.aim.gun)].spare if me.guns else None
    facts = [] if spare is None else [Fact(f"{spare} spare")]
    kinds = Counter(it.name for it in me.explosives)
    return facts + [Fact(name if n == 1 else f"{name} ×{n}") for name, n in kinds.items()]


def card(fight: Gunfight, me: Gunhand) -> Card:
    facts = []
    if me.status == "dying":
        facts.append(Fact(f"Dying: {time_left(me)}", "harm", True))
    elif not me.standing:
        facts.append(Fact(STATUSES[me.status], "harm", True))
    if me.wound:
        facts.append(Fact(wound_title(me.wound), "harm", True))
    if me.status == "dead":
        return Card(facts=tuple(facts))
    titles = [injury_title(injury, fight.house) for injury in me.injuries]
    for title in dict.fromkeys(titles):
        count = titles.count(title)
        facts.append(Fact(title if count == 1 else f"{title} ×{count}", "harm", True))
    flags = (
        (me.fallen, "On the ground", True),
        (me.disarmed, "Disarmed", True),
        (me.forfeits, "Loses next turn", True),
        (fight.surprised(me), "Surprised", True),
        (fight.house.cover_counts and switched_cover(fight, me), cover_words(me), True),
        (me.unaware, "Unaware", False),
        (me.obscured, "Hidden from fire", False),
    )
    facts += [Fact(text, "hold", public) for true, text, public in flags if true]
    numbered = [bond.value for bond in fight.bonds_on(me.id, LOCKS)]
    for at, limb in enumerate(LIMBS):
        if at in numbered:  # the plain kind of lock does not name its limb
            facts.append(Fact(f"{limb.capitalize()} locked", "hold", True))
    if me.armor:
        facts.append(Fact(f"Armor {me.armor}"))
    if not (me.pc or me.bystander):
        facts += _morale_facts(fight, me)
    if me.blades and not me.guns:
        facts.append(Fact(me.blades[0].name))
    facts += _supplies(me)
    gauge = me.guns[in_hand(me.guns, me.aim.gun)].gauge() if me.guns else None
    initiative = me.initiative if fight.phase == "fight" else 0
    return Card(str(initiative or ""), tuple(facts), gauge, public_dice=True)


def outlook(fight: Gunfight, me: Gunhand) -> list[Stake[Gunfight]]:
    if me.pc or me.seats or me.left or not me.standing:
        return []
    (stake,) = Morale(actor=me.id).stakes(fight)
    return [replace(stake, title=f"{stake.title}, rated {rating(group_of(fight, me))}")]
