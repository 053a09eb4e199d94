"""R1, R2: Checks."""

from standoff.engine.action import Action
from standoff.engine.data import Data, Modifier
from standoff.engine.dice import Roll, Term
from standoff.engine.readings import AtOrUnder, Faces, Reading
from standoff.engine.stake import Rolled, Stake
from standoff.engine.table import Table
from standoff.rules.revolver.state import Combat, Figure, Stat

FAILED = -1


class Check(Data, frozen=True):
    stat: Stat
    difficulty: Modifier = 0

    def terms(self) -> list[Term]:
        return [Term("difficulty", self.difficulty)] if self.difficulty else []

    def passed(self, me: Figure, rule: str, table: Table) -> bool:
        """R1."""
        reading = AtOrUnder(me.score(self.stat), plus=self.difficulty)
        return table.roll(
            Roll(rule, f"{self.stat} Check", me, (20,), reading, modifiers=self.terms())
        )


BRAWN = Check("Brawn")


class Margin(Reading[int], frozen=True):
    """How far a Check is under its stat."""

    stat: int
    plus: int

    def read(self, faces: Faces) -> int:
        return max(self.stat - self.plus - faces[0], FAILED)

    def results(self, sides: tuple[int, ...]) -> list[int]:
        return []

    def word(self, result: int) -> str:
        return f"over {self.stat}" if result == FAILED else f"under {self.stat} by {result}"


def opposed(me: Figure, mine: Check, other: Figure, theirs: Check, table: Table) -> Figure | None:
    """R2: the winner, if there is one."""

    def roll(who: Figure, check: Check) -> Roll[int]:
        reading = Margin(who.score(check.stat), check.difficulty)
        return Roll(
            "R2", f"opposed {check.stat} Check", who, (20,), reading, modifiers=check.terms()
        )

    margin, reply = table.roll(roll(me, mine)), roll(other, theirs)

    def winner_given(their_margin: int) -> int | None:
        if their_margin == margin:
            return None
        return me.id if margin > their_margin else other.id

    reply.alike = winner_given
    winner = {me.id: me, other.id: other, None: None}[winner_given(table.roll(reply))]
    table.rolled["winner"] = winner and winner.id
    if winner is None:
        table.tell("R2", "Neither {} nor {} wins, so nothing changes.", me, other)
    return winner


class MakeCheck(Action[Combat], frozen=True, kw_only=True):
    timing = "free"
    check: Check
    opponent: int = 0
    theirs: Check = BRAWN

    def label(self, fight: Combat) -> str:
        against = f" against {fight[self.opponent].name}" if self.opponent else ""
        return f"{fight[self.actor].name} checks {self.check.stat}{against}"

    def resolve(self, fight: Combat, table: Table) -> Combat:
        me = fight[self.actor]
        if not self.opponent:
            self.check.passed(me, "R1", table)
        elif winner := opposed(me, self.check, fight[self.opponent], self.theirs, table):
            table.tell("R2", "{} wins.", winner)
        return fight

    def stakes(self, fight: Combat) -> list[Stake[Combat]]:
        def judge(after: Combat, rolled: Rolled) -> str:
            if not self.opponent:
                return "success" if rolled["R1"] else "failure"
            return {self.actor: "wins", self.opponent: "loses"}.get(rolled["winner"], "no change")

        outcomes = ("wins", "no change", "loses") if self.opponent else ("success", "failure")
        return [Stake("Check", outcomes, lambda table: self.resolve(fight, table), judge)]
