"""The table: where a rule gets its dice and decisions, and says what happened."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from standoff.engine.card import Die
from standoff.engine.dice import Roll
from standoff.engine.fight import Combatant
from standoff.engine.form import Form
from standoff.engine.readings import AtOrUnder
from standoff.engine.stake import Stake

T = TypeVar("T")


class Ongoing(Protocol):
    @property
    def done(self) -> bool: ...


S = TypeVar("S", bound=Ongoing)


class Decision(Struct, Generic[T]):
    rule: str
    title: str
    """It also tells this question from others, so it holds whatever the answer depends on."""
    default: T
    """What odds and forecasts assume."""
    ask: Callable[[Form], T]
    stakes: Callable[[T], Sequence[Stake[Any]]] | None = None
    """What hangs on an answer, where dice are still to come."""


class Table:
    """A table with no people at it: it takes every default and keeps no log."""

    watched = False
    """People follow the play, so rolls and words that only add colour are worth making."""

    def __init__(self) -> None:
        self.rolled: dict[str, Any] = {}
        """The last result read under each rule, and whatever else a rule notes for its stakes."""

    def roll(self, roll: Roll[T]) -> T:
        raise NotImplementedError

    def decide(self, decision: Decision[T]) -> T:
        return decision.default

    def tell(self, rule: str, text: str, *parts: object) -> None:
        """Log something that anyone may know. The parts fill the braces of the text."""

    def confide(self, keeper: Combatant | None, rule: str, text: str, *parts: object) -> None:
        """Log something that players may know only if its keeper is a PC."""

    def lay(self, rule: str, dice: Sequence[Die], result: str, text: str, *parts: object) -> None:
        """Log dice that were rolled earlier and are now put forward for all to see."""

    def repeat(self, step: Callable[[S, "Table"], S], state: S) -> S:
        """Step until the state is done. Odds merge equal states, which keeps long runs cheap."""
        while not state.done:
            state = step(state, self)
        return state

    def choose(
        self,
        rule: str,
        title: str,
        options: Mapping[T, str],
        default: T,
        stakes: Callable[[T], Sequence[Stake[Any]]] | None = None,
    ) -> T:
        """A decision that takes one tap."""

        def ask(form: Form) -> T:
            return form.pick("choice", title, options, default, "buttons")

        return self.decide(Decision(rule, title, default, ask, stakes))

    def chance(self, rule: str, title: str, by: Combatant, in_six: int) -> bool:
        reading = AtOrUnder(in_six, yes="Yes", no="No")
        return self.roll(Roll(rule, title, by, (6,), reading, public=True))
