"""Someone in a line, and on a printed sheet."""

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.harm import (
    BASE,
    bullet_terms,
    other_penalty,
    shooting_penalty,
)
from standoff.rulebooks.violence.rules.melee.exchange import modifiers
from standoff.rulebooks.violence.rules.shooting import hit_pool
from standoff.rulebooks.violence.rules.sightline import IN_THE_OPEN
from standoff.rulebooks.violence.rules.state import (
    Aim,
    Firearm,
    Gunfight,
    Gunhand,
    HouseRules,
    Skill,
)
from standoff.sdk import Term, total
from standoff.sdk.campaign import Boxes, Paper
from standoff.sdk.words import signed

INJURY_BOXES = 6
USUAL = Gunfight()
"""A sheet belongs to no fight, so its sums follow the usual house rules."""


def stat_block(me: Gunhand, house: HouseRules) -> str:
    parts = [f"{it.name} {_to_hit(me, it)}d6" for it in me.guns]
    parts += [it.name for it in me.blades]
    parts += dict.fromkeys(it.name for it in me.explosives)
    parts += [f"{it.name} {signed(_with_skill(me, it))}" for it in me.skills]
    marks = (
        (not me.guns and not me.blades, "Bare hands"),
        (me.armor, f"armor {me.armor}"),
        (_in_melee(me), f"melee {signed(_in_melee(me))}"),
        (me.leader, "leader"),
        (not me.pc, f"morale {me.morale}"),
    )
    return " · ".join([*parts, *(words for true, words in marks if true)])


def _in_melee(me: Gunhand) -> int:
    """Against someone of the same reach."""
    me = me.reset("stance")
    return total(modifiers(USUAL, me, me))


def _with_skill(me: Gunhand, skill: Skill) -> int:
    return skill.bonus + total(other_penalty(USUAL, me))


def _to_hit(me: Gunhand, gun: Firearm) -> int:
    """With one plain shot."""
    me = replace(me, guns=(gun,))
    dice, _ = hit_pool(USUAL, me, me, Aim(shots=1), unaware=False, line=IN_THE_OPEN)
    return dice


def _counting(penalty: list[Term]) -> str:
    """So that nobody takes it off a second time."""
    return " (Injury counted)" if penalty else ""


def _shooting(me: Gunhand, gun: Firearm) -> str:
    check = total([BASE, *bullet_terms(USUAL, gun.gun, "close", shots=1)])
    hurt = _counting(shooting_penalty(USUAL, me))
    return f"{_to_hit(me, gun)}d6 to hit{hurt}; Injury Check {check}d6 for one close shot"


def paper(me: Gunhand, house: HouseRules) -> Paper:
    melee, hurt = signed(_in_melee(me)), _counting(other_penalty(USUAL, me))
    return Paper(
        scores=[("Armor", str(me.armor)), ("Melee", melee)],
        rolls=[
            *((it.name, _shooting(me, it)) for it in me.guns),
            *((it.name, f"1d6{melee}{hurt}, reach {it.reach}") for it in me.blades),
            *((it.name, f"kill zone {it.kill} m") for it in me.explosives),
            *((it.name, f"2d6{signed(_with_skill(me, it))}{hurt}, needing 8") for it in me.skills),
        ],
        ammunition=[
            Boxes(it.name, it.gun.capacity, it.gun.capacity - it.loaded, it.spare_words())
            for it in me.guns
        ],
        wounds=[
            Boxes("Injuries", max(INJURY_BOXES, len(me.injuries)), len(me.injuries)),
            Boxes("Down", 1, 1 if me.down else 0),
        ],
    )
