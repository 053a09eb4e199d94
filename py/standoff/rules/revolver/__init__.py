"""Revolver."""

from standoff.engine.ruleset import RuleSet
from standoff.rules.revolver import aftermath, cards, cast, panels, sheet
from standoff.rules.revolver.actions import Other
from standoff.rules.revolver.attack import Attack, Spell
from standoff.rules.revolver.checks import MakeCheck
from standoff.rules.revolver.hiding import Hide
from standoff.rules.revolver.holds import Escape, Grapple, LetGo, Shove
from standoff.rules.revolver.initiative import NewRound, Start, settle
from standoff.rules.revolver.movement import Move, Run, Stay
from standoff.rules.revolver.moves import moves
from standoff.rules.revolver.reference import CREDIT, REFERENCE
from standoff.rules.revolver.state import Combat, Figure, range_words
from standoff.rules.revolver.tactics import TACTICS

RULES = RuleSet[Combat, Figure](
    title="Revolver",
    blurb="Attacks always hit. Wear down their Grit, or stake it all on a Gambit.",
    credit=CREDIT,
    reference=REFERENCE,
    fight=Combat,
    combatant=Figure,
    actions=(
        *(Start, NewRound, Attack, Spell, Other, MakeCheck, Grapple, Escape, Shove, LetGo),
        *(Move, Run, Stay, Hide, aftermath.Tend, aftermath.Outcome, aftermath.Rest),
    ),
    sample=cast.sample,
    templates=cast.templates,
    settings=sheet.settings,
    sheet=sheet.sheet,
    condition=sheet.condition,
    edited=sheet.edited,
    start=Start(),
    new_round=NewRound(),
    offers=panels.offers,
    moves=moves,
    settle=settle,
    tactics=TACTICS,
    card=cards.card,
    bonds=cards.BONDS,
    range_words=range_words,
    open_fields=cards.open_fields,
    open_rolls=cards.OPEN_ROLLS,
    outlook=cards.outlook,
    rehearsal=cast.rehearsal,
    fate=aftermath.fate,
    care=aftermath.care,
    between_fights=aftermath.between_fights,
    healed=aftermath.healed,
)
