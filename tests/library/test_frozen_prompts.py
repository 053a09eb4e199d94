"""Fights that the first format stored at a prompt reopen there, with the dice as they fell."""

import json
from pathlib import Path

import pytest

from standoff.engine.play.pending import Pending
from standoff.engine.play.questions import Answer
from standoff.library.migrations.format_1 import migrated
from standoff.library.storage import saves
from standoff.library.store import MemoryStore
from standoff.rulebooks.pigs.rules.numbers import PLACES
from standoff.rulebooks.pigs.rules.state import Firefight

FILE = Path(__file__).parents[1] / "frozen/v1-prompts/prompts.json"
CASES = json.loads(FILE.read_text(encoding="utf-8"))


def no_dice(sides):
    pytest.fail(f"a d{sides} was thrown")


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['rule']} {case['asks']}")
def test_it_reopens_at_the_same_rule_with_the_same_faces(case):
    session = saves.load(MemoryStore(dict(case["store"])), "x").session()
    stored = session.history.at
    session = session.redo(no_dice) if case["left"] else session.replayed(no_dice)
    assert session.prompt.question.rule == case["rule"]
    # An action whose question is about what follows it has become a step, with its answers.
    steps = [session.history[at] for at in range(stored, session.history.at)]
    assert steps or len(session.pending.answers) == case["answers"]
    events = [event for it in (*steps, session.prompt) for event in it.events]
    throws = [event.throw for event in events if event.throw]
    faces = [list(throw.faces) for throw in throws]
    # The die of P21 is now the table's own d10, on which the same place may be another face.
    rules = [event.rule for event in events if event.throw]
    moved = [at for at, rule in enumerate(rules) if rule == "P21"]
    assert len(faces) == len(case["faces"])
    assert all(it == case["faces"][at] or at in moved for at, it in enumerate(faces))


def test_a_place_thrown_on_format_1s_nine_sided_die_is_still_that_place():
    old = Pending({}, "", dice=(Answer("P21 where the bullet struck 7 None 1d9", (5,)),))
    (die,) = migrated(old, Firefight()).dice
    assert (die.key, PLACES[die.faces[0] - 1]) == ("P21 7 0 1d10 ", "left arm")
