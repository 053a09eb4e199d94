"""Tactics of one's own, which give their real reasons."""

from standoff.engine.rules.ranking import Choice, Criterion, ranked, weighed
from standoff.engine.rules.tactics import Intent, Tactics, sees_any, steps_to, whim

__all__ = [
    "Choice",
    "Criterion",
    "Intent",
    "Tactics",
    "ranked",
    "sees_any",
    "steps_to",
    "weighed",
    "whim",
]
