"""Playing an action by a game's rules, and choosing one by its tactics."""

from collections.abc import Iterable
from typing import Any, TypeVar

from standoff.engine.dice.table import Table
from standoff.engine.rules.action import Action
from standoff.engine.rules.consequences import clocks_settled, dropping, judged
from standoff.engine.rules.deeds.scenario import aims_of, errands, quarry
from standoff.engine.rules.game import Game
from standoff.engine.rules.legality import against_it
from standoff.engine.rules.tactics import Intent
from standoff.engine.rules.turns import Pass, Settle, release_the_fallen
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
    me = fight.combatants.get(action.actor)
    if me and (me.keeping_down or fight.plot.clocks) and action.attacks(before):
        fight = _after_an_attack(fight, me)
    fight = _tidied(fight, table)
    if settle and fight.phase == "fight":
        if fight.plot.clocks or (fight.waiting and isinstance(action, Settle)):
            fight = clocks_settled(fight, table)
        fight = _tidied(game.settle(fight, table), table)
        if fight.plot.goals:
            fight = judged(fight, table)
    if table.watched:
        _tell_ended_conditions(before, fight, table)
    return fight


def _tidied(fight: F, table: Table) -> F:
    if fight.bonds:
        fight = release_the_fallen(fight)
    return dropping(fight, table) if fight.plot.things else fight


def _after_an_attack(fight: F, me: Combatant) -> F:
    if fight.plot.clocks and not fight.plot.attacked:
        fight = fight.having(attacked=True)
    return fight.change(me.id, keeping_down=False) if me.keeping_down else fight


def intent(game: Game[F, Any], fight: F, me: Combatant) -> Intent[F]:
    """What the tactics would do on their turn. Asking rolls no die."""
    return intent_against(game, fight, me, fight.foes(me))


def _first_legal(fight: F, intents: Iterable[Intent[F]]) -> Intent[F] | None:
    for wanted in intents:
        if not against_it(fight, wanted.action):
            return wanted
    return None


def _for_the_scenario(
    game: Game[F, Any], fight: F, me: Combatant, foes: list[Any]
) -> Intent[F] | None:
    aims = aims_of(fight, me)
    if errand := _first_legal(fight, errands(game.tactics, fight, me, foes, aims)):
        return errand
    first, why = quarry(fight, me, foes, aims)
    wanted = _first_legal(fight, game.tactics.intents(fight, me, first)) if first else None
    return Intent(wanted.action, why) if wanted and wanted.action.attacks(fight) else None


def intent_against(game: Game[F, Any], fight: F, me: Combatant, foes: list[Any]) -> Intent[F]:
    wanted = None
    if (fight.plot.goals or fight.plot.clocks) and game.tactics.knows_goals(me):
        wanted = _for_the_scenario(game, fight, me, foes)
    if foes and wanted is None:
        wanted = _first_legal(fight, game.tactics.intents(fight, me, foes))
    return wanted or Intent(Pass(actor=me.id), "There is nothing more worth doing")


def _tell_ended_conditions(before: AnyFight, after: AnyFight, table: Table) -> None:
    for me in before.combatants.values():
        for tag in me.tags:
            if tag.rounds == 1 and tag not in after.everyone()[me.id].tags:
                table.confide(me, "", "{} is no longer {}.", me, tag.name)
