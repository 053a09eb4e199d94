"""R1, R2: Checks."""

from collections import Counter

from standoff.rulebooks.revolver.rules.state import Combat, Figure, Stat
from standoff.sdk import Action, AtOrUnder, Cue, Data, Ending, Roll, Table, Term, at_oneself
from standoff.sdk.data import Modifier
from standoff.sdk.dice import Faces, Reading, Rolled, Stake
from standoff.sdk.turns import ANY_PHASE, FAILS, SUCCEEDS

CHECK = Cue[bool]("R1", "check", "{} Check")
OPPOSED = Cue[int]("R2", "opposed", "opposed {} Check")
WINNER = Cue[int]("R2", "winner")
"""The id of whoever won, or 0."""
WINS, STALEMATE = Ending("success", "{} wins"), Ending("miss", "{} gets nowhere")

FAILED = -1


class Check(Data, frozen=True):
    stat: Stat
    difficulty: Modifier = 0

    def terms(self) -> list[Term]:
        return [Term("difficulty", self.difficulty)] if self.difficulty else []

    def passed(self, me: Figure, cue: Cue[bool], table: Table) -> bool:
        """R1."""
        reading = AtOrUnder(me.score(self.stat), plus=self.difficulty)
        return table.roll(Roll(cue, me, (20,), reading, modifiers=self.terms(), about=(self.stat,)))


BRAWN = Check("Brawn")


class Margin(Reading[int], frozen=True):
    """How far a Check is under its stat."""

    stat: int
    plus: int

    def read(self, faces: Faces) -> int:
        return max(self.stat - self.plus - faces[0], FAILED)

    def weigh(self, sides: tuple[int, ...]) -> dict[int, int]:
        return Counter(self.read([face]) for face in range(1, sides[0] + 1))

    def results(self, sides: tuple[int, ...]) -> list[int]:
        return []

    def word(self, result: int) -> str:
        return f"over {self.stat}" if result == FAILED else f"under {self.stat} by {result}"


def opposed(me: Figure, mine: Check, other: Figure, theirs: Check, table: Table) -> Figure | None:
    """R2: the winner, if there is one."""

    def roll(who: Figure, check: Check) -> Roll[int]:
        reading = Margin(who.score(check.stat), check.difficulty)
        return Roll(OPPOSED, who, (20,), reading, modifiers=check.terms(), about=(check.stat,))

    margin, reply = table.roll(roll(me, mine)), roll(other, theirs)

    def winner_given(their_margin: int) -> int | None:
        if their_margin == margin:
            return None
        return me.id if margin > their_margin else other.id

    reply.alike = winner_given
    winner = {me.id: me, other.id: other, None: None}[winner_given(table.roll(reply))]
    table.rolled.note(WINNER, winner.id if winner else 0)
    if winner is None:
        table.tell(
            "R2",
            "Neither {} nor {} wins, so nothing changes.",
            me,
            other,
            outcome=STALEMATE(me, other),
        )
    return winner


class MakeCheck(Action[Combat], frozen=True, kw_only=True):
    may_name = ("opponent",)
    timing = "free"
    phases = ANY_PHASE
    check: Check
    opponent: int = 0
    theirs: Check = BRAWN

    def named(self) -> tuple[int, ...]:
        return (self.opponent,) if self.opponent else ()

    def flaw(self, fight: Combat) -> str:
        return at_oneself(self.actor, self.opponent)

    def oversteps(self, fight: Combat) -> bool:
        return bool(self.opponent) or self.check.difficulty < 0

    def label(self, fight: Combat) -> str:
        against = f" against {fight[self.opponent].name}" if self.opponent else ""
        return f"{fight[self.actor].name} checks {self.check.stat}{against}"

    def resolve(self, fight: Combat, table: Table) -> Combat:
        me = fight[self.actor]
        if not self.opponent:
            passed = self.check.passed(me, CHECK, table)
            said, ending = ("{} passes", SUCCEEDS) if passed else ("{} fails", FAILS)
            table.confide(
                me, "R1", said + " the {} Check.", me, self.check.stat, outcome=ending(me)
            )
        elif winner := opposed(me, self.check, fight[self.opponent], self.theirs, table):
            table.tell("R2", "{} wins.", winner, outcome=WINS(winner))
        return fight

    def stakes(self, fight: Combat) -> list[Stake[Combat]]:
        def judge(after: Combat, rolled: Rolled) -> str:
            if not self.opponent:
                return "success" if rolled.at(CHECK) else "failure"
            return {self.actor: "wins", self.opponent: "loses"}.get(
                rolled.at(WINNER) or 0, "no change"
            )

        outcomes = ("wins", "no change", "loses") if self.opponent else ("success", "failure")
        return [Stake("Check", outcomes, lambda table: self.resolve(fight, table), judge)]
