import pytest
from msgspec.structs import replace

from standoff.engine.rules.legality import objection
from standoff.rulebooks.revolver import GAME
from standoff.rulebooks.revolver.rules.aftermath import Outcome, Rest, Tend
from standoff.rulebooks.revolver.rules.attack import Attack
from standoff.rulebooks.revolver.rules.grisly import title_of
from standoff.rulebooks.revolver.rules.movement import Move
from standoff.rulebooks.revolver.rules.state import Grisly, HouseRules
from tests.rules.revolver.people import enemy, fight_of, pc
from tests.scripted import play

ATTACK = Attack(actor=1, target=2)
CRITICAL = [6, 20]
SPRAIN = [2, 1, 1]


def test_r14_enemies_die_at_no_grit():
    fight = fight_of(pc(), enemy(grit=4))
    assert play(fight, ATTACK, 3).fight[2].grit_left == 1
    assert play(fight, ATTACK, 4).fight[2].status == "dead"
    assert GAME.screens.edited(fight, fight[2], replace(fight[2], grit_lost=4))[2].status == "dead"


def test_r14_an_adventurer_at_no_grit_moves_or_acts():
    fight = play(fight_of(enemy(), pc(grit=4)), ATTACK, 4).fight
    back = Attack(actor=2, target=1)
    assert (fight[2].standing, fight[2].brawn_lost) == (True, 0)
    assert "not both" in objection(play(fight, Move(actor=2)).fight, back)
    assert "not both" in objection(play(fight, back, 1).fight, Move(actor=2))


def test_r15_the_excess_comes_off_brawn_which_is_then_checked():
    fight = fight_of(enemy(), pc(grit=4))
    passed = play(fight, ATTACK, 6, 8).fight[2]
    assert (passed.standing, passed.score("Brawn")) == (True, 8)
    assert play(fight, ATTACK, 6, 9, SPRAIN).fight[2].status == "critical"


def test_r15_the_referee_decides_at_no_brawn_or_by_the_setting_at_no_grit():
    assert play(fight_of(enemy(), pc(brawn=2)), ATTACK, 6, "dead").fight[2].status == "dead"
    fight = fight_of(enemy(), pc(), house=HouseRules(referee_at_no_grit=True))
    spared = play(fight, ATTACK, 6, "standing").fight[2]
    assert (spared.standing, spared.brawn_lost) == (True, 0)
    assert play(fight, ATTACK, 4, "critical", SPRAIN).fight[2].status == "critical"


def test_r15_they_need_tending_and_then_rest():
    fight = play(fight_of(enemy(), pc(), pc()), ATTACK, CRITICAL, SPRAIN).fight
    assert play(fight, Rest()).fight[2].status == "critical"
    assert play(fight, Outcome(actor=2, tended=False)).fight[2].status == "dead"
    tended = play(fight, Tend(actor=3, target=2)).fight
    assert not tended[2].standing
    rested = play(tended, Rest()).fight[2]
    assert (rested.standing, rested.grit_left, rested.score("Brawn")) == (True, 4, 8)


@pytest.mark.parametrize(
    ("had", "faces", "title"),
    [
        ((), [1, 2, 7], "Concussed (head), 7 days"),
        ((), [1, 3, 1, 2], "Cracked Skull (head), 8 days, scar"),
        ((), [1, 6], "Crushed (head), scar"),
        ((), [2, 1, 1], "Sprained (left arm), 1 day"),
        ((), [3, 5, 10, 10], "Broken (right arm), 40 days, scar"),
        ((), [5, 6], "Mangled (right leg), scar"),
        ((), [6, 2, 3], "Blood loss (torso), 3 days"),
        ((Grisly("left leg", 0),), [4, 1, 1, 1], "Broken (left leg), 22 days, scar"),
        ((Grisly("left leg", 0),), [5, 1, 2], "Sprained (right leg), 2 days"),
        ((Grisly("head", 2),), [1, 6, 6, 4], "Sprained (left arm), 4 days"),
    ],
)
def test_r16_grisly_injuries(had, faces, title):
    after = play(fight_of(enemy(), pc(injuries=had)), ATTACK, CRITICAL, faces).fight
    assert title_of(after[2].injuries[-1]) == title
