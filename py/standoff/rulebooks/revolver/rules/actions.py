"""R7: what every Action has in common, and those with no rule of their own."""

from standoff.rulebooks.revolver.rules.state import Combat
from standoff.sdk import Action, Ending, Table
from standoff.sdk.data import Line

ACTS = Ending("done", "{} acts")


class Deed(Action[Combat], frozen=True):
    """The turn's one Action."""

    def own_objection(self, fight: Combat) -> str:
        return ""

    def do(self, fight: Combat, table: Table) -> Combat:
        raise NotImplementedError

    def resolve(self, fight: Combat, table: Table) -> Combat:
        fight = self.do(fight, table)
        # Odds and forecasts never move afterwards, so they are spared the copy.
        if table.watched and not fight[self.actor].moved:
            return fight.change(self.actor, late_move="in hand")
        return fight

    def objection(self, fight: Combat) -> str:
        me = fight[self.actor]
        if me.moved and me.pc and not me.grit_left:  # R14
            return f"At 0 Grit, {me.name} can move or act, not both."
        return self.own_objection(fight)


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
