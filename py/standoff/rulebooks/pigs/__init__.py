"""Pigs in the Graveyard."""

from standoff.rulebooks.pigs.customs import CUSTOMS
from standoff.rulebooks.pigs.rules import aftermath
from standoff.rulebooks.pigs.rules.fleeing import Flee
from standoff.rulebooks.pigs.rules.initiative import Start, edited, settle
from standoff.rulebooks.pigs.rules.moves import moves
from standoff.rulebooks.pigs.rules.raising import Raise, Reload, TakeAim
from standoff.rulebooks.pigs.rules.state import Desperado, Firefight
from standoff.rulebooks.pigs.rules.suppression import BreakOut, Move, Suppress
from standoff.rulebooks.pigs.rules.testing import Test
from standoff.rulebooks.pigs.screens import cards, panels, sheet
from standoff.rulebooks.pigs.screens.reference import CREDIT, REFERENCE
from standoff.rulebooks.pigs.tactics import TACTICS
from standoff.sdk import Aftermath, Game, Secrets
from standoff.sdk.campaign import Campaign
from standoff.sdk.packs import Book, shipped
from standoff.sdk.screens import Screens


def _campaign() -> Campaign[Desperado]:
    from standoff.rulebooks.pigs.campaign import CAMPAIGN

    return CAMPAIGN


BOOK = Book(__name__, "book.toml", lambda: GAME)
GAME: Game[Firefight, Desperado] = Game(
    title="Pigs in the Graveyard",
    blurb="A pool of dice each round. Raise with two, and they must Call or be shot.",
    credit=CREDIT,
    reference=REFERENCE,
    fight=Firefight,
    combatant=Desperado,
    actions=(
        *(Raise, TakeAim, Reload, Suppress, BreakOut, Move, Test),
        *(Flee, aftermath.DamageRoll, aftermath.Treat),
    ),
    sample=BOOK.sample,
    templates=BOOK.templates,
    encounters=BOOK.encounters,
    packs=lambda: [shipped(__name__, "today.toml")],
    start=Start(),
    moves=moves,
    settle=settle,
    customs=CUSTOMS,
    tactics=TACTICS,
    armed=sheet.armed,
    stats=sheet.stats,
    screens=Screens(
        settings=sheet.settings,
        sheet=sheet.sheet,
        condition=sheet.condition,
        before_round=sheet.before_round,
        offers=panels.offers,
        edited=edited,
        card=cards.card,
        bonds=cards.BONDS,
        outlook=cards.outlook,
        opening=panels.opening,
    ),
    secrets=Secrets(
        felt=cards.FELT,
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
