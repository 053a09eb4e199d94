"""What a deed that is not in the book costs, and how it is tested."""

from standoff.rulebooks.violence.rules.exposure import (
    cease_fire,
    expose,
    in_a_hold,
    locked_in_melee,
)
from standoff.rulebooks.violence.rules.skills import roll_skill
from standoff.rulebooks.violence.rules.state import Gunfight, Gunhand
from standoff.sdk import Table, Term
from standoff.sdk.house import Cost, Effort

PLAIN = "skill"
SKILLS = ("cards", "medicine", "riding", "talking", "tracking")
"""The game has no list of skills. These are the ones that new characters are offered."""


def _passes(fight: Gunfight, me: Gunhand, test: str, modifier: int, table: Table) -> bool:
    skill = next((it for it in me.skills if test != PLAIN and it.name.casefold() == test), None)
    return roll_skill(fight, me, skill, Term("modifier", modifier), table)


EFFORT = Effort[Gunfight, Gunhand](
    action=Cost(
        words="the turn, in the open to any suppressing fire",
        cannot=lambda fight, me: in_a_hold(fight, me) or locked_in_melee(fight, me),
        begin=lambda fight, who, table: expose(cease_fire(fight, who), who, table),
    ),
    move=Cost(
        words="the turn, in the open to any suppressing fire",
        cannot=lambda fight, me: in_a_hold(fight, me) or locked_in_melee(fight, me),
        begin=lambda fight, who, table: expose(cease_fire(fight, who), who, table),
    ),
    tests={PLAIN: "Skill roll", **{it: f"{it.capitalize()} roll" for it in SKILLS}},
    passes=_passes,
)
