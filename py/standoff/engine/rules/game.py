"""All that the app knows of a game."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from standoff.engine.dice.table import Stake, Table
from standoff.engine.forms.form import Form
from standoff.engine.rules.action import Action, Offer
from standoff.engine.rules.reference import Rule
from standoff.engine.rules.tactics import Tactics
from standoff.engine.state.armory import Armory
from standoff.engine.state.card import Card, Fate
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight

F = TypeVar("F", bound=AnyFight)
C = TypeVar("C", bound=Combatant)


class Game(Struct, Generic[F, C], frozen=True, kw_only=True, eq=False):
    title: str
    blurb: str
    """One line for the first screen."""
    credit: str
    """Whose game it is."""
    reference: Sequence[Rule]
    """Every rule in our own words, in order of id."""

    # Data
    fight: type[F]
    """Its `house` field holds the house rules."""
    combatant: type[C]
    """It and the fight have the same tag, the game's key in saves and links."""
    actions: Sequence[type[Action[F]]]
    """Every action that can be played, and so saved half done."""
    sample: Callable[[], F]
    """A set-up that is ready to start."""
    templates: Callable[[], Sequence[C]]
    """The ready-made enemies."""

    # Forms
    settings: Callable[[F, Form], F]
    """Edits the house rules, which the library remembers."""
    sheet: Callable[[C, Form, Armory], C]
    """Edits what a character is."""
    condition: Callable[[C, Form], C]
    """Edits what a fight does to them."""
    before_round: Callable[[F, Form], F] = lambda fight, form: fight
    """Edits what is declared before a round is rolled."""

    # Play
    start: Action[F]
    """Leaves the set-up."""
    new_round: Action[F]
    """Played when everyone has had their turn."""
    offers: Callable[[F, C], Sequence[Offer[F, C]]]
    """The panels for what someone can do now, the likeliest first."""
    moves: Callable[[F, C], Iterable[Action[F]]]
    """What they might do on their turn, with no word from the referee. The match sifts them."""
    settle: Callable[[F, Table], F]
    """All that follows unasked from an action or an edit, such as placing latecomers."""
    for_editing: Callable[[F, C], C] = lambda fight, me: me
    """Someone with the values that they share with others, as their editor should show them."""
    edited: Callable[[F, C, C], F] = lambda fight, old, new: fight.put(new)
    """Puts an edited combatant in, with whatever must follow the edit."""
    tactics: Tactics[F, C]
    """How people play themselves."""

    # Show
    card: Callable[[F, C], Card]
    """What the board shows of someone."""
    bonds: Mapping[str, tuple[str, str]]
    """Each kind of bond that cards show, worded for its two ends."""
    range_words: Callable[[F, int], str] = lambda fight, feet: ""
    """What the game calls so many feet."""
    felt: Collection[str] = ()
    """The kinds of bond that someone feels even from a person whom they cannot see."""
    open_fields: Callable[[F], Iterable[str]] = lambda fight: ()
    """The game's own fields of an enemy that players may know. All others are secret."""
    open_rolls: Collection[str] = ()
    """The rules whose public rolls owe nothing to a secret, so that an enemy's may be shown."""
    once_public: tuple[str, ...] = ()
    """How the lines begin that older logs mark as public, though they give a secret away."""
    outlook: Callable[[F, C], Sequence[Stake[F]]]
    """The rolls that hang over someone."""
    rehearsal: Callable[[], Sequence[Stake[F]]] = tuple
    """Costly odds to work out once at an idle moment, beyond those of ordinary play."""

    # Afterwards
    fate: Callable[[F, C], Fate]
    """How someone comes out of the fight, as things stand."""
    care: Callable[[F], Sequence[tuple[str, Action[F]]]]
    """The aftermath's buttons. An action with no actor is for everyone."""
    between_fights: Callable[[C], C]
    """Back on their feet unless dying or dead, and with every wound among their hurts."""
    healed: Callable[[C], C]
    """With no wounds but the lasting ones, and every gun loaded."""

    @property
    def key(self) -> str:
        return str(self.fight.__struct_config__.tag)


AnyGame = Game[Any, Any]
