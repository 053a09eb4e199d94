"""Playing the moves that a table has made up."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from standoff.engine.dice.cues import Cue, Rolled
from standoff.engine.dice.table import Stake, Table
from standoff.engine.forms.form import Form
from standoff.engine.rules.action import Action, Offer
from standoff.engine.rules.deeds.effort import effort_in
from standoff.engine.rules.legality import at_oneself, no_target
from standoff.engine.saying.outcomes import FAILS, SUCCEEDS, Outcome
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.custom import Effect, OwnMove
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.ground import out_of_sight
from standoff.engine.words import signed

CAME_OFF = Cue[bool]("", "own move")


class Attempt(Action[Any], frozen=True, kw_only=True):
    timing = "in turn"
    may_name = ("target",)

    move: OwnMove
    """Whole, so that one which is half done outlasts a change to the table's moves."""
    target: int = 0

    def named(self) -> tuple[int, ...]:
        return (self.target,) if self.target else ()

    def label(self, fight: AnyFight) -> str:
        on = f" on {fight[self.target].name}" if self.target else ""
        return f"{fight[self.actor].name} tries {self.move.name}{on}"

    def flaw(self, fight: AnyFight) -> str:
        if self.move.has_target != bool(self.target):
            return f"{self.move.name} {'needs a' if self.move.has_target else 'has no'} target."
        return at_oneself(self.actor, self.target)

    def attacks(self, fight: AnyFight) -> bool:
        return False

    def oversteps(self, fight: AnyFight) -> bool:
        return self.move not in fight.custom.moves

    def objection(self, fight: AnyFight) -> str:
        me = fight[self.actor]
        if self.move.cost == "action" and (why := effort_in(fight).action.cannot(fight, me)):
            return why
        if not self.target:
            return ""
        return no_target(fight, me.id, self.target) or out_of_sight(fight, me, fight[self.target])

    def _given(self, fight: AnyFight, effect: Effect, table: Table) -> AnyFight:
        me, tag = fight[self.actor], fight.custom.condition(effect.condition)
        who = fight[self.target] if effect.on == "target" else me
        outcome = Outcome("held", who.id, f"{{}} is {tag.name}", me.id)
        table.tell("", "{} is {}.", who, tag.name, outcome=outcome)
        # The turn in which it is gained is not one of its own, nor is one that it cannot bear on.
        if tag.rounds and (who is me or effort_in(fight).too_late(fight, who, tag)):
            tag = replace(tag, rounds=tag.rounds + 1)
        return fight.change(who.id, tags=(*(it for it in who.tags if it.name != tag.name), tag))

    def _tried(self, fight: AnyFight, table: Table) -> AnyFight:
        me, move, effort = fight[self.actor], self.move, effort_in(fight)
        passed = move.test not in effort.tests or effort.passes(
            fight, me, move.test, move.modifier, table
        )
        table.rolled.note(CAME_OFF, passed)
        how, ending = ("it works", SUCCEEDS) if passed else ("it fails", FAILS)
        if self.target:
            said = "{} tries {} on {}, and {}."
            table.tell("", said, me, move.name, fight[self.target], how, outcome=ending(me))
        else:
            table.tell("", "{} tries {}, and {}.", me, move.name, how, outcome=ending(me))
        effect = move.success if passed else move.failure
        return self._given(fight, effect, table) if effect else fight

    def resolve(self, fight: AnyFight, table: Table) -> AnyFight:
        if self.move.cost == "free":
            return self._tried(fight, table)
        return effort_in(fight).action.paid(
            fight, self.actor, table, partial(self._tried, table=table)
        )

    def stakes(self, fight: AnyFight) -> list[Stake[Any]]:
        def judge(after: AnyFight, rolled: Rolled) -> str:
            return {True: "success", False: "failure", None: ""}[rolled.at(CAME_OFF)]

        if self.move.test not in effort_in(fight).tests:
            return []
        return [Stake(self.move.name, ("success", "failure"), partial(self._tried, fight), judge)]


def move_words(fight: AnyFight, move: OwnMove) -> str:
    effort = effort_in(fight)
    said = [f"It costs {effort.action.words}." if move.cost == "action" else "It is free."]
    if test := effort.tests.get(move.test):
        said.append(f"Test: {test} {signed(move.modifier)}." if move.modifier else f"Test: {test}.")
    for when, effect in (("On a success", move.success), ("On a failure", move.failure)):
        if effect:
            said.append(f"{when}, the {effect.on} is {effect.condition}.")
    return " ".join(said)


def _panel(move: OwnMove, fight: AnyFight, me: Combatant, form: Form) -> Attempt | None:
    form.button = f"Try {move.name}"
    form.note(move_words(fight, move))
    if not move.has_target:
        return Attempt(actor=me.id, move=move)
    target = form.target("Target", fight.others(me))
    return Attempt(actor=me.id, move=move, target=target.id) if target else None


def own_offers(fight: AnyFight, me: Combatant) -> list[Offer[Any, Any]]:
    if fight.phase != "fight" or fight.may_still_act(me.id):
        return []
    moves = enumerate(fight.custom.moves)
    return [Offer(f"own{at}", it.name, "", partial(_panel, it)) for at, it in moves]


def own_moves(fight: AnyFight, me: Combatant) -> Iterator[Attempt]:
    for move in fight.custom.moves:
        for target in [it.id for it in fight.others(me)] if move.has_target else [0]:
            yield Attempt(actor=me.id, move=move, target=target)
