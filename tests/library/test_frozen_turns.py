"""A squad's turn that format 2 saved half done opens as ordinary steps, with its answers kept."""

import json
import re
from pathlib import Path

import pytest

from tests.desk import Desk, LimitedStore

CASES = json.loads((Path(__file__).parents[1] / "frozen/v2-turns/turns.json").read_text("utf-8"))


def opened(case):
    desk = Desk(LimitedStore(case["store"]))
    return desk.app.shelves.load("x"), desk.send("open", "x").reloaded()


@pytest.mark.parametrize("case", [it for it in CASES if it["game"] == "revolver"])
def test_the_dice_that_fell_have_done_what_they_did(case):
    stored, desk = opened(case)
    session, names = desk.app.session, desk.fight.names()
    steps = [session.history[at] for at in range(stored.at, session.history.at)]
    events = [it for step in [*steps, *filter(None, [session.prompt])] for it in step.events]
    harms = [it for it in events if it.outcome and it.outcome.shown != "move"]
    told = [it for it in case["told"] if " moves " not in it]
    for line, it in zip(told, harms[: len(told)], strict=True):
        whom, by = names[it.outcome.whom], names.get(it.outcome.by)
        if "Critical Damage" in line:
            assert (line.startswith(whom), it.outcome.end) == (True, "down")
        else:
            assert re.fullmatch(rf"{whom} takes \d from {by}\.", line)
    rolled = [it.throw.result for it in events if it.throw and it.throw.title == "damage"]
    taken = re.findall(r"takes (\d) from", " ".join(told))
    assert rolled[: len(taken)] == taken
    assert desk.tap("Undo").fight == stored.fight


@pytest.mark.parametrize("case", [it for it in CASES if it["game"] == "pigs"])
def test_the_calls_that_were_answered_stand(case):
    stored, desk = opened(case)
    history = desk.app.session.history
    steps = [history[at] for at in range(stored.at, history.at)]
    for answer in stored.pending.answers:
        who, total = json.loads(answer.key.removeprefix("P7 ? call ").removesuffix(";"))
        called = next(
            it for it in steps if f"Raises {total} at {stored.fight[who].name}" in it.label
        )
        steps = steps[steps.index(called) + 1 :]
        chosen = answer.draft.get("call", "")
        assert all(desk.fight[who].pool[int(at)].spent for at in chosen.split(",") if at)
    assert desk.tap("Undo").fight == stored.fight


@pytest.mark.parametrize("case", [it for it in CASES if it["game"] == "violence"])
def test_the_shots_that_were_rolled_befall_the_same_people_in_other_words(case):
    stored, desk = opened(case)
    session, names = desk.app.session, desk.fight.names()
    steps = [session.history[at] for at in range(stored.at, session.history.at)]
    events = [it for step in [*steps, *filter(None, [session.prompt])] for it in step.events]
    harms = [it.outcome for it in events if it.outcome and it.outcome.shown != "move"]
    told = [it for it in case["told"] if " moves " not in it]
    for line, it in zip(told, harms[: len(told)], strict=True):
        by, whom = names[it.by], names[it.whom]
        starts = {
            "miss": (f"{by} misses {whom}.",),
            "hurt": (f"{whom} takes an Injury from {by}.",),
            "down": (f"{whom} goes Down, at the hand of {by}.", f"{whom}'s wound"),
            "dead": (f"{whom} goes Down and dies, at the hand of {by}.", f"{whom}'s wound"),
        }
        assert line.startswith(starts[it.end])
    assert desk.tap("Undo").fight == stored.fight
