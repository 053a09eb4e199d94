"""Playing a move aside, to its end, with dice that can be thrown again."""

from random import Random
from typing import Any, NamedTuple

from standoff.engine.dice.rolls import Roll
from standoff.engine.play.questions import Answer
from standoff.engine.play.session import Session
from standoff.match.answering import answers


class Tried(NamedTuple):
    session: Session
    dice: list[int]
    """The sides of each die, in order."""
    rolls: list[Roll[Any]]
    """Those that were asked of someone with real dice."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise AssertionError(complaint)


def played(session: Session, action: Any, seed: int, *, real_dice: bool = False) -> Tried:
    """Every decision is left as it opens. `real_dice`: the faces are entered by hand."""
    random, dice, rolls = Random(seed), [], []

    def throw(sides: int) -> int:
        dice.append(sides)
        return random.randint(1, sides)

    session = session.act(action, throw, called=real_dice)
    while prompt := session.prompt:
        answer = answers(prompt)[0]
        if isinstance(prompt.question, Roll) and not prompt.question.lying:
            rolls.append(prompt.question)
            answer = Answer(prompt.key, tuple(map(throw, prompt.question.sides)))
        session = session.answer(answer, throw)
    return Tried(session, dice, rolls)
