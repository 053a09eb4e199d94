"""V32: skill rolls, and turns spent on anything else."""

from standoff.rulebooks.violence.rules.edges import SKILL
from standoff.rulebooks.violence.rules.exposure import Deed
from standoff.rulebooks.violence.rules.harm import other_penalty
from standoff.rulebooks.violence.rules.state import RANGE, Gunfight, Gunhand, Skill
from standoff.rulebooks.violence.rules.words.deeds import moving
from standoff.sdk import Action, AtLeast, Cue, Name, Roll, Table, Term, total
from standoff.sdk.data import Modifier, Serial
from standoff.sdk.dice import Rolled, Stake
from standoff.sdk.scene import no_such_place, not_adjoining, nothing_to_hide_behind, put_in
from standoff.sdk.turns import ANY_PHASE, FAILS, SUCCEEDS

SKILL_ROLL = Cue[bool]("V32", "skill", "skill roll")


def skill_terms(fight: Gunfight, me: Gunhand, skill: Skill | None) -> list[Term]:
    terms = [Term(skill.name, skill.bonus)] if skill else []
    return [*terms, *other_penalty(fight, me), *me.edges_on(SKILL)]


def roll_skill(
    fight: Gunfight, me: Gunhand, skill: Skill | None, extra: Term, table: Table
) -> bool:
    terms = skill_terms(fight, me, skill)
    if extra.amount:
        terms.append(extra)
    dice, reading = (
        (6,) * fight.house.skill_dice,
        AtLeast(fight.house.skill_target, plus=total(terms)),
    )
    return table.roll(Roll(SKILL_ROLL, me, dice, reading, modifiers=terms))


class SkillRoll(Action[Gunfight], frozen=True, kw_only=True):
    timing = "free"
    phases = ANY_PHASE
    skill: Skill | None = None
    modifier: Modifier = 0
    what: Name = ""
    """What is attempted, such as "the safe"."""

    def label(self, fight: Gunfight) -> str:
        if self.what:
            return f"{fight[self.actor].name} tries {self.what}"
        return f"{fight[self.actor].name} rolls {self.skill.name if self.skill else 'unskilled'}"

    def oversteps(self, fight: Gunfight) -> bool:
        return bool(self.modifier) or self.skill not in (None, *fight[self.actor].skills)

    def resolve(self, fight: Gunfight, table: Table) -> Gunfight:
        me = fight[self.actor]
        passed = roll_skill(fight, me, self.skill, Term("referee", self.modifier), table)
        if self.what:
            how = "it works" if passed else "it goes wrong"
            outcome = SUCCEEDS(me) if passed else FAILS(me)
            table.confide(me, "V32", "{} tries {}, and {}.", me, self.what, how, outcome=outcome)
        elif passed:
            table.confide(me, "V32", "{} pulls it off.", me, outcome=SUCCEEDS(me))
        else:
            said = "It goes wrong for {}."
            table.confide(me, "V32", said, me, outcome=FAILS(me))
        return fight

    def stakes(self, fight: Gunfight) -> list[Stake[Gunfight]]:
        def judge(after: Gunfight, rolled: Rolled) -> str:
            return "success" if rolled.at(SKILL_ROLL) else "failure"

        return [
            Stake("Skill roll", ("success", "failure"), lambda t: self.resolve(fight, t), judge)
        ]


class Move(Deed, frozen=True, kw_only=True):
    """Moving, getting up, picking up a weapon, or whatever else takes the turn."""

    to: Serial = 0
    down: bool = False
    """S10: they end it keeping down, for nothing."""

    def wording(self, fight: Gunfight) -> tuple[str, str]:
        return "move", f"to {fight.scene[self.to].name}" if self.to else ""

    def flaw(self, fight: Gunfight) -> str:
        return no_such_place(fight, self.to)

    def own_objection(self, fight: Gunfight) -> str:
        me = fight[self.actor]
        hiding = self.down and nothing_to_hide_behind(fight, self.to or me.place)
        return not_adjoining(fight, me, self.to) or hiding or ""

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        me = fight[self.actor]
        if table.watched:
            moving(fight, me, self.to, self.down, table)
        if self.to:
            fight = put_in(fight, [me.id], self.to)
        else:
            fight = fight.unbind(lambda bond: bond.kind == RANGE and me.id in (bond.who, bond.whom))
        return fight.change(me.id, fallen=False, disarmed=False, keeping_down=self.down)
