"""Someone in a line, and on a printed sheet."""

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.edges import MORALE, with_edges
from standoff.rulebooks.violence.rules.harm import (
    bullet_terms,
    other_penalty,
    pool_size,
    shooting_penalty,
)
from standoff.rulebooks.violence.rules.melee.exchange import modifiers
from standoff.rulebooks.violence.rules.shooting import hit_pool
from standoff.rulebooks.violence.rules.sightline import IN_THE_OPEN
from standoff.rulebooks.violence.rules.skills import skill_terms
from standoff.rulebooks.violence.rules.state import (
    UNARMED,
    Aim,
    Firearm,
    Gunfight,
    Gunhand,
    HouseRules,
    Skill,
    Stance,
)
from standoff.sdk import Term, total
from standoff.sdk.campaign import Boxes, Paper
from standoff.sdk.words import signed

INJURY_BOXES = 6


def stat_block(me: Gunhand, house: HouseRules) -> str:
    fight = Gunfight(house=house)
    melee = _in_melee(fight, me)
    parts = [f"{it.name} {_to_hit(fight, me, it)}d6" for it in me.guns]
    parts += [it.name for it in me.blades]
    parts += dict.fromkeys(it.name for it in me.explosives)
    parts += [f"{it.name} {signed(_with_skill(fight, me, it))}" for it in me.skills]
    marks = (
        (not me.guns and not me.blades, "Bare hands"),
        (me.armor, f"armor {me.armor}"),
        (melee, f"melee {signed(melee)}"),
        (me.leader, "leader"),
        (not me.pc, f"morale {me.morale + total(me.edges_on(MORALE))}"),
    )
    return " · ".join([*parts, *(words for true, words in marks if true)])


def _in_melee(fight: Gunfight, me: Gunhand, blade: int = 0) -> int:
    """Against someone of the same reach."""
    me = replace(me, stance=Stance(blade))
    return total(modifiers(fight, me, me))


def _with_skill(fight: Gunfight, me: Gunhand, skill: Skill) -> int:
    return total(skill_terms(fight, me, skill))


def _to_hit(fight: Gunfight, me: Gunhand, gun: Firearm) -> int:
    """With one plain shot."""
    me = replace(me, guns=(gun,))
    dice, _ = hit_pool(fight, me, me, Aim(shots=1), unaware=False, line=IN_THE_OPEN)
    return dice


def _counting(penalty: list[Term]) -> str:
    """So that nobody takes it off a second time."""
    return " (Injury counted)" if penalty else ""


def _shooting(fight: Gunfight, me: Gunhand, gun: Firearm) -> str:
    bullet = bullet_terms(fight, me, gun.gun, "close", shots=1)
    check = pool_size(fight.house, [Term("", fight.house.check_dice), *bullet])
    hurt = _counting(shooting_penalty(fight, me))
    said = f"{_to_hit(fight, me, gun)}d6 to hit{hurt}; Injury Check {check}d6 for one close shot"
    # The sums are for close range, so they lack these.
    return with_edges(
        said, [it for it in (*gun.gun.edges, *me.edges) if it.range not in ("", "close")]
    )


def paper(me: Gunhand, house: HouseRules) -> Paper:
    fight = Gunfight(house=house)
    hurt = _counting(other_penalty(fight, me))

    def blow(blade: int) -> str:
        return f"1d{house.melee_die}{signed(_in_melee(fight, me, blade))}{hurt}"

    def test(skill: Skill) -> str:
        bonus = signed(_with_skill(fight, me, skill))
        return f"{house.skill_dice}d6{bonus}{hurt}, needing {house.skill_target}"

    return Paper(
        scores=[("Armor", str(me.armor)), ("Melee", signed(_in_melee(fight, me, UNARMED)))],
        rolls=[
            *((it.name, _shooting(fight, me, it)) for it in me.guns),
            *((it.name, f"{blow(at)}, reach {it.reach}") for at, it in enumerate(me.blades)),
            *((it.name, f"kill zone {it.kill} m") for it in me.explosives),
            *((it.name, test(it)) for it in me.skills),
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
