"""What the deeds of the scene share."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from standoff.engine.dice.table import Stake, Table
from standoff.engine.rules.action import Action
from standoff.engine.rules.deeds.effort import Cost, effort_in
from standoff.engine.rules.stakes import plain_stakes
from standoff.engine.state.fight import AnyFight
from standoff.engine.words import capitalised

FREE: Cost[Any, Any] = Cost(words="nothing", end=lambda fight, who: fight, late=True)


class Deed(Action[Any], frozen=True):
    """The game's cost says whether it ends the turn."""

    timing = "in turn"
    rule: ClassVar[str]
    tab: ClassVar[str]

    def cost(self, fight: AnyFight) -> Cost[Any, Any]:
        return effort_in(fight).action

    def wording(self, fight: AnyFight) -> tuple[str, str]:
        """Its verb, and the words after that."""
        raise NotImplementedError

    def own_objection(self, fight: AnyFight) -> str:
        return ""

    def do(self, fight: AnyFight, table: Table) -> AnyFight:
        raise NotImplementedError

    def button(self, fight: AnyFight) -> str:
        return capitalised(" ".join(self.wording(fight)).strip())

    def label(self, fight: AnyFight) -> str:
        verb, rest = self.wording(fight)
        does = "carries" if verb == "carry" else f"{verb}s"
        return f"{fight[self.actor].name} {does} {rest}".strip()

    def finishes_a_turn(self, fight: AnyFight) -> bool:
        return fight.may_still_act(self.actor) and self.cost(fight).late

    def attacks(self, fight: AnyFight) -> bool:
        return False

    def objection(self, fight: AnyFight) -> str:
        return self.own_objection(fight) or self.cost(fight).cannot(fight, fight[self.actor])

    def resolve(self, fight: AnyFight, table: Table) -> AnyFight:
        cost: Cost[AnyFight, Any] = self.cost(fight)
        return cost.paid(fight, self.actor, table, partial(self.do, table=table))

    def stakes(self, fight: AnyFight) -> Sequence[Stake[Any]]:
        """What paying for it may bring, such as suppressing fire."""
        cost = self.cost(fight)
        return plain_stakes([fight[self.actor]], lambda table: cost.begin(fight, self.actor, table))
