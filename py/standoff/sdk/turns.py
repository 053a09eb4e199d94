"""Initiative, timing, and the outcomes that headlines are made from."""

from standoff.common.first_aid import FirstAid
from standoff.engine.rules.action import ANY_PHASE, Timing
from standoff.engine.rules.legality import out_of_turn
from standoff.engine.rules.turns import (
    Opening,
    Pass,
    RoundOpening,
    ambush_round,
    begin,
    next_round,
    placed,
    release_the_fallen,
)
from standoff.engine.saying.outcomes import FAILS, LETS_GO, MOVES, RELOADS, SUCCEEDS, Outcome

__all__ = [
    "ANY_PHASE",
    "FAILS",
    "LETS_GO",
    "MOVES",
    "RELOADS",
    "SUCCEEDS",
    "FirstAid",
    "Opening",
    "Outcome",
    "Pass",
    "RoundOpening",
    "Timing",
    "ambush_round",
    "begin",
    "next_round",
    "out_of_turn",
    "placed",
    "release_the_fallen",
]
