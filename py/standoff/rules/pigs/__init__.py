"""Pigs in the Graveyard."""

from standoff.engine.ruleset import RuleSet
from standoff.rules.pigs import aftermath, cards, cast, panels, sheet
from standoff.rules.pigs.fleeing import Flee
from standoff.rules.pigs.initiative import NewRound, Start, edited, settle
from standoff.rules.pigs.moves import moves
from standoff.rules.pigs.raising import Raise, Reload, TakeAim
from standoff.rules.pigs.reference import CREDIT, REFERENCE
from standoff.rules.pigs.state import Desperado, Firefight
from standoff.rules.pigs.suppression import BreakOut, Move, Suppress
from standoff.rules.pigs.tactics import TACTICS
from standoff.rules.pigs.testing import Test

RULES = RuleSet[Firefight, Desperado](
    title="Pigs in the Graveyard",
    blurb="A pool of dice each round. Raise with two, and they must Call or be shot.",
    credit=CREDIT,
    reference=REFERENCE,
    fight=Firefight,
    combatant=Desperado,
    actions=(
        *(Start, NewRound, Raise, TakeAim, Reload, Suppress, BreakOut, Move, Test),
        *(Flee, aftermath.DamageRoll, aftermath.Treat),
    ),
    sample=cast.sample,
    templates=cast.templates,
    settings=sheet.settings,
    sheet=sheet.sheet,
    condition=sheet.condition,
    before_round=sheet.before_round,
    start=Start(),
    new_round=NewRound(),
    offers=panels.offers,
    moves=moves,
    settle=settle,
    edited=edited,
    tactics=TACTICS,
    card=cards.card,
    bonds=cards.BONDS,
    felt=cards.FELT,
    open_fields=cards.open_fields,
    open_rolls=cards.OPEN_ROLLS,
    outlook=cards.outlook,
    fate=aftermath.fate,
    care=aftermath.care,
    between_fights=aftermath.between_fights,
    healed=aftermath.healed,
)
