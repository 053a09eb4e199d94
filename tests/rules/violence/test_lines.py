"""Every kind of shot takes its range, cover, height and sight from the scene."""

import pytest

from standoff.engine.forms.form import Form
from standoff.engine.rules.legality import objection
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.skills import Move
from standoff.rulebooks.violence.rules.state import HouseRules
from standoff.rulebooks.violence.rules.suppression import Suppress
from standoff.rulebooks.violence.screens import panels
from tests.rules.test_scene import BAR, CELLAR, RIDGE, ROOF, STREET, gunfight, staged
from tests.rules.violence.people import fight_of, goon, no_match, pc
from tests.scripted import play

CHARGE = Charge(actor=2, target=1, answer="pointed")


@pytest.mark.parametrize(
    ("places", "dice"), [((ROOF, STREET), 4), ((STREET, ROOF), 3), ((STREET, BAR), 2)]
)
def test_v19_height_and_cover_count_against_a_charger(places, dice):
    fight = gunfight(*places, house=HouseRules(cover_counts=True))
    assert play(fight, CHARGE, 1, 1, no_match(dice), 3, 3).dice("V4") == [dice]


def test_v19_a_charger_out_of_sight_is_not_shot_unless_it_is_forced():
    fight = gunfight(BAR, CELLAR).end_turn(1)
    assert objection(fight, CHARGE) == "Cellar is out of sight from Bar."
    assert panels.charge(fight, fight[2], Form({"target": "1"})).answer == "none"


@pytest.mark.parametrize(("named", "near"), [("close", 6), ("medium", 4)])
def test_v16_each_target_is_hit_at_their_own_range_unless_the_referee_names_one(named, near):
    shotgun = pc("Winchester 1897")
    fight = staged(fight_of(shotgun, goon(), goon()), STREET, BAR, RIDGE)
    fight = play(fight, Suppress(actor=1, targets=(2, 3), range=named)).fight
    assert play(fight, Move(actor=3), 1, no_match(4)).dice("V8") == [4]
    assert play(fight, Move(actor=2), 1, no_match(near)).dice("V8") == [near]


def test_v15_the_range_of_suppressing_fire_is_not_a_players_to_name():
    fight = gunfight(STREET, RIDGE)
    assert Suppress(actor=1, targets=(2,), range="close").oversteps(fight)
    assert not Suppress(actor=1, targets=(2,), range="far").oversteps(fight)
