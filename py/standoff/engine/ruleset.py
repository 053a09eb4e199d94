"""All that the app knows of a rule set."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from standoff.engine.action import Action, Offer
from standoff.engine.armory import Armory
from standoff.engine.card import Card, Fate
from standoff.engine.fight import AnyFight, Combatant
from standoff.engine.form import Form
from standoff.engine.reference import Rule
from standoff.engine.stake import Stake
from standoff.engine.table import Table
from standoff.engine.tactics import Tactics

F = TypeVar("F", bound=AnyFight)
C = TypeVar("C", bound=Combatant)


class RuleSet(Struct, Generic[F, C], frozen=True, kw_only=True, eq=False):
    title: str
    blurb: str
    credit: str
    reference: Sequence[Rule]

    # Data
    fight: type[F]
    combatant: type[C]
    """It and the fight have the same tag, the rule set's key in saves and links."""
    actions: Sequence[type[Action[F]]]
    sample: Callable[[], F]
    templates: Callable[[], Sequence[C]]

    # Forms
    settings: Callable[[F, Form], F]
    """Edits the fight's `house` field: the house rules, which the library remembers."""
    sheet: Callable[[C, Form, Armory], C]
    """What a character is."""
    condition: Callable[[C, Form], C]
    """What a fight does to them."""
    before_round: Callable[[F, Form], F] = lambda fight, form: fight
    """What is declared before a round is rolled."""

    # Play
    start: Action[F]
    new_round: Action[F]
    offers: Callable[[F, C], Sequence[Offer[F, C]]]
    """What someone can do now, the likeliest first."""
    settle: Callable[[F, Table], F]
    """All that follows unasked from an action or an edit, such as placing latecomers."""
    edited: Callable[[F, C, C], F] = lambda fight, old, new: fight.put(new)
    """Puts an edited combatant in, with whatever must follow the edit."""
    tactics: Tactics[F, C]

    # Show
    card: Callable[[F, C], Card]
    bonds: Mapping[str, tuple[str, str]]
    """Each kind of bond that cards show, worded for its two ends."""
    outlook: Callable[[F, C], Sequence[Stake[F]]]
    """The rolls that hang over someone."""
    rehearsal: Callable[[], Sequence[Stake[F]]] = tuple
    """Costly odds to work out once at an idle moment, beyond those of ordinary play."""

    # Afterwards
    fate: Callable[[F, C], Fate]
    care: Callable[[F], Sequence[tuple[str, Action[F]]]]
    """The aftermath's buttons. An action with no actor is for everyone."""
    between_fights: Callable[[C], C]
    """Without what lasts only for a fight."""
    carried: Sequence[str]
    """The fields that the aftermath writes back to the roster."""
    healed: Callable[[C], C]

    @property
    def key(self) -> str:
        return str(self.fight.__struct_config__.tag)


AnyRules = RuleSet[Any, Any]
