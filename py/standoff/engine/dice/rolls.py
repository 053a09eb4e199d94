"""A rule's request for dice."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from standoff.engine.dice.cues import Cue
from standoff.engine.dice.readings import Reading
from standoff.engine.saying.phrases import Phrase, phrase
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import MOST_DICE, Refusal
from standoff.engine.state.terms import Term
from standoff.engine.words import notation

T = TypeVar("T")


class Roll(Struct, Generic[T]):
    cue: Cue[T]
    by: Combatant | None
    """Whose dice these are; nobody's are the app's."""
    sides: tuple[int, ...]
    reading: Reading[T]
    on: Combatant | None = None
    """Whom the roll is made against."""
    pool: Sequence[Term] = ()
    """How the number of dice came about."""
    modifiers: Sequence[Term] = ()
    """What is added to the dice, for the log."""
    public: bool = False
    """Players may see it, or an enemy's if it is among the game's `open_rolls`.

    Otherwise they do only when it is a PC's roll on no enemy.
    """
    secret: bool = False
    """Players never see it, since its being made would tell of someone unseen."""
    lying: bool = False
    """The dice already lie on the table, so only their owner can read them."""
    alike: Callable[[T], Hashable] | None = None
    """Results with the same value here end the same way, so odds follow only one of them."""
    about: Sequence[object] = ()
    """What fills the braces of the cue's title."""

    @property
    def rule(self) -> str:
        return self.cue.rule

    @property
    def shown(self) -> bool:
        named = [c for c in (self.by, self.on) if c is not None]
        among_pcs = bool(named) and all(c.pc for c in named)
        return (self.public or among_pcs) and not self.secret

    def asked_of(self) -> Combatant | None:
        """With real dice. The referee rolls what a player may not see, since its size tells."""
        return None if self.by and self.by.pc and not self.shown else self.by

    def title(self) -> Phrase:
        by = (self.by.id, ": ") if self.by else ()
        on = (" on ", self.on.id) if self.on and self.on is not self.by else ()
        return (*by, *phrase(self.cue.title, self.about), *on)

    def key(self) -> str:
        """What tells these dice from others: never a title or a name."""
        by, on = self.by.id if self.by else 0, self.on.id if self.on else 0
        return f"{self.rule} {by} {on} {notation(self.sides)} {self.cue.slug};"

    def check_size(self) -> None:
        if len(self.sides) > MOST_DICE:
            raise Refusal(f"That is {len(self.sides)} dice; a roll has at most {MOST_DICE}.")
