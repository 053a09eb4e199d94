"""R1, R2: Checks."""

from collections import Counter
from collections.abc import Sequence

from standoff.rulebooks.revolver.rules.numbers import Numbers
from standoff.rulebooks.revolver.rules.state import Combat, Figure, Stat
from standoff.sdk import Action, AtOrUnder, Cue, Data, Ending, Roll, Table, Term, at_oneself, total
from standoff.sdk.data import Line, Modifier
from standoff.sdk.dice import Faces, Reading, Rolled, Stake
from standoff.sdk.house import Edge
from standoff.sdk.turns import ANY_PHASE, FAILS, SUCCEEDS
from standoff.sdk.words import signed

CHECK = Cue[bool]("R1", "check", "{} Check")
OPPOSED = Cue[int]("R2", "opposed", "opposed {} Check")
WINNER = Cue[int]("R2", "winner")
"""The id of whoever won, or 0."""
WINS, STALEMATE = Ending("success", "{} wins"), Ending("miss", "{} gets nowhere")

FAILED = -1


def check_edges(me: Figure, own: Sequence[Term] = ()) -> list[Term]:
    """Those on any Check, with this one's own, all within the one limit."""
    if not own:
        return me.edges_on("check")
    return me.edges_on("check", "", tuple(Edge(it.label, "check", it.amount) for it in own))


def terms_words(terms: Sequence[Term]) -> list[str]:
    return [f"{signed(it.amount)} {it.label}" for it in terms if not it.ignored]


class Check(Data, frozen=True):
    stat: Stat
    difficulty: Modifier = 0

    def terms(self) -> list[Term]:
        return [Term("difficulty", self.difficulty)] if self.difficulty else []

    def passed(
        self, me: Figure, cue: Cue[bool], house: Numbers, table: Table, edges: Sequence[Term] = ()
    ) -> bool:
        """R1. `edges` are those on this kind of Check. One that helps comes off the die."""
        terms = self.terms()
        if helps := check_edges(me, edges):
            terms += [Term(it.label, -it.amount) for it in helps]
        reading = AtOrUnder(me.score(self.stat), plus=total(terms))
        sides = (house.check_die,)
        return table.roll(Roll(cue, me, sides, reading, modifiers=terms, about=(self.stat,)))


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


def opposed(
    me: Figure,
    mine: Check,
    other: Figure,
    theirs: Check,
    house: Numbers,
    table: Table,
    edged: str = "",
) -> Figure | None:
    """R2: the winner, if there is one. `edged` is the kind of Check, for edges."""

    def roll(who: Figure, check: Check) -> Roll[int]:
        edges = check_edges(who, who.edges_on(edged) if edged else ())
        reading = Margin(who.score(check.stat) + total(edges), check.difficulty)
        # Named in the title, since the log would add a modifier to the margin.
        stat = f"{check.stat} ({', '.join(terms_words(edges))})" if edges else check.stat
        sides = (house.check_die,)
        return Roll(OPPOSED, who, sides, reading, modifiers=check.terms(), about=(stat,))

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
            "Neither {} nor {} gets the upper hand.",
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
    what: Line = ""
    """What is attempted, such as "the safe"."""

    def named(self) -> tuple[int, ...]:
        return (self.opponent,) if self.opponent else ()

    def flaw(self, fight: Combat) -> str:
        return at_oneself(self.actor, self.opponent)

    def oversteps(self, fight: Combat) -> bool:
        return bool(self.opponent) or self.check.difficulty < 0

    def label(self, fight: Combat) -> str:
        against = f" against {fight[self.opponent].name}" if self.opponent else ""
        tries = f"tries {self.what} with" if self.what else "checks"
        return f"{fight[self.actor].name} {tries} {self.check.stat}{against}"

    def _alone(self, fight: Combat, table: Table) -> None:
        me = fight[self.actor]
        passed = self.check.passed(me, CHECK, fight.house, table)
        outcome = SUCCEEDS(me) if passed else FAILS(me)
        if self.what:
            how = "it works" if passed else "it fails"
            table.confide(me, "R1", "{} tries {}, and {}.", me, self.what, how, outcome=outcome)
        else:
            how = "passes" if passed else "fails"
            table.confide(
                me, "R1", "{} {} the {} Check.", me, how, self.check.stat, outcome=outcome
            )

    def resolve(self, fight: Combat, table: Table) -> Combat:
        me = fight[self.actor]
        if not self.opponent:
            self._alone(fight, table)
            return fight
        winner = opposed(me, self.check, fight[self.opponent], self.theirs, fight.house, table)
        if self.what:
            how = "it works" if winner is me else "it fails"
            table.confide(me, "R2", "{} tries {}, and {}.", me, self.what, how)
        if winner:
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
