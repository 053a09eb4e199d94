"""The table of real play: the app's dice, people's answers, and a log."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from msgspec import Struct

from standoff.engine.card import Die
from standoff.engine.data import Data, Face
from standoff.engine.dice import Roll, total
from standoff.engine.events import Event, Throw
from standoff.engine.fight import Combatant
from standoff.engine.form import Form
from standoff.engine.readings import Threshold, weights
from standoff.engine.table import Decision, Table
from standoff.engine.words import notation, percent

T = TypeVar("T")

Thrower = Callable[[int], int]
"""Throws one die with this many sides."""


class Answer(Data, frozen=True):
    """To a roll: faces, a result, or neither to let the app roll. To a decision: a draft."""

    key: str
    faces: tuple[Face, ...] = ()
    result: str = ""
    draft: dict[str, str] = {}


class Prompt(Struct, frozen=True):
    key: str
    question: Roll[Any] | Decision[Any]
    events: tuple[Event, ...]
    """What the action has brought so far."""


class Unanswered(Exception):
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


def roll_title(roll: Roll[Any]) -> str:
    by = f"{roll.by.name}: " if roll.by else ""
    return f"{by}{roll.title}" + (
        f" on {roll.on.name}" if roll.on and roll.on is not roll.by else ""
    )


class PlayTable(Table):
    """Replays the answers and dice so far, and stops at the first question that has none."""

    watched = True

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

    def roll(self, roll: Roll[T]) -> T:
        roll.check_size()
        key = f"{roll.rule} {roll.title} {roll.by and roll.by.id} {roll.on and roll.on.id}"
        key += f" {notation(roll.sides)}"
        reading, faces, real = roll.reading, tuple[int, ...](), False
        question, given = f"{key} {reading.asks()}", self._next_given()
        theirs = roll.lying or self._called or (roll.by is not None and roll.by.real_dice)
        # A roll that was answered stands, even if its owner has since handed over their dice.
        if theirs or (given is not None and given.key == question):
            answer = self._answer(question, roll, lambda answer: _fits(answer, roll))
            faces, real = answer.faces, bool(answer.faces or answer.result)
        if real and not faces:
            result = _spoken(roll)[answer.result]
        else:
            faces = faces or self._throw(key, roll.sides)
            result = reading.read(faces)
        self._log(roll, faces, result, real)
        self.rolled[roll.rule] = result
        return result

    def decide(self, decision: Decision[T]) -> T:
        def fits(answer: Answer) -> bool:
            decision.ask(form := Form(answer.draft))
            return form.ready

        answer = self._answer(f"{decision.rule} {decision.title}", decision, fits)
        return decision.ask(Form(answer.draft))

    def tell(self, rule: str, text: str, *parts: object) -> None:
        self._say(rule, text, parts, public=True)

    def confide(self, keeper: Combatant | None, rule: str, text: str, *parts: object) -> None:
        self._say(rule, text, parts, public=keeper is not None and keeper.pc)

    def lay(self, rule: str, dice: Sequence[Die], result: str, text: str, *parts: object) -> None:
        sides, faces = tuple(die.sides for die in dice), tuple(die.face for die in dice)
        self._say(rule, text, parts, True, Throw(sides, result, faces))

    def _next_given(self) -> Answer | None:
        at = len(self.answers)
        return self._given[at] if at < len(self._given) else None

    def _answer(
        self, key: str, question: Roll[Any] | Decision[Any], fits: Callable[[Answer], bool]
    ) -> Answer:
        answer = self._next_given()
        if answer is None or answer.key != key or not fits(answer):
            raise Unanswered(Prompt(key, question, tuple(self.events)))
        self.answers.append(answer)
        return answer

    def _throw(self, key: str, sides: tuple[int, ...]) -> tuple[int, ...]:
        for thrown in self._unused:
            if thrown.key == key and _possible(thrown.faces, sides):
                self._unused.remove(thrown)
                return thrown.faces
        self.dice.append(Answer(key, tuple(self._thrower(size) for size in sides)))
        return self.dice[-1].faces

    def _say(
        self,
        rule: str,
        text: str,
        parts: tuple[object, ...],
        public: bool,
        throw: Throw | None = None,
    ) -> None:
        about = tuple(part.id for part in parts if isinstance(part, Combatant))
        words = [part.name if isinstance(part, Combatant) else part for part in parts]
        self.events.append(Event(text.format(*words), rule, throw, public, about))

    def _log(self, roll: Roll[T], faces: tuple[int, ...], result: T, real: bool) -> None:
        reading, chance = roll.reading, ""
        words = reading.explain(faces) if faces else reading.word(result)
        if isinstance(result, bool | str):
            ways = weights(reading, roll.sides)
            chance = percent(Fraction(ways.get(result, 0), sum(ways.values())))
        elif roll.modifiers and isinstance(result, int) and not isinstance(reading, Threshold):
            words = f"{result + total(roll.modifiers)}" + ("" if faces else f" (rolled {result})")
        marked = tuple(reading.marked(faces)) if faces else ()
        throw = Throw(
            roll.sides, words, faces, marked, tuple(roll.pool), tuple(roll.modifiers), real, chance
        )
        named = [c for c in (roll.by, roll.on) if c is not None]
        public = roll.public or (bool(named) and all(c.pc for c in named))
        about = tuple(c.id for c in named)
        self.events.append(Event(roll_title(roll), roll.rule, throw, public, about))


def _spoken(roll: Roll[T]) -> dict[str, T]:
    return {roll.reading.word(result): result for result in roll.reading.results(roll.sides)}


def _possible(faces: tuple[int, ...], sides: tuple[int, ...]) -> bool:
    return len(faces) == len(sides) and all(
        1 <= face <= size for face, size in zip(faces, sides, strict=True)
    )


def _fits(answer: Answer, roll: Roll[Any]) -> bool:
    if answer.result:
        return not answer.faces and answer.result in _spoken(roll)
    return not roll.lying and (not answer.faces or _possible(answer.faces, roll.sides))
