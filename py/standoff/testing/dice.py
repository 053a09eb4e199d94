"""Odds are exact, and real dice give what the app's do."""

from collections import Counter
from itertools import product
from math import prod
from typing import Any, TypeVar

from standoff.engine.dice import odds as exact
from standoff.engine.dice.odds import Odds
from standoff.engine.dice.readings import weights
from standoff.engine.dice.rolls import Roll
from standoff.engine.dice.table import Table
from standoff.engine.play.chances import action_odds
from standoff.engine.play.questions import possible
from standoff.engine.play.session import Session
from standoff.engine.rules.action import Action
from standoff.engine.state.fight import AnyFight
from standoff.testing.trying import played, require

T = TypeVar("T")
F = TypeVar("F", bound=AnyFight)

MOST_COUNTED = 1300
"""Of the ways that a roll can fall, to count them one by one."""


def odds(fight: AnyFight, action: Action[Any]) -> dict[str, Odds]:
    """By question, and then by outcome."""
    return {stake.title: found for stake, found in action_odds(fight, action)}


class _Script(Table):
    def __init__(self, faces: tuple[int, ...]) -> None:
        super().__init__()
        self.faces = list(faces)

    def roll(self, roll: Roll[T]) -> T:
        thrown, self.faces = self.faces[: len(roll.sides)], self.faces[len(roll.sides) :]
        require(possible(tuple(thrown), roll.sides), f"{thrown} is no throw of {roll.sides}.")
        return roll.reading.read(thrown)


def scripted(fight: F, action: Action[F], *faces: int) -> F:
    """The fight after an action whose dice fall like this. All of them must be used."""
    after = action.resolve(fight, script := _Script(faces))
    require(not script.faces, f"{script.faces} were not rolled.")
    return after


def check_odds(session: Session, action: Any) -> None:
    for stake in action.stakes(session.fight):
        about = f"The odds of “{stake.title}”, in “{action.label(session.fight)}”,"
        try:
            found = exact.odds(stake)
        except ValueError as error:
            raise AssertionError(f"{about} have an outcome that is not listed.") from error
        require(sum(found.values()) == 1, f"{about} do not sum to 1: it has too many paths.")


def _check_reading(roll: Roll[Any]) -> None:
    if prod(roll.sides) > MOST_COUNTED:
        return
    ways = Counter(map(roll.reading.read, product(*(range(1, it + 1) for it in roll.sides))))
    if all(isinstance(it, int | str) for it in ways):  # nobody reads out anything else
        about = f"The roll {roll.rule} {roll.cue.slug}"
        require(weights(roll.reading, roll.sides) == ways, f"{about} is weighed wrongly.")
        allowed = roll.reading.allows(roll.sides) or ways  # with none, the faces are entered
        require(all(it in allowed for it in ways), f"{about} has a result that cannot be entered.")


def check_real_dice(session: Session, action: Any, seed: int) -> None:
    apps, real = played(session, action, seed), played(session, action, seed, real_dice=True)
    # Luck is drawn from the log, which says whose dice they were.
    same = real.session.fight.having(luck=0) == apps.session.fight.having(luck=0)
    require(same, f"“{action.label(session.fight)}” ends differently with the same real dice.")
    for roll in real.rolls:
        _check_reading(roll)
