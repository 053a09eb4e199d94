"""V32: skill rolls, and turns spent on anything else."""

from standoff.engine.action import Action
from standoff.engine.data import Modifier
from standoff.engine.dice import Roll, Term, total
from standoff.engine.readings import AtLeast
from standoff.engine.stake import Rolled, Stake
from standoff.engine.table import Table
from standoff.rules.violence.exposure import Deed
from standoff.rules.violence.harm import other_penalty
from standoff.rules.violence.state import Gunfight, Skill

SUCCESS = 8


class SkillRoll(Action[Gunfight], frozen=True, kw_only=True):
    timing = "free"
    skill: Skill | None = None
    modifier: Modifier = 0

    def label(self, fight: Gunfight) -> str:
        return f"{fight[self.actor].name} rolls {self.skill.name if self.skill else 'unskilled'}"

    def resolve(self, fight: Gunfight, table: Table) -> Gunfight:
        me = fight[self.actor]
        terms = [Term(self.skill.name, self.skill.bonus)] if self.skill else []
        terms += other_penalty(fight, me)
        if self.modifier:
            terms.append(Term("referee", self.modifier))
        reading = AtLeast(SUCCESS, plus=total(terms))
        if not table.roll(Roll("V32", "skill roll", me, (6, 6), reading, modifiers=terms)):
            table.confide(me, "V32", "{} meets a failure, a complication or both.", me)
        return fight

    def stakes(self, fight: Gunfight) -> list[Stake[Gunfight]]:
        def judge(after: Gunfight, rolled: Rolled) -> str:
            return "success" if rolled["V32"] else "failure"

        return [
            Stake("Skill roll", ("success", "failure"), lambda t: self.resolve(fight, t), judge)
        ]


class Move(Deed, frozen=True):
    """Moving, getting up, picking up a weapon, or whatever else takes the turn."""

    def wording(self, fight: Gunfight) -> tuple[str, str]:
        return "move", ""

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        table.tell("", "{} moves.", fight[self.actor])
        return fight.change(self.actor, fallen=False, disarmed=False)
