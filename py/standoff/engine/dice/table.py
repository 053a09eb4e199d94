"""The table: where a rule gets its dice and decisions, and says what happened."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from standoff.engine.dice.cues import Cue, Rolled
from standoff.engine.dice.readings import AtOrUnder
from standoff.engine.dice.rolls import Roll
from standoff.engine.forms.form import Form
from standoff.engine.saying.card import Die
from standoff.engine.saying.outcomes import Outcome
from standoff.engine.saying.phrases import Phrase, Said, phrase
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight

T = TypeVar("T")


class Decision(Struct, Generic[T]):
    cue: Cue[T]
    owner: Combatant | None
    """Whose choice it is; nobody's is the referee's."""
    default: T
    """What odds and forecasts assume."""
    ask: Callable[[Form], T]
    stakes: Callable[[T], Sequence["Stake[Any]"]] | None = None
    """What hangs on an answer, where dice are still to come."""
    about: Sequence[object] = ()
    """What fills the braces of the title. An answer stands only while its people and numbers do."""

    @property
    def rule(self) -> str:
        return self.cue.rule

    def bears_on_a_player(self) -> bool:
        """It is a player's choice, or the referee's about a player's character."""
        people = [self.owner] if self.owner else self.about
        return any(isinstance(it, Combatant) and it.pc for it in people)

    def title(self) -> Phrase:
        return phrase(self.cue.title, self.about)

    def key(self) -> str:
        ids = (part.id if isinstance(part, Combatant) else part for part in self.about)
        return f"{self.rule} ? {self.cue.slug} {[part for part in ids if isinstance(part, int)]};"


class Table:
    """A table with no people at it: it takes every default and keeps no log."""

    watched = False
    """People follow the play, so rolls and words that only add colour are worth making."""
    unattended = False
    """The app is playing someone, and takes the default of whatever bears on no player."""

    def __init__(self) -> None:
        self.rolled = Rolled()

    def roll(self, roll: Roll[T]) -> T:
        raise NotImplementedError

    def decide(self, decision: Decision[T]) -> T:
        return decision.default

    def tell(self, rule: str, text: Said, *parts: object, outcome: Outcome | None = None) -> None:
        """Log something that anyone may know. The parts fill the braces of the text.

        With an outcome it is read aloud, unless that is `quiet`.
        """

    def narrate(self, rule: str, text: Said, *parts: object) -> None:
        """As `tell`, for a line that is read aloud though it has no outcome."""

    def confide(
        self,
        keeper: Combatant | None,
        rule: str,
        text: Said,
        *parts: object,
        outcome: Outcome | None = None,
    ) -> None:
        """Log something that players may know only if its keeper is a PC."""

    def lay(self, rule: str, dice: Sequence[Die], result: str, text: str, *parts: object) -> None:
        """Log dice that were rolled earlier and are now put forward for all to see."""

    def apart(self, play: Callable[["Table"], T]) -> T:
        """Play part of a rule. Odds merge its paths that give equal results."""
        return play(self)

    def repeat(self, step: Callable[[T, "Table"], T], state: T, times: int, by: Hashable) -> T:
        """Odds work out each step once. `by` must hold all that it goes by, but for its state."""
        for _ in range(times):
            state = step(state, self)
        return state

    def choose(
        self,
        cue: Cue[T],
        options: Mapping[T, str],
        default: T,
        *,
        about: Sequence[object],
        owner: Combatant | None = None,
        stakes: Callable[[T], Sequence["Stake[Any]"]] | None = None,
    ) -> T:
        """A decision that takes one tap."""

        def ask(form: Form) -> T:
            return form.pick("choice", "Choices", options, default, "buttons")

        return self.decide(Decision(cue, owner, default, ask, stakes, about))

    def chance(self, cue: Cue[bool], by: Combatant, in_six: int) -> bool:
        reading = AtOrUnder(in_six, yes="Yes", no="No")
        return self.roll(Roll(cue, by, (6,), reading, public=True))


F = TypeVar("F", bound=AnyFight)


class Stake(Struct, Generic[F]):
    """A question that odds can answer."""

    title: str
    outcomes: Sequence[str]
    """From the mildest to the gravest. With none given, it is shown only if it is uncertain."""
    play: Callable[[Table], F]
    """As much of the action as settles the question."""
    judge: Callable[[F, Rolled], str]
    """The outcome, from the fight afterwards and the rolls made; empty if it never came to it."""
    assumes: str = ""
    ahead: bool = False
    """It asks about a roll that comes only after the action, so `play` goes on past its end."""
