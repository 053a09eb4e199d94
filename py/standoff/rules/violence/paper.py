"""Someone in a line, and on a printed sheet."""

from standoff.engine.campaign import Boxes, Paper
from standoff.engine.dice import total
from standoff.engine.words import signed
from standoff.rules.violence.harm import BASE, bullet_terms
from standoff.rules.violence.shooting import hit_pool
from standoff.rules.violence.sightline import IN_THE_OPEN
from standoff.rules.violence.state import Aim, Firearm, Gunfight, Gunhand

INJURY_BOXES = 6


def stat_block(me: Gunhand) -> str:
    parts = [f"{it.name} {_to_hit(it)}d6" for it in me.guns]
    parts += [it.name for it in me.blades]
    parts += dict.fromkeys(it.name for it in me.explosives)
    parts += [f"{it.name} {signed(it.bonus)}" for it in me.skills]
    marks = (
        (not me.guns and not me.blades, "Bare hands"),
        (me.armor, f"armor {me.armor}"),
        (_in_melee(me), f"melee {signed(_in_melee(me))}"),
        (me.leader, "leader"),
        (not me.pc, f"morale {me.morale}"),
    )
    return " · ".join([*parts, *(words for true, words in marks if true)])


def _in_melee(me: Gunhand) -> int:
    return [me.training, me.experience].count(True)


def _to_hit(gun: Firearm) -> int:
    """With one plain shot."""
    me = Gunhand(name="", guns=(gun,))
    dice, _ = hit_pool(Gunfight(), me, me, Aim(shots=1), unaware=False, line=IN_THE_OPEN)
    return dice


def _shooting(gun: Firearm) -> str:
    check = total([BASE, *bullet_terms(Gunfight(), gun.gun, "close", shots=1)])
    return f"{_to_hit(gun)}d6 to hit; Injury Check {check}d6 for one close shot"


def paper(me: Gunhand) -> Paper:
    return Paper(
        scores=[("Armor", str(me.armor)), ("Melee", signed(_in_melee(me)))],
        rolls=[
            *((it.name, _shooting(it)) for it in me.guns),
            *((it.name, f"1d6{signed(_in_melee(me))}, reach {it.reach}") for it in me.blades),
            *((it.name, f"kill zone {it.kill} m") for it in me.explosives),
            *((it.name, f"2d6{signed(it.bonus)}, needing 8") for it in me.skills),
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
