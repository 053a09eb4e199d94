"""A Life of Violence."""

from standoff.rulebooks.violence.customs.effort import EFFORT
from standoff.rulebooks.violence.customs.yardsticks import yardsticks
from standoff.rulebooks.violence.moves import moves
from standoff.rulebooks.violence.rules import tending
from standoff.rulebooks.violence.rules.blast import Blast, Bomb
from standoff.rulebooks.violence.rules.edges import EDGED
from standoff.rulebooks.violence.rules.initiative import Start, settle
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.melee.holds import Choke, PullOff, Release
from standoff.rulebooks.violence.rules.morale import Fold, Morale
from standoff.rulebooks.violence.rules.reloading import Reload
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.sightline import range_words
from standoff.rulebooks.violence.rules.skills import Move, SkillRoll
from standoff.rulebooks.violence.rules.state import Gunfight, Gunhand
from standoff.rulebooks.violence.rules.suppression import Suppress
from standoff.rulebooks.violence.screens import cards, panels, sheet
from standoff.rulebooks.violence.screens.reference import CREDIT, REFERENCE
from standoff.rulebooks.violence.screens.rehearsal import rehearsal
from standoff.rulebooks.violence.tactics.choosing import TACTICS
from standoff.sdk import Aftermath, Game, Secrets
from standoff.sdk.campaign import Campaign
from standoff.sdk.house import Customs
from standoff.sdk.packs import Book, shipped
from standoff.sdk.screens import Screens


def _campaign() -> Campaign[Gunhand]:
    from standoff.rulebooks.violence.campaign import CAMPAIGN

    return CAMPAIGN


BOOK = Book(__name__, "book.toml", lambda: GAME)
GAME: Game[Gunfight, Gunhand] = Game(
    title="A Life of Violence",
    blurb="Handfuls of d6. A match hits, and a second match puts them Down.",
    credit=CREDIT,
    reference=REFERENCE,
    fight=Gunfight,
    combatant=Gunhand,
    actions=(
        *(Shoot, Reload, Suppress, Blast, Bomb, Charge, Melee),
        *(Choke, Release, PullOff, Morale, Fold, SkillRoll, Move, tending.Tend, tending.Outcome),
    ),
    sample=BOOK.sample,
    templates=BOOK.templates,
    encounters=BOOK.encounters,
    packs=lambda: [shipped(__name__, "today.toml")],
    start=Start(),
    moves=moves,
    settle=settle,
    tactics=TACTICS,
    armed=sheet.armed,
    screens=Screens(
        settings=sheet.settings,
        sheet=sheet.sheet,
        condition=sheet.condition,
        for_editing=sheet.for_editing,
        edited=sheet.edited,
        before_round=sheet.before_round,
        offers=panels.offers,
        card=cards.card,
        bonds=cards.BONDS,
        range_words=range_words,
        metric=True,
        outlook=cards.outlook,
        rehearsal=lambda: rehearsal(BOOK.sample()),
        opening=panels.opening,
    ),
    secrets=Secrets(
        felt=cards.FELT,
        open_fields=cards.open_fields,
        open_rolls=cards.OPEN_ROLLS,
        once_public=cards.ONCE_PUBLIC,
    ),
    aftermath=Aftermath(
        fate=tending.fate,
        care=tending.Outcome.buttons,
        between_fights=tending.between_fights,
        healed=tending.healed,
    ),
    customs=Customs(edged=EDGED, effort=EFFORT, yardsticks=yardsticks),
    campaign=_campaign,
)
