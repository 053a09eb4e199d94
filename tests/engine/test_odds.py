from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import product
from math import sqrt
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from standoff.analysis.forecast import SeededTable
from standoff.engine.dice import odds as odds_module
from standoff.engine.dice.odds import odds
from standoff.engine.dice.readings import ACE, MATCH, SUM, AtLeast, AtOrUnder, weights
from standoff.engine.play.table import PlayTable
from standoff.engine.words import percent
from standoff.rulebooks.pigs.rules.aftermath import roll_all_damage
from standoff.rulebooks.revolver.rules.checks import FAILED, Margin
from standoff.rulebooks.violence.rules.blast import Blast
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.state import Injury
from tests.random_play import Referee
from tests.rules.violence.people import COLT, fight_of, goon, match, no_match, pc
from tests.rules.violence.test_suppression import under_fire
from tests.scripted import play
from tests.soak import many

SAMPLES = 300


class RealPlay(PlayTable):
    """The table of play, with every decision left at its default."""

    def decide(self, decision):
        return decision.default


@pytest.mark.parametrize("reading", [MATCH, SUM, ACE, AtLeast(9, ACE), AtOrUnder(9, plus=3)])
@pytest.mark.parametrize("sides", [(6,), (6, 6, 6), (6, 6, 8, 8), (8, 10)])
def test_weights_agree_with_brute_force(reading, sides):
    ways = Counter(map(reading.read, product(*(range(1, size + 1) for size in sides))))
    found = weights(reading, sides)
    assert {k: Fraction(v, sum(found.values())) for k, v in found.items()} == {
        k: Fraction(v, ways.total()) for k, v in ways.items()
    }


def test_an_opposed_checks_margins_are_weighed_face_by_face():
    assert weights(Margin(stat=5, plus=2), (20,)) == {2: 1, 1: 1, 0: 1, FAILED: 17}


def compare_with_play(fight, action, stake, throw):
    """The odds, against what comes of really playing the action."""
    exact, seen = odds(stake), Counter()
    for _ in range(SAMPLES):
        table = RealPlay(throw)
        after = action.resolve(fight, table)
        if stake.ahead:  # the only such stake is of banked damage, which the aftermath rolls
            after = roll_all_damage(after, table)
        seen[stake.judge(after, table.rolled)] += 1
    assert seen.keys() <= exact.keys(), (action, stake.title)
    for outcome, chance in exact.items():
        spread = 4.5 * sqrt(chance * (1 - chance) / SAMPLES) + 1 / SAMPLES
        assert abs(seen[outcome] / SAMPLES - chance) <= spread, (action, outcome)
    return True


def compared_in_random_play(rules, seed):
    referee, compared = Referee(rules, seed, real_dice=0), 0
    for _ in range(45):
        referee.step()
        fight, action = referee.fight, None if referee.session.prompt else referee.some_action()
        before = msgspec.json.encode(fight)
        for stake in action.stakes(fight) if action else ():
            assert sum(odds(stake).values()) == 1
            if compared < 8 and stake.outcomes and "unhit" not in stake.assumes:
                compared += compare_with_play(fight, action, stake, referee.throw)
        assert msgspec.json.encode(fight) == before
    return compared


@pytest.mark.parametrize("seed", range(many(2, 12)))
def test_odds_sum_to_one_and_agree_with_real_play(rules, seed):
    assert compared_in_random_play(rules, seed)


@pytest.mark.parametrize("broken", ["does nothing", "drops a die"])
def test_a_rule_that_is_broken_on_purpose_fails_the_comparison(monkeypatch, broken):
    def resolve(self, fight, table):
        if broken == "does nothing":
            return fight
        return replace(self, aim=replace(self.aim, dice=-1)).do(fight, table)

    fight, shot, random = fight_of(pc(trained=True), goon()), Shoot(actor=1, target=2), Random(1)
    (stake,) = shot.stakes(fight)
    assert compare_with_play(fight, shot, stake, partial(random.randint, 1))
    monkeypatch.setattr(Shoot, "resolve", resolve)
    with pytest.raises(AssertionError):
        compare_with_play(fight, shot, stake, partial(random.randint, 1))


def runs_of_the_rules(monkeypatch, fight, action):
    runs, advance = [], odds_module.OddsTable.advance
    monkeypatch.setattr(odds_module.OddsTable, "advance", lambda t: runs.append(1) or advance(t))
    assert all(sum(odds(stake).values()) == 1 for stake in action.stakes(fight))
    return len(runs)


def test_ten_suppressors_stay_within_a_path_budget(monkeypatch):
    weapons = [COLT] * 4 + ["Spencer"] * 3 + ["Winchester 1897"] * 3
    fight = under_fire(*weapons, armor=3, role="named")
    assert runs_of_the_rules(monkeypatch, fight, Shoot(actor=11, target=1)) < 450


def test_steps_worked_out_for_one_target_are_not_taken_for_anothers():
    def dead(**target):
        fight = under_fire(COLT, "Spencer", COLT, **target)
        return odds(Shoot(actor=4, target=1).stakes(fight)[0])["dead"]

    assert dead(armor=2) < dead(armor=2, injuries=(Injury(),)) < dead(injuries=(Injury(),))


def test_ten_suppressors_agree_with_sampling():
    fight = under_fire(*[COLT, "Spencer", "Winchester 1897"] * 3, COLT, armor=3)
    stake, table = Shoot(actor=11, target=1).stakes(fight)[0], SeededTable(1)
    dead = sum(stake.judge(stake.play(table), table.rolled) == "dead" for _ in range(4000))
    assert dead / 4000 == pytest.approx(float(odds(stake)["dead"]), abs=0.025)


def test_a_blast_on_ten_stays_within_a_path_budget(monkeypatch):
    blast = Blast(zones=tuple((who, "shrapnel") for who in range(1, 11)))
    assert runs_of_the_rules(monkeypatch, fight_of(*[pc()] * 10), blast) <= 70


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0, "0%"),
        (Fraction(1, 10**9), "<1%"),
        (Fraction(26, 81), "32%"),
        (Fraction(999, 1000), ">99%"),
        (1, "100%"),
    ],
)
def test_only_the_certain_reads_as_certain(chance, shown):
    assert percent(chance) == shown


def test_the_log_says_how_likely_the_result_was():
    played = play(fight_of(pc(), goon()), Shoot(actor=1, target=2), match(3), no_match(4))
    assert played.events[-1].text == "Bandit: Injured (12% likely)."
    assert [event.throw.chance for event in played.events if event.throw] == ["44%", "28%"]
