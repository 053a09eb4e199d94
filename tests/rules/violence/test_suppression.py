import pytest
from msgspec.structs import replace

from standoff.common.stock import STOCK
from standoff.engine.forms.form import Form
from standoff.engine.rules.legality import objection
from standoff.engine.rules.turns import Pass
from standoff.rulebooks.violence.rules.blast import Blast, Bomb
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.skills import Move
from standoff.rulebooks.violence.rules.state import SUPPRESSES, Injury
from standoff.rulebooks.violence.rules.suppression import Suppress
from standoff.rulebooks.violence.screens import panels
from tests.rules.violence.people import COLT, fight_of, goon, gun, match, no_match, pc
from tests.scripted import play


def under_fire(*weapons, double=False, hidden=False, **target):
    """The last combatant is suppressed by all the others."""
    fight = fight_of(*(pc(weapon) for weapon in weapons), goon(**target))
    for shooter in range(1, len(weapons) + 1):
        fire = Suppress(actor=shooter, targets=(len(weapons) + 1,), double=double, hidden=hidden)
        fight = play(fight, fire).fight
    return fight


@pytest.mark.parametrize(
    ("weapon", "loaded", "double", "left"),
    [
        (COLT, 6, False, 3),
        (COLT, 5, False, 2),
        (COLT, 1, False, 0),
        (COLT, 5, True, 0),
        ("Uzi", 32, False, 16),
        ("Maxim", 250, False, 225),
        ("Maxim", 61, True, 47),
    ],
)
def test_v15_cost(weapon, loaded, double, left):
    fight = fight_of(pc(guns=(replace(gun(weapon), loaded=loaded),)), goon())
    after = play(fight, Suppress(actor=1, targets=(2,), double=double)).fight
    assert after[1].guns[0].loaded == left


@pytest.mark.parametrize(("capacity", "left"), [(79, 39), (80, 72)])
def test_v15_a_machine_gun_pays_a_tenth_from_eighty(capacity, left):
    maxim = gun("Maxim")
    small = replace(maxim, gun=replace(maxim.gun, capacity=capacity), loaded=capacity)
    after = play(fight_of(pc(guns=(small,)), goon()), Suppress(actor=1, targets=(2,))).fight
    assert after[1].guns[0].loaded == left


def test_v15_needs_a_magazine_and_two_rounds_to_double():
    fire = Suppress(actor=1, targets=(2,), double=True)
    assert "no magazine" in objection(fight_of(pc("Coach gun"), goon()), fire)
    assert "two rounds" in objection(fight_of(pc(guns=(replace(gun(), loaded=1),)), goon()), fire)


def test_v15_ends_with_the_targets_turn_or_the_shooters_fall_or_next_deed():
    fight = under_fire(COLT)
    assert fight.bonds_on(2, SUPPRESSES)
    assert not play(fight, Pass(actor=2)).fight.bonds
    assert not play(fight, Move(actor=1)).fight.bonds
    assert not play(fight.change(1, status="dead"), Blast(zones=())).fight.bonds


def test_v16_over_the_number_of_shooters_is_no_hit_and_keeping_down_is_no_roll():
    assert not play(under_fire(COLT, COLT), Move(actor=3), 3).fight[3].injuries
    assert not play(under_fire(COLT, COLT), Move(actor=3, exposed=False)).throws("V16")


def test_v16_each_hit_uses_its_shooters_ammunition_and_a_survivor_acts():
    fight = under_fire(COLT, "Spencer")
    script = 2, 2, no_match(5), no_match(5), no_match(3)
    played = play(fight, Shoot(actor=3, target=1), *script)
    labels = [[term.label for term in throw.pool[1:]] for throw in played.throws("V8")]
    assert labels == [
        ["hunting or military rounds", "shots fired"],
        ["already Injured", "shots fired"],
    ]
    assert len(played.fight[3].injuries) == 2


def test_v16_hits_stop_at_down_and_the_action_is_lost():
    after = play(under_fire(COLT, COLT, COLT), Shoot(actor=4, target=1), 3, 1, match(4)).fight
    assert (after[4].status, after[4].guns[0].loaded) == ("dead", 6)


def test_v16_a_doubled_shooter_hits_twice():
    played = play(under_fire(COLT, double=True), Move(actor=2), 2, 1, no_match(4), no_match(5))
    assert len(played.fight[2].injuries) == 2


def test_v17_hidden_halves_the_threshold_but_keeps_every_ticket():
    fight = under_fire(COLT, COLT, COLT, hidden=True)
    assert not play(fight, Move(actor=4), 2).fight[4].injuries
    assert "Ada 3 hits" in play(fight, Move(actor=4), 1, 3, no_match(4)).text
    assert not play(under_fire(COLT, hidden=True), Move(actor=2), 1).fight[2].injuries
    assert play(under_fire("Uzi", hidden=True), Move(actor=2), 1, no_match(4)).fight[2].injuries


@pytest.mark.parametrize(
    ("zone", "target", "script", "injuries"),
    [
        ("kill", {}, [4, *no_match(5)], 4),
        ("kill", {"armor": 2}, [1, *no_match(3)], 1),
        ("shrapnel", {}, [3, *no_match(5)], 1),
        ("shrapnel", {}, [2, *no_match(4)], 0),
        ("shrapnel", {}, [1, *match(4), *no_match(4)], 1),
        ("tertiary", {}, no_match(4), 0),
        ("tertiary", {"injuries": (Injury(),)}, [*match(4), *no_match(5)], 2),
    ],
)
def test_v18_blast_zones(zone, target, script, injuries):
    after = play(fight_of(pc(), goon(**target)), Blast(zones=((2, zone),)), script).fight
    assert (after[2].standing, len(after[2].injuries), after.turns.acted) == (True, injuries, ())


def test_v18_a_thrown_explosive_takes_the_turn_and_is_used_up():
    fight = fight_of(pc(explosives=STOCK.explosives[:2]), goon())
    after = play(fight, Bomb(actor=1, explosive=0, zones=((2, "kill"),)), 1, match(5)).fight
    assert (after[2].status, after.turns.acted) == ("dead", (1,))
    assert after[1].explosives == STOCK.explosives[1:2]


def test_v17_one_hidden_target_does_not_hide_the_rest():
    fight = fight_of(pc(), goon(obscured=True), goon())
    after = play(fight, panels.suppress(fight, fight[1], Form({"targets": "2,3"}))).fight
    assert (after[2].obscured, after[3].obscured) == (True, False)
