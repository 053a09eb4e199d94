"""Playing an action by a game's rules, and choosing one by its tactics."""

from typing import Any, TypeVar

from standoff.engine.dice.table import Table
from standoff.engine.rules.action import Action
from standoff.engine.rules.game import Game
from standoff.engine.rules.tactics import Intent
from standoff.engine.rules.turns import Pass, release_the_fallen
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight

F = TypeVar("F", bound=AnyFight)

MOST_STEPS_IN_A_TURN = 40
"""After so many the app passes for them, so that no tactic can hang the page."""


def perform(
    game: Game[F, Any], fight: F, action: Action[F], table: Table, settle: bool = True
) -> F:
    """Play an action, and then with `settle` all that follows from it unasked."""
    before, fight = fight, action.resolve(fight, table)
    if action.timing == "turn":
        fight = fight.end_turn(action.actor)
    if fight.bonds:
        fight = release_the_fallen(fight)
    if settle and fight.phase == "fight":
        fight = game.settle(fight, table)
        if fight.bonds:
            fight = release_the_fallen(fight)
    if table.watched:
        _tell_ended_conditions(before, fight, table)
    return fight


def intent(game: Game[F, Any], fight: F, me: Combatant) -> Intent[F]:
    """What the tactics would do on their turn. Asking rolls no die."""
    return intent_against(game, fight, me, fight.foes(me))


def intent_against(game: Game[F, Any], fight: F, me: Combatant, foes: list[Any]) -> Intent[F]:
    if foes:
        for wanted in game.tactics.intents(fight, me, foes):
            if not wanted.action.objection(fight):
                return wanted
    return Intent(Pass(actor=me.id), "There is nothing more worth doing")


def _tell_ended_conditions(before: AnyFight, after: AnyFight, table: Table) -> None:
    for me in before.combatants.values():
        for tag in me.tags:
            if tag.rounds == 1 and tag not in after.everyone()[me.id].tags:
                table.confide(me, "", "{} is no longer {}.", me, tag.name)
