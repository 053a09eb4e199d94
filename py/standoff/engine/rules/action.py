"""Actions: what can be done, and how it is offered."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from standoff.engine.dice.table import Stake, Table
from standoff.engine.forms.form import Form
from standoff.engine.rules.stakes import plain_stakes
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Data, refound
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.turns import Phase

F = TypeVar("F", bound=AnyFight)
C = TypeVar("C", bound=Combatant)

Timing = Literal["turn", "in turn", "free"]

MOVE = "move"
"""The slug of the offer that a tap on a place opens."""


def numbers_in(field: int | tuple[int, ...] | None) -> tuple[int, ...]:
    if isinstance(field, tuple):
        return field
    return () if field is None else (field,)


ANY_PHASE: tuple[Phase, ...] = ("setup", "fight", "aftermath")


class Action(Data, Generic[F], frozen=True, kw_only=True, tag=True, tag_field="action"):
    """Plain data, so that it can be saved half done. Its class's name is part of the format."""

    timing: ClassVar[Timing] = "turn"
    """It takes the actor's turn, is one of several things done in it, or is outside the turns."""
    prepares: ClassVar[bool] = False
    """It only makes another action possible, so the panel stays as it was."""
    indirect: ClassVar[bool] = False
    """It reaches those who keep down, as a blast or suppression does."""
    phases: ClassVar[tuple[Phase, ...]] = ("fight",)
    """When it can be done."""
    personal: ClassVar[bool] = True
    """It has an actor. One that has none is the referee's."""
    naming: ClassVar[tuple[str, ...]] = ()
    """Fields that hold the ids of other people."""
    may_name: ClassVar[tuple[str, ...]] = ()
    """Those that may be 0, or hold more than ids. `named` must then be written to suit."""
    placing: ClassVar[tuple[str, ...]] = ()
    """Fields that hold the id of a place, or 0."""
    rows: ClassVar[Mapping[str, tuple[str, str]]] = {}
    """Fields that hold positions in someone's list: {"gun": ("actor", "guns")}."""

    actor: int = 0

    @classmethod
    def title(cls) -> str:
        """Its class's name, in words."""
        return re.sub("(?<=[a-z])(?=[A-Z])", " ", cls.__name__).capitalize()

    def label(self, fight: F) -> str:
        """What the log and Undo call it."""
        whom = [fight[who].name for who in self.named()]
        where = [fight.scene[at].name for it in self.placing if (at := getattr(self, it))]
        what = ", ".join([self.title(), *whom, *where])
        return f"{fight[self.actor].name}: {what}" if self.actor else what

    def described(self, fight: F) -> str:
        """Its label, with whatever tells it from the other moves that have the same."""
        return self.label(fight)

    def resolve(self, fight: F, table: Table) -> F:
        """The rule. It must also cope with being forced past its objection."""
        raise NotImplementedError

    def named(self) -> tuple[int, ...]:
        """Everyone in it but the actor."""
        return tuple(who for field in self.naming for who in numbers_in(getattr(self, field)))

    def attacks(self, fight: F) -> bool:
        """It brings its actor into sight (S10), and starts the clocks that wait for an attack."""
        if self.timing == "free" or not (named := self.named()):
            return False
        friends = fight.friends_of(fight[self.actor].side)
        return any(fight[who].side not in friends and fight[who].standing for who in named)

    def finishes_a_turn(self, fight: F) -> bool:
        """It comes out of what its actor has left of a turn that has passed on."""
        return False

    def renumbered(self, ids: Mapping[int, int]) -> Self:
        """About the same people, by other ids. Raises KeyError for one who has none."""

        def mapped(field: Any) -> Any:
            if isinstance(field, tuple):
                return tuple(map(mapped, field))
            return ids[field] if isinstance(field, int) and field else field

        fields = ("actor", *self.naming, *self.may_name)
        return replace(self, **{field: mapped(getattr(self, field)) for field in fields})

    def in_truth(self, fight: F) -> Self:
        """A player's action, with what follows from things that they could not know."""
        return self

    def flaw(self, fight: F) -> str:
        """Why it makes no sense, beyond naming people and rows that are not there."""
        return ""

    def oversteps(self, fight: F) -> bool:
        """It makes a choice that belongs to the referee or to a defender."""
        return False

    def objection(self, fight: F) -> str:
        """Why the rules forbid it, if they do."""
        return ""

    def followed(self, before: F, after: F) -> Self | None:
        """With the same guns and dice where an edit has left them. None if one is gone."""
        moved: dict[str, Any] = {}
        for field, (whose, rows) in self.rows.items():
            who, value = getattr(self, whose), getattr(self, field)
            old, new = getattr(before[who], rows), getattr(after[who], rows)
            found = tuple(refound(at, old, new) for at in numbers_in(value))
            if None in found:
                return None
            if found:
                moved[field] = found if isinstance(value, tuple) else found[0]
        return replace(self, **moved)

    def stakes(self, fight: F) -> Sequence[Stake[F]]:
        """What its odds are about. Unless it says, that is how it leaves each person in it."""
        people = [fight[who] for who in (*self.named(), self.actor) if who]
        return plain_stakes(people, partial(self.resolve, fight))


class Offer(Struct, Generic[F, C], frozen=True):
    """A tab of the action panel."""

    slug: str
    title: str
    rule: str
    panel: Callable[[F, C, Form], Action[F] | None]
    """Lays out the panel and gives the action, or None while the form wants more."""
    also: tuple[str, ...] = ()
    """The other rules behind its controls and its result."""
    handy: bool = False
    """The scene offers it just now, so it is never folded away."""
