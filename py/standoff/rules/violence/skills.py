"""V32: skill rolls, and turns spent on anything else."""

from standoff.engine.action import ANY_PHASE, Action
from standoff.engine.cues import Cue
from standoff.engine.data import Modifier
from standoff.engine.dice import Roll, Term, total
from standoff.engine.outcomes import FAILS, MOVES, SUCCEEDS
from standoff.engine.readings import AtLeast
from standoff.engine.stake import Rolled, Stake
from standoff.engine.table import Table
from standoff.rules.violence.exposure import Deed
from standoff.rules.violence.harm import other_penalty
from standoff.rules.violence.state import Gunfight, Skill

SKILL_ROLL = Cue[bool]("V32", "skill", "skill roll")

SUCCESS = 8


class SkillRoll(Action[Gunfight], frozen=True, kw_only=True):
    timing = "free"
    phases = ANY_PHASE
    skill: Skill | None = None
    modifier: Modifier = 0

    def label(self, fight: Gunfight) -> str:
        return f"{fight[self.actor].name} rolls {self.skill.name if self.skill else 'unskilled'}"

    def oversteps(self, fight: Gunfight) -> bool:
        return bool(self.modifier) or self.skill not in (None, *fight[self.actor].skills)

    def resolve(self, fight: Gunfight, table: Table) -> Gunfight:
        me = fight[self.actor]
        terms = [Term(self.skill.name, self.skill.bonus)] if self.skill else []
        terms += other_penalty(fight, me)
        if self.modifier:
            terms.append(Term("referee", self.modifier))
        reading = AtLeast(SUCCESS, plus=total(terms))
        if table.roll(Roll(SKILL_ROLL, me, (6, 6), reading, modifiers=terms)):
            table.confide(me, "V32", "{} makes the roll.", me, outcome=SUCCEEDS(me))
        else:
            said = "{} meets a failure, a complication or both."
            table.confide(me, "V32", said, me, outcome=FAILS(me))
        return fight

    def stakes(self, fight: Gunfight) -> list[Stake[Gunfight]]:
        def judge(after: Gunfight, rolled: Rolled) -> str:
            return "success" if rolled.at(SKILL_ROLL) else "failure"

        return [
            Stake("Skill roll", ("success", "failure"), lambda t: self.resolve(fight, t), judge)
        ]


class Move(Deed, frozen=True):
    """Moving, getting up, picking up a weapon, or whatever else takes the turn."""

    def wording(self, fight: Gunfight) -> tuple[str, str]:
        return "move", ""

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        table.tell("", "{} moves.", fight[self.actor], outcome=MOVES(fight[self.actor]))
        return fight.change(self.actor, fallen=False, disarmed=False)
