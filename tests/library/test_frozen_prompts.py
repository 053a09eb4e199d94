"""Fights that the first format stored at a prompt reopen there, with the dice as they fell."""

import json
from pathlib import Path

import pytest

from standoff.library import saves
from standoff.library.store import MemoryStore

FILE = Path(__file__).parents[1] / "frozen/v1-prompts/prompts.json"
CASES = json.loads(FILE.read_text(encoding="utf-8"))


def no_dice(sides):
    pytest.fail(f"a d{sides} was thrown")


def marked(case):
    by_ticket = any(result.startswith("Ticket ") for result in case["results"])
    lost = pytest.mark.xfail(by_ticket, reason="a lot called by number is asked again", strict=True)
    return pytest.param(case, marks=lost, id=f"{case['rule']} {case['asks']}")


@pytest.mark.parametrize("case", [marked(case) for case in CASES])
def test_it_reopens_at_the_same_rule_with_the_same_faces(case):
    session = saves.load(MemoryStore(dict(case["store"])), "x").session()
    session = session.redo(no_dice) if case["left"] else session.replayed(no_dice)
    assert session.prompt.question.rule == case["rule"]
    assert len(session.pending.answers) == case["answers"]
    throws = [event.throw for event in session.prompt.events if event.throw]
    assert [list(throw.faces) for throw in throws] == case["faces"]
