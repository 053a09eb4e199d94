"""Pigs in the Graveyard."""

from standoff.engine.rules.game import Game
from standoff.rulebooks.pigs import cast
from standoff.rulebooks.pigs.rules import aftermath
from standoff.rulebooks.pigs.rules.fleeing import Flee
from standoff.rulebooks.pigs.rules.initiative import NewRound, Start, edited, settle
from standoff.rulebooks.pigs.rules.moves import moves
from standoff.rulebooks.pigs.rules.raising import Raise, Reload, TakeAim
from standoff.rulebooks.pigs.rules.state import Desperado, Firefight
from standoff.rulebooks.pigs.rules.suppression import BreakOut, Move, Suppress
from standoff.rulebooks.pigs.rules.testing import Test
from standoff.rulebooks.pigs.screens import cards, panels, sheet
from standoff.rulebooks.pigs.screens.reference import CREDIT, REFERENCE
from standoff.rulebooks.pigs.tactics import TACTICS

GAME = Game[Firefight, Desperado](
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
