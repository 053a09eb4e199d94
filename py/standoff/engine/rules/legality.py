"""Whether an action can be played. It is the action's to say, never its panel's."""

from typing import Any

from standoff.engine.rules.action import Action, numbers_in
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.ground import no_such_place

NOT_HERE = "It names someone who is not in the fight."
NOT_NOW = {
    "setup": "The fight has not begun.",
    "fight": "The fight is under way.",
    "aftermath": "The fight is over.",
    "finished": "The fight has been put away.",
}


class Illegal(Refusal):
    """A move was refused, and nothing has changed."""


class Malformed(Illegal):
    """It makes no sense, so nobody can force it."""


class Forbidden(Illegal):
    """The rules forbid it now. The referee can force it."""


class Stale(Illegal):
    """It was meant for a fight or a question that has since moved on."""


class NotYours(Illegal):
    """It is another's to make."""


def _missing_row(fight: AnyFight, action: Action[Any]) -> str:
    for field, (whose, rows) in action.rows.items():
        owner, places = fight[getattr(action, whose)], numbers_in(getattr(action, field))
        if len(set(places)) < len(places):
            return f"It uses one of {owner.name}'s {rows} twice."
        # A field left at 0 may be one that the action does not use.
        if any(at >= max(len(getattr(owner, rows)), 1) for at in places):
            return f"It uses something that is not among {owner.name}'s {rows}."
    return ""


def flaw(fight: AnyFight, action: Action[Any]) -> str:
    """Why an action is malformed, if it is."""
    if action.actor and not action.personal:
        return "It is nobody's own action."
    people = (action.actor, *action.named()) if action.personal else action.named()
    if not fight.combatants.keys() >= {*people}:
        return NOT_HERE
    if action.attacks(fight) and any(fight[who].vehicle for who in action.named()):
        return "A vehicle is never wounded. The referee says when it is stopped."
    if len(set(action.named())) < len(action.named()):
        return "It names someone twice."
    for field in action.placing:
        if why := no_such_place(fight, getattr(action, field)):
            return why
    return _missing_row(fight, action) or action.flaw(fight)


def out_of_turn(fight: AnyFight, who: int) -> str:
    me = fight[who]
    if not me.standing:
        return f"{me.name} is out of the fight."
    if me.id in fight.turns.acted:
        return f"{me.name} has had their turn."
    up = me.bystander or me is fight.current() or me in fight.next_up()
    return "" if up else f"It is not {me.name}'s turn."


def objection(fight: AnyFight, action: Action[Any]) -> str:
    """Why the rules forbid a well-formed action now. The referee can still force it."""
    if fight.phase not in action.phases:
        return NOT_NOW[fight.phase]
    needs_the_turn = action.timing != "free" and not action.finishes_a_turn(fight)
    if needs_the_turn and (why := out_of_turn(fight, action.actor)):
        return why
    return against_it(fight, action)


def against_it(fight: AnyFight, action: Action[Any]) -> str:
    """Whoever's turn it is. S10 holds in any game, whether its rules know of it or not."""
    for who in () if action.indirect or not action.actor else action.named():
        other = fight.combatants[who]
        if (
            other.keeping_down
            and other.place != fight[action.actor].place
            and action.attacks(fight)
        ):
            return f"{other.name} is keeping down."
    return action.objection(fight)


def no_target(fight: AnyFight, who: int, whom: int) -> str:
    """Why one cannot go for the other at all."""
    target = fight.combatants[whom]
    return "" if target.status == "standing" else f"{target.name} is out of the fight."


def at_oneself(who: int, whom: int) -> str:
    return "Nobody can be their own target." if who == whom else ""
