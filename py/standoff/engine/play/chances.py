"""The odds of an action that is about to be played."""

from collections.abc import Iterable
from typing import Any

from standoff.engine.dice.odds import Odds, odds
from standoff.engine.dice.table import Stake
from standoff.engine.rules.action import Action
from standoff.engine.state.fight import AnyFight


class _Last:
    """The odds last worked out, so that the log need not repeat the panel's work."""

    question: tuple[AnyFight, Action[Any]] | None = None
    answer: Iterable[tuple[Stake[Any], Odds]] = ()


def action_odds(fight: AnyFight, action: Action[Any]) -> list[tuple[Stake[Any], Odds]]:
    if _Last.question != (fight, action):
        found = ((stake, odds(stake)) for stake in action.stakes(fight))
        _Last.answer = [(stake, its) for stake, its in found if stake.outcomes or len(its) > 1]
        _Last.question = (fight, action)
    return list(_Last.answer)
