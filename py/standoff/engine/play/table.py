"""The table of real play: the app's dice, people's answers, and a log."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TypeVar

from msgspec.structs import replace

from standoff.engine.dice.readings import Ace, Sum, weights
from standoff.engine.dice.rolls import Roll
from standoff.engine.dice.table import Decision, Table
from standoff.engine.forms.form import Form
from standoff.engine.play.events import Event, Throw
from standoff.engine.play.questions import Answer, Prompt, Question, Unanswered, possible
from standoff.engine.saying.card import Die
from standoff.engine.saying.outcomes import Outcome
from standoff.engine.saying.phrases import Phrase, Said, people_in, phrase, worded
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.terms import total
from standoff.engine.words import percent

T = TypeVar("T")
RAREST = 10**9

Thrower = Callable[[int], int]
"""Throws one die with this many sides."""


__all__ = ["Answer", "PlayTable", "Prompt", "Thrower", "Unanswered"]


class PlayTable(Table):
    """Replays the answers and dice so far, and stops at the first question that has none."""

    watched = True
    beat = 0
    """It chooses among the ways to say a thing, and owes nothing to a secret."""
    closing = False
    """The fight is ending, so the app throws what dice are left and takes every default."""

    def __init__(
        self,
        thrower: Thrower,
        answers: tuple[Answer, ...] = (),
        dice: tuple[Answer, ...] = (),
        called: bool = False,
    ) -> None:
        super().__init__()
        self.events: list[Event] = []
        self.answers: list[Answer] = []
        """The answers that still fit their questions."""
        self.dice = list(dice)
        """All that the app has thrown for this action. None is dropped, so none is rerolled."""
        self._thrower = thrower
        self._given = answers
        self._unused = list(dice)
        self._called = called

    @property
    def spare(self) -> tuple[Answer, ...]:
        """The dice that were lying, and that no roll has taken up."""
        return tuple(self._unused)

    @property
    def used(self) -> tuple[Answer, ...]:
        spare = {id(it) for it in self._unused}
        return tuple(it for it in self.dice if id(it) not in spare)

    def roll(self, roll: Roll[T]) -> T:
        roll.check_size()
        faces, result = tuple[int, ...](), None
        question, given = f"{roll.key()}{roll.reading.terms()}", self._next_given()
        theirs = roll.lying or self._called or (roll.by is not None and roll.by.real_dice)
        # A roll that was answered stands, even if its owner has since handed over their dice.
        if (theirs and not self.closing) or (given is not None and given.is_to(question)):
            answer = self._answer(question, roll, None if self._called else roll.asked_of())
            faces, result = answer.faces, answer.value_for(roll) if answer.read_out else None
        real = bool(faces) or result is not None
        if result is None:
            faces = faces or self._throw(roll.key(), roll.sides)
            result = roll.reading.read(faces)
        self._log(roll, faces, result, real)
        self.rolled[roll.cue] = result
        return result

    def decide(self, decision: Decision[T]) -> T:
        given = self._next_given()
        if self.closing and not (given and given.is_to(decision.key())):
            return decision.default
        if self.unattended and not decision.bears_on_a_player():
            return decision.default
        answer = self._answer(decision.key(), decision, decision.owner)
        return decision.ask(Form(answer.draft))

    def _one_way(self, text: Said) -> str:
        if isinstance(text, str):
            return text
        laid = (face for it in self.events if it.throw and it.throw.laid for face in it.throw.faces)
        return text[(self.beat + sum(laid)) % len(text)]

    def tell(self, rule: str, text: Said, *parts: object, outcome: Outcome | None = None) -> None:
        self._say(rule, phrase(self._one_way(text), parts), public=True, outcome=outcome)

    def narrate(self, rule: str, text: Said, *parts: object) -> None:
        self.tell(rule, text, *parts)
        self.events[-1] = replace(self.events[-1], narrated=True)

    def confide(
        self,
        keeper: Combatant | None,
        rule: str,
        text: Said,
        *parts: object,
        outcome: Outcome | None = None,
    ) -> None:
        public = keeper is not None and keeper.pc
        self._say(rule, phrase(self._one_way(text), parts), public=public, outcome=outcome)

    def lay(self, rule: str, dice: Sequence[Die], result: str, text: str, *parts: object) -> None:
        sides, faces = tuple(die.sides for die in dice), tuple(die.face for die in dice)
        self._say(
            rule,
            phrase(text, parts),
            public=True,
            throw=Throw(sides, result, faces, title=text.replace("{}", "").strip(), laid=True),
        )

    def _next_given(self) -> Answer | None:
        at = len(self.answers)
        return self._given[at] if at < len(self._given) else None

    def _answer(self, key: str, question: Question, owner: Combatant | None) -> Answer:
        answer = self._next_given()
        if answer is None or not answer.is_to(key) or not answer.fits(question):
            raise Unanswered(Prompt(key, question, tuple(self.events), owner.id if owner else 0))
        self.answers.append(replace(answer, key=key))
        return answer

    def _throw(self, key: str, sides: tuple[int, ...]) -> tuple[int, ...]:
        for thrown in self._unused:
            if thrown.is_to(key) and possible(thrown.faces, sides):
                self._unused = [it for it in self._unused if it is not thrown]
                return thrown.faces
        self.dice.append(Answer(key, tuple(self._thrower(size) for size in sides)))
        return self.dice[-1].faces

    def _say(
        self,
        rule: str,
        words: Phrase,
        *,
        public: bool,
        throw: Throw | None = None,
        outcome: Outcome | None = None,
    ) -> None:
        about = people_in(words)
        if outcome and outcome.whom and outcome.whom not in about:
            about = (*about, outcome.whom)
        event = Event("", rule, throw, public, about, words=words, outcome=outcome)
        self.events.append(event if about else event.named({}))

    def _log(self, roll: Roll[T], faces: tuple[int, ...], result: T, real: bool) -> None:
        reading, chance, one_in = roll.reading, "", 0
        words = reading.explain(faces) if faces else reading.word(result)
        if isinstance(result, bool | str):
            ways = weights(reading, roll.sides)
            chance = percent(Fraction(ways.get(result, 0), sum(ways.values())))
            one_in = min(round(sum(ways.values()) / ways.get(result, 1)), RAREST)
        elif roll.modifiers and isinstance(result, int) and isinstance(reading, Sum | Ace):
            words = f"{result + total(roll.modifiers)}" + ("" if faces else f" (rolled {result})")
        marked = tuple(reading.marked(faces)) if faces else ()
        throw = Throw(
            () if roll.lying else roll.sides,  # nobody knows which of a pool are left
            words,
            faces,
            marked=marked,
            pool=tuple(roll.pool),
            modifiers=tuple(roll.modifiers),
            real=real,
            chance=chance,
            one_in=one_in,
            title=worded(phrase(roll.cue.title, roll.about), {}),
        )
        self._say(roll.rule, roll.title(), public=roll.shown, throw=throw)
