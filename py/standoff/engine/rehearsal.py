"""Odds worked out ahead of need, so that the first real ones do not wait for cold code."""

from collections.abc import Iterator

from standoff.engine.forecast import SeededTable
from standoff.engine.odds import odds
from standoff.engine.ruleset import AnyRules
from standoff.engine.turns import intent, perform

TURNS = 12


def rehearse(rules: AnyRules) -> Iterator[None]:
    """Play the sample's opening with its odds, pausing after each small piece."""
    table = SeededTable(1)
    fight = perform(rules, rules.sample(), rules.start, table)
    stakes = list(rules.rehearsal())
    for _ in range(TURNS):
        if not fight.decided() and (me := fight.current()):
            action = intent(rules, fight, me).action
            stakes += action.stakes(fight)
            fight = perform(rules, fight, action, table)
            yield
    for stake in stakes:
        odds(stake)
        yield
