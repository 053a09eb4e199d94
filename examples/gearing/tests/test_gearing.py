from fractions import Fraction

import pytest

import standoff.testing
from standoff.sdk import lineup
from standoff.sdk.scene import Place, Scene
from standoff_gearing import GAME, Fighter, Violence
from standoff_gearing.actions import Explosive, Melee, Shoot
from standoff_gearing.harm import Afterwards
from standoff_gearing.initiative import NewRound


def duel(me=None, foe=None, feet=0):
    scene = Scene((Place(1, "Here"), Place(2, "There", x=1)), feet) if feet else Scene()
    people = Fighter(name="Ada", role="pc", side="Us", **me or {}), Fighter(name="Bo", **foe or {})
    fight = lineup(Violence(scene=scene), *((it, 1) for it in people))
    return fight.having(phase="fight", round=1, order=(1, 2))


def chances(fight, action):
    return next(iter(standoff.testing.odds(fight, action).values()))


SHOT = Shoot(actor=1, target=2)


@pytest.mark.parametrize(
    ("fight", "action", "outcome", "chance"),
    [
        (duel(), SHOT, "down", "13/80"),
        (duel(foe={"in_cover": True}), SHOT, "down", "13/320"),
        (duel({"gun": "rifle"}, {"injuries": 1}), SHOT, "down", "17/80"),
        (duel(), Melee(actor=1, target=2), "both are Down", "11/18"),
        (duel(foe={"status": "down", "injuries": 2}), Afterwards(actor=2), "dead", "3/4"),
    ],
)
def test_the_five_reference_odds(fight, action, outcome, chance):
    assert chances(fight, action)[outcome] == Fraction(chance)


def test_g1_the_highest_goes_first_and_pcs_win_ties():
    assert standoff.testing.scripted(duel(), NewRound(), 7, 7).turns.order == (1, 2)
    assert standoff.testing.scripted(duel(), NewRound(), 7, 8).turns.order == (2, 1)


def test_g2_shots_training_and_surprise_add_to_the_roll():
    fight = duel({"trained": True}).having(round=0, ambushers="Us")
    assert chances(fight, Shoot(actor=1, target=2, shots=3))["no change"] == Fraction(9, 20)


def test_g3_each_bullet_counts_the_injuries_before_it():
    after = standoff.testing.scripted(duel(), Shoot(actor=1, target=2, shots=3), 14, 3, 7, 6)
    assert (after[2].injuries, after[2].status) == (1, "down")


@pytest.mark.parametrize(("feet", "down"), [(100, 16), (500, 13), (1500, 11)])
def test_g4_a_shotgun_goes_by_the_range(feet, down):
    assert chances(duel({"gun": "shotgun"}, feet=feet), SHOT)["down"] == Fraction(down, 80)


@pytest.mark.parametrize(
    ("higher", "left"), [(5, ("down", 1)), (6, ("standing", 1)), (8, ("standing", 0))]
)
def test_g5_the_margin_says_what_winning_costs(higher, left):
    after = standoff.testing.scripted(duel(), Melee(actor=1, target=2), higher, 1)
    assert [(it.status, it.injuries) for it in after.combatants.values()] == [left, ("down", 1)]


def test_g6_each_zone_has_its_own_roll_and_injuries():
    fight = duel({"explosives": 1}, feet=15)
    after = standoff.testing.scripted(fight, Explosive(actor=1, target=2), 2, 4, 5, 3)
    assert (after[2].status, after[2].injuries) == ("down", 4)
    assert (after[1].status, after[1].injuries, after[1].explosives) == ("standing", 1, 0)


def test_it_passes_the_shared_suite():
    standoff.testing.check(GAME)
