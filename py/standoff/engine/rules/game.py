"""All that the app knows of a game. Only its title and its rules must be given."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from standoff.engine.dice.table import Table
from standoff.engine.house.pack import Pack
from standoff.engine.rules.action import Action, Offer
from standoff.engine.rules.aftermath import Aftermath
from standoff.engine.rules.campaign import Campaign, Encounter
from standoff.engine.rules.customs import Customs
from standoff.engine.rules.deeds.deed import Deed
from standoff.engine.rules.deeds.effort import EFFORTS
from standoff.engine.rules.deeds.offers import (
    DEEDS,
    deed_offers,
    deeds_open_to,
    opening_of,
    standoff_offers,
)
from standoff.engine.rules.screens import Filled, Screens, from_the_rules, plain_offers
from standoff.engine.rules.tactics import Tactics, plain_going, plain_intents
from standoff.engine.rules.turns import Opening, RoundOpening, latecomers_go_last
from standoff.engine.saying.reference import Rule
from standoff.engine.state.armory import Blade, Explosive, Gun
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import lineup

F = TypeVar("F", bound=AnyFight)
C = TypeVar("C", bound=Combatant)


class Secrets(Struct, Generic[F], frozen=True, kw_only=True):
    """All of an enemy is secret, but for what is opened here."""

    open_fields: Callable[[F], Iterable[str]] = lambda fight: ()
    """The game's own fields of an enemy that players may know."""
    open_rolls: Collection[str] = ()
    """The rules whose public rolls owe nothing to a secret, so that an enemy's may be shown."""
    felt: Collection[str] = ()
    """The kinds of bond that someone feels even from a person whom they cannot see."""
    once_public: tuple[str, ...] = ()
    """How the lines begin that older logs mark as public, though they give a secret away."""


class Game(Struct, Generic[F, C], frozen=True, kw_only=True, eq=False):
    title: str
    blurb: str = ""
    credit: str = ""
    reference: Sequence[Rule] = ()
    """Every rule in words, in order of id. Braces quote the house rules' numbers."""

    fight: type[F]
    combatant: type[C]
    """It and the fight have the same tag, the game's key in saves and links."""
    actions: Sequence[type[Action[F]]]
    """Every action that can be played, and so saved half done."""
    moves: Callable[[F, C], Iterable[Action[F]]]
    """What they might do on their turn, the likeliest first. The match sifts them."""
    start: Opening[F] = Opening()
    settle: Callable[[F, Table], F] = latecomers_go_last
    """All that follows unasked from an action or an edit."""

    templates: Callable[[], Sequence[C]] = from_the_rules
    sample: Callable[[], F] = from_the_rules
    encounters: Callable[[], Sequence[Encounter]] = tuple
    packs: Callable[[], Sequence[Pack]] = tuple
    """Those that come with it, each for an era."""
    armed: Callable[[C, Gun | Blade | Explosive], C | None] = lambda me, weapon: None
    """With one of the armory's weapons too, or None if the game has no use for it."""
    stats: Callable[[Mapping[str, Any]], Mapping[str, Any]] = dict
    """A sheet's fields, from what a script calls them."""

    screens: Screens[F, C] = Screens()
    secrets: Secrets[F] = Secrets()
    aftermath: Aftermath[F, C] = Aftermath()
    customs: Customs[F, C] = Customs()
    tactics: Tactics[F, C] = Tactics()
    campaign: Callable[[], Campaign[C]] = Campaign
    """A function, so that it can be imported when it is first wanted."""

    def __post_init__(self) -> None:
        _check(self)
        _fill_in(self)

    @property
    def key(self) -> str:
        return str(self.fight.__struct_config__.tag)

    @property
    def new_round(self) -> RoundOpening[F]:
        return self.start.new_round()

    @property
    def every_action(self) -> list[type[Action[F]]]:
        return [type(self.start), type(self.new_round), *DEEDS, *self.actions]

    def every_move(self, fight: F, me: C) -> list[Action[F]]:
        return [*self.moves(fight, me), *deeds_open_to(fight, me)]

    def opening(self, fight: F, action: Action[F]) -> Filled:
        return (
            opening_of(action) if isinstance(action, Deed) else self.screens.opening(fight, action)
        )

    def every_offer(self, fight: F, me: C) -> list[Offer[F, C]]:
        return [
            *standoff_offers(fight, me),
            *self.screens.offers(fight, me),
            *deed_offers(fight, me),
        ]


AnyGame = Game[Any, Any]


def _check(game: AnyGame) -> None:
    tags = game.fight.__struct_config__.tag, game.combatant.__struct_config__.tag
    if tags[0] != tags[1]:
        raise ValueError(f"Its fight and its combatant need the same tag, not {tags}.")
    try:
        game.fight(), game.combatant(name="Anyone")
    except TypeError as error:
        raise ValueError(
            f"Each field of its fight and combatant needs a default: {error}."
        ) from None


def _two_against_two(game: AnyGame) -> AnyFight:
    pcs = (game.combatant(name=it, role="pc", side="Posse") for it in ("Ada", "Ben"))
    fight: AnyFight = game.fight(name="Sample fight")
    return lineup(fight, *((pc, 1) for pc in pcs), (game.templates()[0], 2))


def _fill_in(game: AnyGame) -> None:
    EFFORTS[game.fight] = game.customs.effort
    if game.templates is from_the_rules:
        force_setattr(game, "templates", lambda: [game.combatant(name="Bandit")])
    if game.sample is from_the_rules:
        force_setattr(game, "sample", partial(_two_against_two, game))
    if game.screens.offers is from_the_rules:
        offers = partial(plain_offers, game.moves)
        force_setattr(game, "screens", replace(game.screens, offers=offers))
    if game.tactics.going is from_the_rules:
        going = partial(plain_going, game.moves)
        force_setattr(game, "tactics", replace(game.tactics, going=going))
    if game.tactics.intents is from_the_rules:
        intents = partial(plain_intents, game.moves)
        force_setattr(game, "tactics", replace(game.tactics, intents=intents))
