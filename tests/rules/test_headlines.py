"""Every sentence of every headline in the ready fights, held to the log and the fight."""

import re
from collections import Counter
from random import Random

import pytest

from bench.pacing import scenarios
from standoff.engine.play.session import Session
from standoff.engine.saying.names import briefly
from standoff.engine.saying.places import the_place
from standoff.match.match import Match
from standoff.ui.shared.log import lead_of, named
from tests.soak import many

NEVER = re.compile(
    r"[{}]|\b(he|she|him|his|her|hers)\b|And \d+ more|\b[VPRS]\d|  |\.\.", re.IGNORECASE
)


def steps(rules, fight, seed):
    random = Random(seed)
    match = Match(Session(rules, fight), lambda sides: random.randint(1, sides))
    while not match.fight.decided() or match.session.prompt:
        before, at = match.fight, match.session.history.at
        match.play(match.suggest())
        if match.session.history.at == at + 1:
            yield before, match.session, match.session.history[at]


def hold_to_the_fight(before, fight, step, line):
    me, clocks = before.everyone().get(step.actor), {it.line for it in fight.plot.clocks}
    assert line.text in clocks or not NEVER.search(line.text), line.text
    for place in fight.scene.places if me and line.narrated else ():
        if re.search(rf" from {re.escape(the_place(place.name))}(?! roof)\b", line.text):
            assert place.id in {it.place for it in before.standing()}, line.text
            assert line.about[0] != me.id or place.id in (me.place, fight.everyone()[me.id].place)
    if outcome := line.outcome:
        whom = fight.everyone().get(outcome.whom)
        assert outcome.end != "dead" or whom.status == "dead", line.text
        assert outcome.end != "away" or whom.left, line.text
        assert (
            outcome.shown != "move"
            or the_place(fight.scene[whom.place].name) in line.text
            or not outcome.left
        )


@pytest.mark.ready_made
def test_each_is_made_of_the_steps_own_lines_in_order_and_a_fight_does_not_repeat_itself(rules):
    said = Counter()
    for seed in range(many(1, 10)):
        for _, fight in scenarios(rules):
            for before, session, step in steps(rules, fight, seed):
                lines = [it for it in named(step.events, session.fight) if it.aloud]
                lead, names = lead_of(session, -1), tuple(session.fight.names().values())
                if any(it.outcome for it in step.events):
                    whole = briefly(" ".join(dict.fromkeys(it.text for it in lines)), names)
                    if lines and lines[0].text == lead.title:  # a secret clock's own line
                        assert f"{lead.title} {lead.sentence}".strip() == whole
                    else:
                        assert (lead.sentence or f"{lead.title}.") == whole
                    said[whole] += 1
                for line in lines:
                    hold_to_the_fight(before, session.fight, step, line)
    assert len(said) > 0.6 * said.total() / many(1, 3) > 50


def test_a_crowd_of_a_kind_is_counted():
    names = ("Voss", "Deputy 1", "Deputy 2", "Deputy 10")
    three = "Deputy 1, Deputy 2 and Deputy 10"
    assert briefly(f"Boots! {three} arrive.", names) == "Boots! Three Deputies arrive."
    assert briefly(f"Voss, {three} arrive.", names) == "Voss and three Deputies arrive."
    assert briefly("It kills Deputy 1 and Deputy 2.", names) == "It kills Deputy 1 and Deputy 2."
