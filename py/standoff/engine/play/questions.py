"""A rule's open question, and the answer to it."""

from typing import Any, TypeVar

from msgspec import Struct

from standoff.engine.dice.rolls import Roll
from standoff.engine.dice.table import Decision
from standoff.engine.forms.form import Form
from standoff.engine.play.events import Event
from standoff.engine.state.data import Data, Face

T = TypeVar("T")

Question = Roll[Any] | Decision[Any]


class Answer(Data, frozen=True):
    """To a roll: faces, a value, or neither to let the app roll. To a decision: a draft."""

    key: str
    faces: tuple[Face, ...] = ()
    result: str = ""
    """In format 1, the value in words."""
    draft: dict[str, str] = {}
    value: bool | int | str | None = None

    def is_to(self, key: str) -> bool:
        """Format 1 had no slugs, so a key that came from it stops short."""
        return bool(self.key) and key.startswith(self.key)

    @property
    def read_out(self) -> bool:
        return self.value is not None or bool(self.result)

    def value_for(self, roll: Roll[T]) -> T | None:
        """What was read out, if the roll can come to that."""
        for result in roll.reading.allows(roll.sides):
            if result == self.value or (self.result and roll.reading.word(result) == self.result):
                return result
        return None

    def fits(self, question: Question) -> bool:
        if isinstance(question, Decision):
            question.ask(form := Form(self.draft))
            return form.ready and not form.misread()
        if self.read_out:
            return not self.faces and self.value_for(question) is not None
        return not question.lying and (not self.faces or possible(self.faces, question.sides))


class Prompt(Struct, frozen=True):
    key: str
    question: Question
    events: tuple[Event, ...]
    """What the action has brought so far."""
    owner: int = 0
    """Who must answer; 0 for the referee. The referee may answer for anyone."""


class Unanswered(Exception):
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


def possible(faces: tuple[int, ...], sides: tuple[int, ...]) -> bool:
    return len(faces) == len(sides) and all(
        1 <= face <= size for face, size in zip(faces, sides, strict=True)
    )
