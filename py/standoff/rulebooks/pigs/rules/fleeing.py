"""P13: leaving the fight, which is our ruling."""

from standoff.rulebooks.pigs.rules.state import Firefight
from standoff.rulebooks.pigs.rules.suppression import BreakOut, break_out, too_few_to_move
from standoff.sdk import Ending, Table

FLEES = Ending("routed", "{} flees", shown="move")

FLEEING = ("{} flees the fight.", "{} has had enough, and runs.", "{} turns and runs for it.")


class Flee(BreakOut, frozen=True):
    """A move, so it needs dice in hand, and a Call if Suppressed (P15)."""

    prepares = False

    def label(self, fight: Firefight) -> str:
        return f"{fight[self.actor].name} flees"

    def objection(self, fight: Firefight) -> str:
        return too_few_to_move(fight, fight[self.actor])

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        fight = break_out(fight, self.actor, table)
        me = fight[self.actor]
        if not me.standing:
            return fight
        table.tell("P13", FLEEING, me, outcome=FLEES(me))
        return fight.change(me.id, status="fled", shot=False, keeping_down=False).end_turn(me.id)
