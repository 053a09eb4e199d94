"""S10, S12: keeping down, and taking up a place in the standoff."""

from typing import Any

from standoff.engine.dice.table import Table
from standoff.engine.rules.action import Action
from standoff.engine.rules.deeds.deed import Deed
from standoff.engine.rules.deeds.effort import Cost, effort_in
from standoff.engine.rules.legality import no_target
from standoff.engine.saying.outcomes import MOVES, Ending
from standoff.engine.saying.places import towards, within
from standoff.engine.state.data import Serial
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.ground import not_adjoining, put_in

DUCKS = Ending("done", "{} keeps down")
KEEPS_DOWN = ("{} keeps down{}.", "{} ducks out of sight{}.", "{} gets low{}.")
TAKES_UP = ("{} walks {}.", "{} drifts {}.", "{} moves {}.")


def nothing_to_hide_behind(fight: AnyFight, place: int) -> str:
    if effort_in(fight).keeping_down is None:
        return "This game has its own way to hide."
    return "" if place and fight.scene[place].conceals else "There is nothing here to keep behind."


def ducking(fight: AnyFight, who: int, table: Table) -> AnyFight:
    me = fight[who]
    table.tell("S10", KEEPS_DOWN, me, within(fight, me.place), outcome=DUCKS(me))
    return fight.change(who, keeping_down=True)


class KeepDown(Deed, frozen=True):
    rule, tab = "S10", "Keep down"

    def cost(self, fight: AnyFight) -> Cost[Any, Any]:
        return effort_in(fight).keeping_down or Cost()

    def wording(self, fight: AnyFight) -> tuple[str, str]:
        return "keep", "down"

    def own_objection(self, fight: AnyFight) -> str:
        me = fight[self.actor]
        if me.keeping_down:
            return f"{me.name} is keeping down already."
        return nothing_to_hide_behind(fight, me.place)

    def do(self, fight: AnyFight, table: Table) -> AnyFight:
        return ducking(fight, self.actor, table)


class TakeUp(Action[Any], frozen=True, kw_only=True):
    timing = "free"
    phases = ("setup",)
    placing = ("to",)

    to: Serial = 0
    down: bool = False

    def label(self, fight: AnyFight) -> str:
        me = fight[self.actor]
        if self.to:
            return f"{me.name} moves to {fight.scene[self.to].name}"
        return f"{me.name} keeps down" if self.down else f"{me.name} stands up"

    def objection(self, fight: AnyFight) -> str:
        me = fight[self.actor]
        if not fight.turns.standoff:
            return "The standoff has not begun."
        hiding = self.down and nothing_to_hide_behind(fight, self.to or me.place)
        return no_target(fight, me.id, me.id) or hiding or not_adjoining(fight, me, self.to)

    def resolve(self, fight: AnyFight, table: Table) -> AnyFight:
        me = fight[self.actor]
        if self.to:
            table.tell("S12", TAKES_UP, me, towards(fight.scene[self.to].name), outcome=MOVES(me))
            fight = put_in(fight, [me.id], self.to)
        return (
            ducking(fight, me.id, table) if self.down else fight.change(me.id, keeping_down=False)
        )
