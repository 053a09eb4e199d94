"""Taking turns: what is the same in every game."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from standoff.engine.dice.table import Table
from standoff.engine.forms.form import Form
from standoff.engine.rules.action import ANY_PHASE, Action, Offer
from standoff.engine.rules.arrivals import arrive, held_back
from standoff.engine.rules.consequences import ticking
from standoff.engine.state.bonds import LEADS
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight

F = TypeVar("F", bound=AnyFight)


def release_the_fallen(fight: F) -> F:
    """No bond outlives the standing of either of its pair, though the fallen can be carried."""
    if not fight.bonds:
        return fight
    up = {c.id for c in fight.standing()}
    return fight.unbind(lambda it: it.who not in up or not (it.whom in up or it.kind == LEADS))


def begin(fight: F) -> F:
    """Leave the set-up. An ambush by a side that is not there is no ambush."""
    ambushers = fight.turns.ambushers if fight.turns.ambushers in fight.sides() else ""
    return held_back(
        fight.having(phase="fight", ambushers=ambushers, standoff=False), 0 if ambushers else 1
    )


def ambush_round(fight: F, order: Iterable[int]) -> F:
    """Round 0, in which only the ambushers have a turn."""
    victims = tuple(c.id for c in fight.combatants.values() if not fight.ambushing(c))
    return fight.having(round=0, order=tuple(order), acted=victims)


def next_round(fight: F, table: Table) -> F:
    """Count the round, and give everyone their turn back."""
    for me in fight.combatants.values():
        # The fallen have no turn to count their conditions by.
        if me.tags and fight.turns.round and not me.standing and me.id not in fight.turns.acted:
            fight = fight.put(me.a_turn_later())
    if fight.plot.clocks and fight.turns.round:
        fight = ticking(fight, table)
    fight = fight.having(round=fight.turns.round + 1, acted=(), playing=())
    return arrive(fight, table) if fight.waiting else fight


def placed(fight: F, who: int, rank: Callable[[int], Any]) -> F:
    """Put a latecomer before the first who ranks after them. Nobody else moves."""
    order = fight.turns.order
    at = next((at for at, other in enumerate(order) if rank(other) > rank(who)), len(order))
    return fight.having(order=(*order[:at], who, *order[at:]))


def latecomers_go_last(fight: F, table: Table) -> F:
    for me in fight.latecomers():
        fight = fight.having(order=(*fight.turns.order, me.id))
        if fight.turns.round == 0 and not fight.ambushing(me):
            fight = fight.end_turn(me.id)
    return fight


class Opening(Action[F], frozen=True):
    """What starts the fight."""

    timing = "free"
    phases = ("setup",)
    personal = False

    def new_round(self) -> "RoundOpening[F]":
        return RoundOpening()

    def label(self, fight: F) -> str:
        return "The fight begins"

    def resolve(self, fight: F, table: Table) -> F:
        """Any ambush, and then round 1."""
        fight = begin(fight)
        if not fight.turns.ambushers:
            return self.new_round().resolve(fight, table)
        first = sorted(fight.combatants.values(), key=lambda c: not fight.ambushing(c))
        return ambush_round(fight, (c.id for c in first))


class RoundOpening(Action[F], frozen=True):
    """What starts each round."""

    timing = "free"
    personal = False

    def label(self, fight: F) -> str:
        return f"Round {fight.turns.round + 1}"

    def objection(self, fight: F) -> str:
        up = fight.current()
        return f"{up.name} has yet to act." if up else ""

    def resolve(self, fight: F, table: Table) -> F:
        """The PCs go first, and everyone in the order that they joined."""
        fight = next_round(fight, table)
        return fight.having(order=tuple(sorted(fight.combatants, key=lambda it: not fight[it].pc)))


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
