"""Revolver."""

from standoff.rulebooks.revolver.customs import CUSTOMS
from standoff.rulebooks.revolver.moves import moves
from standoff.rulebooks.revolver.rules import aftermath
from standoff.rulebooks.revolver.rules.actions import Other
from standoff.rulebooks.revolver.rules.attack import Attack, Spell
from standoff.rulebooks.revolver.rules.checks import MakeCheck
from standoff.rulebooks.revolver.rules.hiding import Hide
from standoff.rulebooks.revolver.rules.holds import Escape, Grapple, LetGo, Shove
from standoff.rulebooks.revolver.rules.initiative import Start, settle
from standoff.rulebooks.revolver.rules.movement import Move, Run, Stay
from standoff.rulebooks.revolver.rules.state import Combat, Figure, range_words
from standoff.rulebooks.revolver.screens import cards, panels, sheet
from standoff.rulebooks.revolver.screens.reference import CREDIT, REFERENCE
from standoff.rulebooks.revolver.screens.rehearsal import rehearsal
from standoff.rulebooks.revolver.tactics import TACTICS
from standoff.sdk import Aftermath, Game, Secrets
from standoff.sdk.campaign import Campaign
from standoff.sdk.packs import Book, shipped
from standoff.sdk.screens import Screens


def _campaign() -> Campaign[Figure]:
    from standoff.rulebooks.revolver.campaign import CAMPAIGN

    return CAMPAIGN


BOOK = Book(__name__, "book.toml", lambda: GAME)
GAME: Game[Combat, Figure] = Game(
    title="Revolver",
    blurb="Attacks always hit. Wear down their Grit, or stake it all on a Gambit.",
    credit=CREDIT,
    reference=REFERENCE,
    fight=Combat,
    combatant=Figure,
    actions=(
        *(Attack, Spell, Other, MakeCheck, Grapple, Escape, Shove, LetGo),
        *(Move, Run, Stay, Hide, aftermath.Tend, aftermath.Outcome, aftermath.Rest),
    ),
    sample=BOOK.sample,
    templates=BOOK.templates,
    encounters=BOOK.encounters,
    packs=lambda: [shipped(__name__, "today.toml")],
    start=Start(),
    moves=moves,
    settle=settle,
    tactics=TACTICS,
    customs=CUSTOMS,
    armed=sheet.armed,
    screens=Screens(
        settings=sheet.settings,
        sheet=sheet.sheet,
        condition=sheet.condition,
        edited=sheet.edited,
        offers=panels.offers,
        card=cards.card,
        bonds=cards.BONDS,
        range_words=range_words,
        outlook=cards.outlook,
        rehearsal=lambda: rehearsal(BOOK.sample()),
        opening=panels.opening,
    ),
    secrets=Secrets(
        open_fields=cards.open_fields,
        open_rolls=cards.OPEN_ROLLS,
    ),
    aftermath=Aftermath(
        fate=aftermath.fate,
        care=aftermath.care,
        between_fights=aftermath.between_fights,
        healed=aftermath.healed,
    ),
    campaign=_campaign,
)
