"""Tending the dying, for the rule sets in which help either comes in time or does not."""

from typing import Any, ClassVar, TypeVar

from standoff.engine.action import Action
from standoff.engine.fight import AnyFight
from standoff.engine.table import Table

F = TypeVar("F", bound=AnyFight)


class Outcome(Action[Any], frozen=True, kw_only=True):
    """After the fight, the referee says whether help came."""

    timing = "free"
    rule: ClassVar[str]
    dying: ClassVar[str]
    """The status that needs tending."""
    tended_as: ClassVar[str]

    tended: bool

    def label(self, fight: AnyFight) -> str:
        return f"{fight[self.actor].name} {'is tended' if self.tended else 'dies untended'}"

    def objection(self, fight: AnyFight) -> str:
        patient = fight[self.actor]
        return "" if patient.status == self.dying else f"{patient.name} is not dying."

    def resolve(self, fight: F, table: Table) -> F:
        if fight[self.actor].status != self.dying:
            table.tell(self.rule, "{} is not dying, so nothing changes.", fight[self.actor])
            return fight
        said = "{} is tended, and out of danger." if self.tended else "{} dies untended."
        table.tell(self.rule, said, fight[self.actor])
        return fight.change(self.actor, status=self.tended_as if self.tended else "dead")

    @classmethod
    def patients(cls, fight: AnyFight) -> list[Any]:
        return [c for c in fight.combatants.values() if c.status == cls.dying]

    @classmethod
    def buttons(cls, fight: AnyFight) -> list[tuple[str, Action[Any]]]:
        return [
            (button, cls(actor=c.id, tended=tended))
            for c in cls.patients(fight)
            for button, tended in (("Tend", True), ("Too late", False))
        ]
