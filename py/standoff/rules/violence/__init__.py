"""A Life of Violence."""

from standoff.engine.ruleset import RuleSet
from standoff.rules.violence import cards, cast, panels, sheet, tending
from standoff.rules.violence.blast import Blast, Bomb
from standoff.rules.violence.charge import Charge
from standoff.rules.violence.holds import Choke, PullOff, Release
from standoff.rules.violence.initiative import NewRound, Start, settle
from standoff.rules.violence.melee import Melee
from standoff.rules.violence.morale import Fold, Morale
from standoff.rules.violence.moves import moves
from standoff.rules.violence.reference import CREDIT, REFERENCE
from standoff.rules.violence.reloading import Reload
from standoff.rules.violence.shooting import Shoot
from standoff.rules.violence.sightline import range_words
from standoff.rules.violence.skills import Move, SkillRoll
from standoff.rules.violence.state import Gunfight, Gunhand
from standoff.rules.violence.suppression import Suppress
from standoff.rules.violence.tactics import TACTICS

RULES = RuleSet[Gunfight, Gunhand](
    title="A Life of Violence",
    blurb="Handfuls of d6. A match hits, and a second match puts them Down.",
    credit=CREDIT,
    reference=REFERENCE,
    fight=Gunfight,
    combatant=Gunhand,
    actions=(
        *(Start, NewRound, Shoot, Reload, Suppress, Blast, Bomb, Charge, Melee),
        *(Choke, Release, PullOff, Morale, Fold, SkillRoll, Move, tending.Tend, tending.Outcome),
    ),
    sample=cast.sample,
    templates=cast.templates,
    settings=sheet.settings,
    sheet=sheet.sheet,
    condition=sheet.condition,
    for_editing=sheet.for_editing,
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
    felt=cards.FELT,
    open_fields=cards.open_fields,
    open_rolls=cards.OPEN_ROLLS,
    once_public=cards.ONCE_PUBLIC,
    outlook=cards.outlook,
    rehearsal=cast.rehearsal,
    fate=tending.fate,
    care=tending.Outcome.buttons,
    between_fights=tending.between_fights,
    healed=tending.healed,
)
