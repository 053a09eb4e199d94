"""More ways to read dice, decisions, and odds of one's own."""

from standoff.engine.dice.cues import Rolled
from standoff.engine.dice.readings import ACE, MATCH, Faces, Lot, Reading, Sum, weights
from standoff.engine.dice.table import Decision, Stake
from standoff.engine.rules.stakes import plain_stakes

__all__ = [
    "ACE",
    "MATCH",
    "Decision",
    "Faces",
    "Lot",
    "Reading",
    "Rolled",
    "Stake",
    "Sum",
    "plain_stakes",
    "weights",
]
