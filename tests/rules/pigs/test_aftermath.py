import pytest

from standoff.rules.pigs import RULES
from standoff.rules.pigs.aftermath import DamageRoll, Treat
from standoff.rules.pigs.state import Banked, HouseRules
from tests.rules.pigs.people import fight_of, pc
from tests.scripted import play

TWICE_SHOT = (Banked((8,)), Banked((8,)), Banked((10,), "down"))
OPTIONAL = HouseRules(injury_rules=True)


def ended(*people, **fields):
    return fight_of(*people, phase="aftermath", **fields)


@pytest.mark.parametrize(
    ("script", "status"),
    [([5, 5, 6], "down"), ([5, 5, 7, "dying"], "dying"), ([5, 5, 7, "dead"], "dead")],
)
def test_p18_sixteen_injures_and_seventeen_kills(script, status):
    after = play(ended(pc(banked=TWICE_SHOT, status="down"), pc()), DamageRoll(), script).fight
    assert (after[1].status, after[1].banked, after[2].wounds) == (status, (), ())


def test_p18_the_setting_counts_the_two_highest():
    fight = ended(pc(banked=TWICE_SHOT), house=HouseRules(two_highest=True))
    assert play(fight, DamageRoll(), [8, 8, 8]).fight[1].standing
    assert play(fight, DamageRoll(), [1, 8, 9], "dead").fight[1].status == "dead"


@pytest.mark.parametrize(
    ("high", "recovery"), [(5, "Mends in a few days"), (4, "Two weeks or more in bed")]
)
def test_p19_healing_needs_an_ace_of_nine(high, recovery):
    fight = ended(pc(wounds=("injured",)), pc())
    assert RULES.care(fight) == [("See a doctor", Treat(actor=1))]
    after = play(fight, Treat(actor=1), [high, 4, 1, 1]).fight
    assert (after[1].recovery, RULES.care(after)) == (recovery, [])


@pytest.mark.parametrize(("high", "shock"), [(6, False), (5, True)])
def test_p20_a_survivor_who_was_shot_needs_an_ace_of_ten(high, shock):
    fight = ended(pc(banked=(Banked((8,)),)), pc(banked=(Banked((8,), "blow"),)), house=OPTIONAL)
    after = play(fight, DamageRoll(), 3, [high, 4, 1, 1], 1, 3).fight
    assert ("shock and infection" in after[1].wounds) == shock
    assert after[2].wounds == ("injured",)


def test_p21_one_place_for_each_bullet_and_the_head_only_at_seventeen():
    fight = ended(pc(banked=TWICE_SHOT), house=OPTIONAL)
    lived = play(fight, DamageRoll(), [5, 5, 6], [6] * 4, 1, 9)
    assert lived.fight[1].wounds == ("shot in the chest", "shot in the hand or foot")
    assert lived.throws("P21")[0].sides == (9,)
    dying = play(fight, DamageRoll(), [5, 5, 7], "dying", 1, 6).fight[1]
    assert dying.wounds == ("shot in the head", "shot in the left arm")
