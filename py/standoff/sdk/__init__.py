"""The names that every game needs. docs/games.md shows how they are used.

The modules beside this one are for a game that wants more than the defaults.
"""

from standoff.engine.dice.cues import Cue
from standoff.engine.dice.readings import SUM, AtLeast, AtOrUnder
from standoff.engine.dice.rolls import Roll
from standoff.engine.dice.table import Table
from standoff.engine.rules.action import Action
from standoff.engine.rules.aftermath import Aftermath
from standoff.engine.rules.game import Game, Secrets
from standoff.engine.rules.legality import at_oneself, no_target
from standoff.engine.saying.card import Fate
from standoff.engine.saying.outcomes import DEAD, DOWN, Ending
from standoff.engine.saying.reference import rule
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Count, Data, Name, Refusal, Row
from standoff.engine.state.fight import Fight
from standoff.engine.state.lineup import lineup
from standoff.engine.state.terms import Term, total

__all__ = [
    "DEAD",
    "DOWN",
    "SUM",
    "Action",
    "Aftermath",
    "AtLeast",
    "AtOrUnder",
    "Combatant",
    "Count",
    "Cue",
    "Data",
    "Ending",
    "Fate",
    "Fight",
    "Game",
    "Name",
    "Refusal",
    "Roll",
    "Row",
    "Secrets",
    "Table",
    "Term",
    "at_oneself",
    "lineup",
    "no_target",
    "rule",
    "total",
]
