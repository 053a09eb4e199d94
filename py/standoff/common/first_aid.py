"""Tending the dying, for the games in which help either comes in time or does not."""

from typing import Any, ClassVar, TypeVar

from standoff.engine.dice.table import Table
from standoff.engine.rules.action import ANY_PHASE, Action
from standoff.engine.saying.outcomes import DEAD, Ending
from standoff.engine.state.fight import AnyFight

F = TypeVar("F", bound=AnyFight)


TENDED = Ending("helped", "{} is out of danger")


class FirstAid(Action[Any], frozen=True, kw_only=True):
    """After the fight, the referee says whether help came."""

    timing = "free"
    phases = ANY_PHASE
    rule: ClassVar[str]
    dying: ClassVar[str]
    """The status that needs tending."""
    tended_as: ClassVar[str]

    tended: bool

    def label(self, fight: AnyFight) -> str:
        return f"{fight[self.actor].name} {'is tended' if self.tended else 'dies untended'}"

    def oversteps(self, fight: AnyFight) -> bool:
        return True

    def objection(self, fight: AnyFight) -> str:
        patient = fight[self.actor]
        return "" if patient.status == self.dying else f"{patient.name} is not dying."

    def resolve(self, fight: F, table: Table) -> F:
        if fight[self.actor].status != self.dying:
            table.tell(self.rule, "{} is not dying, so nothing changes.", fight[self.actor])
            return fight
        patient = fight[self.actor]
        if self.tended:
            said, outcome = "{} is tended, and out of danger.", TENDED(patient)
        else:
            said, outcome = "{} dies untended.", DEAD(patient)
        table.tell(self.rule, said, patient, outcome=outcome)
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
