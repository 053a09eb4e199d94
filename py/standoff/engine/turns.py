"""Taking turns: what is the same in every rule set."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from standoff.engine.action import Action, Offer
from standoff.engine.fight import AnyFight, Combatant, Tag
from standoff.engine.form import Form
from standoff.engine.ruleset import RuleSet
from standoff.engine.table import Table

F = TypeVar("F", bound=AnyFight)


def objection(fight: F, action: Action[F]) -> str:
    """Why the rules forbid an action now. The referee can still force it."""
    if action.timing != "free":
        me = fight[action.actor]
        if not me.standing:
            return f"{me.name} is out of the fight."
        if me.id in fight.acted:
            return f"{me.name} has had their turn."
        if me not in fight.next_up():
            return f"It is not {me.name}'s turn."
    return action.objection(fight)


def perform(rules: RuleSet[F, Any], fight: F, action: Action[F], table: Table) -> F:
    if table.watched and (reason := objection(fight, action)):
        table.confide(None, "", "Forced by the referee: {}", reason)
    fight = action.resolve(fight, table)
    if action.timing == "turn":
        fight = fight.end_turn(action.actor)
    if fight.phase != "fight":
        return fight
    if fight.bonds:
        fight = release_the_fallen(fight)
    return rules.settle(fight, table)


def release_the_fallen(fight: F) -> F:
    everyone, lasting = fight.combatants, fight.lasting
    return fight.unbind(
        lambda bond: (
            bond.kind not in lasting
            and not (everyone[bond.who].status == everyone[bond.whom].status == "standing")
        )
    )


def begin(fight: F) -> F:
    """Leave the set-up. An ambush by a side that is not there is no ambush."""
    ambushers = fight.ambushers if fight.ambushers in fight.sides() else ""
    return replace(fight, phase="fight", ambushers=ambushers)


def ambush_round(fight: F, order: Iterable[int]) -> F:
    """Round 0, in which only the ambushers have a turn."""
    victims = tuple(c.id for c in fight.combatants.values() if c.side != fight.ambushers)
    return replace(fight, round=0, order=tuple(order), acted=victims)


def next_round(fight: F, table: Table) -> F:
    """Count the round, give everyone their turn back, and let conditions run out."""
    for c in [c for c in fight.combatants.values() if c.tags and fight.round]:
        for tag in c.tags:
            if tag.rounds == 1:
                table.confide(c, "", "{} is no longer {}.", c, tag.name)
        kept = (Tag(tag.name, max(tag.rounds - 1, 0)) for tag in c.tags if tag.rounds != 1)
        fight = fight.change(c.id, tags=tuple(kept))
    return replace(fight, round=fight.round + 1, acted=())


def placed(fight: F, who: int, rank: Callable[[int], Any]) -> F:
    """Put a latecomer before the first who ranks after them. Nobody else moves."""
    order = fight.order
    at = next((at for at, other in enumerate(order) if rank(other) > rank(who)), len(order))
    return replace(fight, order=(*order[:at], who, *order[at:]))


class Pass(Action[Any], frozen=True):
    def label(self, fight: AnyFight) -> str:
        return f"{fight[self.actor].name} ends their turn"

    def resolve(self, fight: AnyFight, table: Table) -> AnyFight:
        return fight


class Settle(Action[Any], frozen=True):
    """Nothing but what follows unasked from the referee's edit."""

    timing = "free"

    def label(self, fight: AnyFight) -> str:
        return "Rolls that follow the change"

    def resolve(self, fight: AnyFight, table: Table) -> AnyFight:
        return fight


def _pass_panel(fight: AnyFight, me: Combatant, form: Form) -> Pass:
    form.button = "End the turn"
    return Pass(actor=me.id)


PASS: Offer[Any, Any] = Offer("Pass", "", _pass_panel)
