import pytest

from standoff.engine.rules.legality import objection
from standoff.engine.rules.turns import Pass, Settle
from standoff.engine.state.lineup import joined
from standoff.rulebooks.revolver.rules.actions import Other
from standoff.rulebooks.revolver.rules.attack import Attack, Spell
from standoff.rulebooks.revolver.rules.checks import Check, MakeCheck
from standoff.rulebooks.revolver.rules.initiative import NewRound, Start
from standoff.rulebooks.revolver.rules.movement import Move, Run
from standoff.rulebooks.revolver.rules.state import BANDS, Grisly, HouseRules, band
from tests.rules.revolver.people import enemy, fight_of, pc
from tests.scripted import play


def setup(*people, **fields):
    return fight_of(*people, phase="setup", round=0, **fields).having(order=())


@pytest.mark.parametrize(
    ("difficulty", "face", "result"),
    [
        (0, 12, "Success"),
        (0, 13, "Failure"),
        (3, 9, "Success"),
        (3, 10, "Failure"),
        (6, 7, "Failure"),
    ],
)
def test_r1_equal_to_the_stat_passes(difficulty, face, result):
    check = MakeCheck(actor=1, check=Check("Mind", difficulty))
    assert play(fight_of(pc(mind=12)), check, face).throws("R1")[0].result.endswith(result)


@pytest.mark.parametrize(
    ("faces", "said"),
    [
        ([9, 6], "June wins"),
        ([14, 10], "June wins"),
        ([10, 4], "Rustler wins"),
        ([10, 5], "Neither"),
        ([15, 10], "Neither"),
    ],
)
def test_r2_the_greater_margin_wins(faces, said):
    check = MakeCheck(actor=1, check=Check("Brawn"), opponent=2)
    assert said in play(fight_of(pc(brawn=14), enemy(brawn=9)), check, faces).text


def test_r3_one_mind_check_each_and_any_order_within_a_band():
    fight = play(setup(pc(), enemy(), pc(), enemy(), pc()), Start(), 11, 10, 1).fight
    assert fight.turns.order == (3, 5, 2, 4, 1)
    assert not objection(fight, Pass(actor=5))
    assert objection(fight, Pass(actor=2))
    assert play(fight, NewRound()).fight.turns.order == fight.turns.order


def test_r3_latecomers_roll_on_joining():
    fight = joined(play(setup(pc(), enemy()), Start(), 20).fight, pc())
    assert play(fight, Settle(), 10).fight.turns.order == (3, 2, 1)


@pytest.mark.parametrize(("lasts", "later"), [(False, (2, 3, 1)), (True, (3, 2, 1))])
def test_r4_the_surprised_go_last_in_their_bands(lasts, later):
    house = HouseRules(surprise_lasts=lasts)
    fight = play(setup(pc(), pc(), enemy(), ambushers="Gang", house=house), Start(), 20, 1).fight
    assert fight.turns.order == (3, 2, 1)
    assert play(fight, NewRound()).fight.turns.order == later


def test_r5_an_edge_belongs_to_the_nearer_band_and_distance_is_remembered():
    named = [BANDS[band(feet, HouseRules())] for feet in (0, 5, 6, 30, 31, 90, 91)]
    assert named == ["Close", "Close", "Nearby", "Nearby", "Far", "Far", "Distant"]
    after = play(fight_of(pc(), enemy()), Attack(actor=1, target=2, feet=17), 1).fight
    assert after.distance(2, 1) == 17


def test_r6_nearby_keeps_the_action_and_far_takes_it():
    fight = fight_of(pc(), enemy())
    moved = play(fight, Move(actor=1, how="drop")).fight
    assert (moved.turns.acted, moved[1].prone) == ((), True)
    assert objection(moved, Move(actor=1, how="stand")) == "June has moved this round."
    assert not objection(play(moved, NewRound()).fight, Move(actor=1, how="stand"))
    assert play(fight, Run(actor=1, how="far")).fight.turns.acted == (1,)
    assert "more than this turn" in play(fight, Run(actor=1, how="distant")).text


def test_r7_one_action_a_turn_and_spells():
    fight = fight_of(pc(), enemy(grit=9))
    after = play(fight, Other(actor=1, what="retrieves an item")).fight
    assert objection(after, Attack(actor=1, target=2)) == "June has had their turn."
    spell = Spell(actor=1, name="Hex", check=Check("Mind"), target=2, damage=(4, 4))
    assert play(fight, spell, 10, [4, 3]).fight[2].grit_left == 2
    assert play(fight, spell, 11).fight[2].grit_left == 9


def test_r16_the_concussed_act_after_the_enemies():
    assert play(setup(pc(injuries=(Grisly("head", 0),)), enemy()), Start()).fight.turns.order == (
        2,
        1,
    )
