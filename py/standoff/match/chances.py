"""The odds that a player could work out themselves."""

from fractions import Fraction
from typing import Any, TypeVar

from standoff.engine.dice.readings import weights
from standoff.engine.dice.rolls import Roll
from standoff.engine.dice.table import Table
from standoff.engine.rules.action import Action
from standoff.engine.saying.phrases import phrase, worded
from standoff.engine.state.fight import AnyFight
from standoff.engine.views.knowledge import UNSEEN
from standoff.engine.words import notation, percent

T = TypeVar("T")


class FirstRoll(Exception):
    def __init__(self, roll: Roll[Any]) -> None:
        self.roll = roll


class _UpToTheFirstRoll(Table):
    def roll(self, roll: Roll[T]) -> T:
        raise FirstRoll(roll)


def _words(roll: Roll[Any]) -> str:
    ways, title = weights(roll.reading, roll.sides), worded(phrase(roll.cue.title, roll.about), {})
    head = f"{title[:1].upper()}{title[1:]}, {notation(roll.sides)}"
    if not all(isinstance(result, bool) for result in ways):
        return ""
    chance = Fraction(ways.get(True, 0), sum(ways.values()))
    return f"{head}: {roll.reading.word(True).lower()} {percent(chance)}"


def own_odds(known: AnyFight, action: Action[Any]) -> str:
    """Of the action's first roll, if it is their own. Later ones meet an enemy's secrets."""
    if UNSEEN in known.combatants:  # they cannot know how many are firing at them
        return ""
    try:
        action.resolve(known, _UpToTheFirstRoll())
    except FirstRoll as first:
        roll = first.roll
        theirs = roll.by is not None and roll.by.id == action.actor
        return _words(roll) if theirs and not (roll.secret or roll.lying) else ""
    return ""
