"""Taking turns: what is the same in every rule set."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from standoff.engine.action import ANY_PHASE, Action, Offer
from standoff.engine.arrivals import arrive, held_back
from standoff.engine.fight import AnyFight, Combatant
from standoff.engine.form import Form
from standoff.engine.ruleset import RuleSet
from standoff.engine.table import Table
from standoff.engine.tactics import Intent

F = TypeVar("F", bound=AnyFight)

MOST_STEPS_IN_A_TURN = 40
"""After so many the app passes for them, so that no tactic can hang the page."""


def perform(
    rules: RuleSet[F, Any], fight: F, action: Action[F], table: Table, settle: bool = True
) -> F:
    """Play an action, and then with `settle` all that follows from it unasked."""
    before, fight = fight, action.resolve(fight, table)
    if action.timing == "turn":
        fight = fight.end_turn(action.actor)
    if fight.bonds:
        fight = release_the_fallen(fight)
    if settle and fight.phase == "fight":
        fight = rules.settle(fight, table)
        if fight.bonds:
            fight = release_the_fallen(fight)
    if table.watched:
        _tell_ended_conditions(before, fight, table)
    return fight


def intent(rules: RuleSet[F, Any], fight: F, me: Combatant) -> Intent[F]:
    """What the tactics would do on their turn. Asking rolls no die."""
    return intent_against(rules, fight, me, fight.foes(me))


def intent_against(rules: RuleSet[F, Any], fight: F, me: Combatant, foes: list[Any]) -> Intent[F]:
    if foes:
        for wanted in rules.tactics.intents(fight, me, foes):
            if not wanted.action.objection(fight):
                return wanted
    return Intent(Pass(actor=me.id), "There is nothing more worth doing", PASS.slug)


def _tell_ended_conditions(before: AnyFight, after: AnyFight, table: Table) -> None:
    for me in before.combatants.values():
        for tag in me.tags:
            if tag.rounds == 1 and tag not in after.everyone()[me.id].tags:
                table.confide(me, "", "{} is no longer {}.", me, tag.name)


def release_the_fallen(fight: F) -> F:
    """No bond outlives the standing of either of its pair."""
    if not fight.bonds:
        return fight
    up = {c.id for c in fight.standing()}
    return fight.unbind(lambda bond: bond.who not in up or bond.whom not in up)


def begin(fight: F) -> F:
    """Leave the set-up. An ambush by a side that is not there is no ambush."""
    ambushers = fight.ambushers if fight.ambushers in fight.sides() else ""
    return held_back(replace(fight, phase="fight", ambushers=ambushers), 0 if ambushers else 1)


def ambush_round(fight: F, order: Iterable[int]) -> F:
    """Round 0, in which only the ambushers have a turn."""
    victims = tuple(c.id for c in fight.combatants.values() if not fight.ambushing(c))
    return replace(fight, round=0, order=tuple(order), acted=victims)


def next_round(fight: F, table: Table) -> F:
    """Count the round, and give everyone their turn back."""
    for me in fight.combatants.values():
        # The fallen have no turn to count their conditions by.
        if me.tags and fight.round and not me.standing and me.id not in fight.acted:
            fight = fight.put(me.a_turn_later())
    fight = replace(fight, round=fight.round + 1, acted=(), playing=())
    return arrive(fight, table) if fight.waiting else fight


def placed(fight: F, who: int, rank: Callable[[int], Any]) -> F:
    """Put a latecomer before the first who ranks after them. Nobody else moves."""
    order = fight.order
    at = next((at for at, other in enumerate(order) if rank(other) > rank(who)), len(order))
    return replace(fight, order=(*order[:at], who, *order[at:]))


class Opening(Action[F], frozen=True):
    """What starts the fight."""

    timing = "free"
    phases = ("setup",)
    personal = False

    def label(self, fight: F) -> str:
        return "The fight begins"


class RoundOpening(Action[F], frozen=True):
    """What starts each round after the first."""

    timing = "free"
    personal = False

    def label(self, fight: F) -> str:
        return f"Round {fight.round + 1}"

    def objection(self, fight: F) -> str:
        up = fight.current()
        return f"{up.name} has yet to act." if up else ""


class Pass(Action[Any], frozen=True):
    def label(self, fight: AnyFight) -> str:
        return f"{fight[self.actor].name} ends their turn"

    def resolve(self, fight: AnyFight, table: Table) -> AnyFight:
        return fight


class Settle(Action[Any], frozen=True):
    """Nothing but what follows unasked from the referee's edit."""

    timing = "free"
    phases = (*ANY_PHASE, "finished")
    personal = False

    def label(self, fight: AnyFight) -> str:
        return "Rolls that follow the change"

    def resolve(self, fight: AnyFight, table: Table) -> AnyFight:
        return fight


def _pass_panel(fight: AnyFight, me: Combatant, form: Form) -> Pass:
    form.button = "End the turn"
    return Pass(actor=me.id)


PASS: Offer[Any, Any] = Offer("pass", "Pass", "", _pass_panel)
