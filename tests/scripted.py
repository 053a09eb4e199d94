"""Playing the real rules with scripted dice and decisions."""

from collections import deque
from typing import NamedTuple

from standoff.catalog import game_of
from standoff.engine.dice.odds import odds
from standoff.engine.dice.rolls import Roll
from standoff.engine.forms.form import Form
from standoff.engine.play.questions import Answer
from standoff.engine.play.session import Session
from standoff.engine.state.lineup import lineup
from standoff.ui.shared.log import named


class Played(NamedTuple):
    fight: object
    events: tuple

    @property
    def text(self):
        return " ".join(event.text for event in self.events)

    def throws(self, rule):
        return [event.throw for event in self.events if event.rule == rule and event.throw]

    def dice(self, rule):
        """The size of each roll made under a rule."""
        return [len(throw.sides) for throw in self.throws(rule)]


def thrower(*faces):
    left = deque(faces)

    def throw(sides):
        assert left, f"the script has no face for a d{sides}"
        assert isinstance(left[0], int), f"a d{sides} was rolled, but {left[0]!r} came next"
        assert 1 <= left[0] <= sides, f"{left[0]} is not on a d{sides}"
        return left.popleft()

    throw.left = left
    return throw


def play(fight, action, *script):
    """Play an action to its end, using the whole script and no more.

    A number is a die's face and a list is several. A string answers a one-tap choice or a roll
    of real dice, and a dict fills in a decision's form.
    """
    flat = [face for item in script for face in (item if isinstance(item, list) else [item])]
    throw = thrower(*flat)
    session = Session(game_of(fight), fight).act(action, throw)
    while prompt := session.prompt:
        assert throw.left, f"the script has no answer to {prompt.key!r}"
        given = throw.left.popleft()
        assert not isinstance(given, int), f"{prompt.key!r} was asked, but a face came next"
        if isinstance(prompt.question, Roll):
            answer = read_out(prompt, given)
        else:
            if isinstance(given, str):
                assert given in choices(prompt), f"{given!r} is not one of {choices(prompt)}"
            answer = Answer(
                prompt.key, draft=given if isinstance(given, dict) else {"choice": given}
            )
        answered = len(session.pending.answers)
        session = session.answer(answer, throw)
        assert not session.pending or len(session.pending.answers) > answered, f"{given!r} refused"
    assert not throw.left, f"unused: {list(throw.left)}"
    events = [it for at in session.last_tap() for it in session.history[at].events]
    return Played(session.fight, named(events, session.fight))


def read_out(prompt, word):
    """The answer to a roll that a button with this word on it gives."""
    reading = prompt.question.reading
    values = {reading.word(it): it for it in reading.results(prompt.question.sides)}
    return Answer(prompt.key, value=values.get(word, word))


def choices(prompt):
    prompt.question.ask(form := Form())
    return [option.value for option in form.fields[0].options]


def running(kind, *people, **fields):
    """A fight in round 1, with these people in this order and ids from 1."""
    fight = lineup(
        kind().having(**{"phase": "fight", "round": 1, **fields}), *((who, 1) for who in people)
    )
    return fight.having(order=tuple(fight.combatants))


def chance(fight, action, *outcomes, stake=0):
    found = odds(action.stakes(fight)[stake])
    assert sum(found.values()) == 1
    return sum(found.get(outcome, 0) for outcome in outcomes)
