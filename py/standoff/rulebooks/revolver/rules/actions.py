"""R7: what every Action has in common, and those with no rule of their own."""

from standoff.rulebooks.revolver.rules.state import Combat, Figure
from standoff.sdk import Action, Ending, Table
from standoff.sdk.data import Line

ACTS = Ending("done", "{} acts")


def cannot_act(me: Figure) -> str:
    """R14."""
    if me.moved and me.pc and not me.grit_left:
        return f"At 0 Grit, {me.name} can move or act, not both."
    return ""


def with_a_move_in_hand(fight: Combat, who: int) -> Combat:
    """R6: the free move can follow the Action."""
    return fight if fight[who].moved else fight.change(who, late_move="in hand")


class Deed(Action[Combat], frozen=True):
    """The turn's one Action."""

    def own_objection(self, fight: Combat) -> str:
        return ""

    def do(self, fight: Combat, table: Table) -> Combat:
        raise NotImplementedError

    def resolve(self, fight: Combat, table: Table) -> Combat:
        fight = self.do(fight, table)
        # Odds and forecasts never move afterwards, so they are spared the copy.
        return with_a_move_in_hand(fight, self.actor) if table.watched else fight

    def objection(self, fight: Combat) -> str:
        return cannot_act(fight[self.actor]) or self.own_objection(fight)


class Other(Deed, frozen=True, kw_only=True):
    what: Line = ""

    def label(self, fight: Combat) -> str:
        return f"{fight[self.actor].name}: {self.what or 'another Action'}"

    def do(self, fight: Combat, table: Table) -> Combat:
        me = fight[self.actor]
        table.confide(
            me,
            "R7",
            "{} uses their Action: {}.",
            me,
            self.what or "something else",
            outcome=ACTS(me),
        )
        return fight
