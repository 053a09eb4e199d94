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


def _tied_up(fight: Gunfight, me: Gunhand) -> str:
    return in_a_hold(fight, me) or locked_in_melee(fight, me)


EXPOSING = Cost[Gunfight, Gunhand](
    words="the turn, in the open to any suppressing fire",
    cannot=_tied_up,
    begin=lambda fight, who, table: expose(cease_fire(fight, who), who, table),
)
EFFORT = Effort[Gunfight, Gunhand](
    action=EXPOSING,
    move=EXPOSING,
    keeping_down=Cost(
        words="the turn, and risks no suppressing fire",
        cannot=_tied_up,
        begin=lambda fight, who, table: cease_fire(fight, who),
    ),
    tests={PLAIN: "Skill roll", **{it: f"{it.capitalize()} roll" for it in SKILLS}},
    passes=_passes,
)
