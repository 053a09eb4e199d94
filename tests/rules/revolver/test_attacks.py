from itertools import product

import pytest
from msgspec.structs import replace

from standoff.common.stock import STOCK
from standoff.engine.forms.form import Form
from standoff.engine.rules.legality import objection
from standoff.engine.state.combatant import Tag
from standoff.rulebooks.revolver.rules.attack import Attack, Gambit, Spell
from standoff.rulebooks.revolver.rules.checks import Check
from standoff.rulebooks.revolver.rules.hiding import Hide
from standoff.rulebooks.revolver.rules.holds import Escape, Grapple, LetGo, Shove
from standoff.rulebooks.revolver.rules.movement import Move
from standoff.rulebooks.revolver.rules.state import GRAPPLES, HIDDEN, HouseRules
from standoff.rulebooks.revolver.rules.weapons import weapons_in
from standoff.rulebooks.revolver.screens import panels
from tests.rules.revolver.people import KNIFE, enemy, fight_of, pc
from tests.scripted import play

ATTACK = Attack(actor=1, target=2)
AGILITY = Check("Agility")
GAMBIT = Gambit(AGILITY, "Disarmed", "Trips", tag=True)
DUEL = fight_of(pc(), enemy(grit=20))


def dealt(played):
    return played.fight[2].grit_lost


def test_r8_an_attack_in_range_always_hits_and_beyond_it_needs_a_check():
    assert dealt(play(DUEL, replace(ATTACK, feet=30), 5)) == 5
    assert objection(DUEL, replace(ATTACK, feet=31)) == "The Range of Pistol is Nearby."
    far = panels.attack(DUEL, DUEL[1], Form({"target": "2", "feet2": "90"}))
    assert not objection(DUEL, far)
    assert (dealt(play(DUEL, far, 10, 5)), dealt(play(DUEL, far, 11))) == (5, 0)


def test_r8_stand_ins():
    names = "Knife", "Saber", "Remington derringer", "Webley", "Coach gun", "Henry", "Sharps"
    found = [(it.die, it.range) for it in map(weapons_in(STOCK).get, names)]
    assert found == [(6, 5), (8, 5), (4, 30), (6, 30), (8, 30), (8, 90), (10, 120)]


@pytest.mark.parametrize(("face", "damage"), [(5, 2), (4, 1), (1, 1)])
def test_r9_impaired_is_three_less_but_at_least_one(face, damage):
    assert dealt(play(DUEL, replace(ATTACK, impaired=True), face)) == damage


def test_r9_r10_cover_and_hiding_prefill_the_panel():
    fight = DUEL.change(2, in_cover=True).bind(HIDDEN, 1, 2)
    offered = panels.attack(fight, fight[1], Form({"target": "2"}))
    assert (offered.impaired, offered.boosted) == (True, True)


@pytest.mark.parametrize(
    ("impaired", "boosted", "nonlethal", "gambit", "forbids"),
    list(product([False, True], repeat=5)),
)
def test_r10_r11_r12_r13_every_combination(impaired, boosted, nonlethal, gambit, forbids):
    fight = fight_of(pc(KNIFE), enemy(grit=20), house=HouseRules(cancelled_forbids=forbids))
    flags = {"impaired": impaired, "boosted": boosted, "nonlethal": nonlethal}
    attack = replace(ATTACK, gambit=GAMBIT if gambit else None, **flags)
    hindered = impaired and (forbids or not boosted)
    forbidden = (nonlethal and gambit) or ((nonlethal or gambit) and hindered)
    assert bool(objection(fight, attack)) == forbidden
    damage = {(False, False): 5, (True, False): 2, (False, True): 8, (True, True): 5}
    assert dealt(play(fight, attack, [10] * gambit, 5)) == damage[impaired or nonlethal, boosted]


@pytest.mark.parametrize(("face", "status"), [(3, "knocked out"), (4, "dead")])
def test_r12_three_in_six_knocks_out_at_no_grit(face, status):
    fight, soft = fight_of(pc(KNIFE), enemy(grit=3)), replace(ATTACK, nonlethal=True)
    assert play(fight, soft, 6, face).fight[2].status == status
    assert play(fight, soft, 5).fight[2].standing
    assert objection(DUEL, soft) == "Nonlethal: not with a ranged weapon."


def test_r12_an_adventurer_not_knocked_out_goes_on_to_brawn():
    fight = fight_of(enemy(KNIFE), pc(grit=1))
    assert play(fight, replace(ATTACK, nonlethal=True), 6, 4, 8).fight[2].brawn_lost == 2


def test_r13_the_effect_or_the_consequence():
    won = play(DUEL, replace(ATTACK, gambit=GAMBIT), 10, 4).fight
    assert (won[2].grit_lost, won[2].tags, won[1].tags) == (4, (Tag("Disarmed"),), ())
    countered = replace(GAMBIT, counter="The gun jams")
    lost = play(DUEL, replace(ATTACK, gambit=countered), 11).fight
    assert (lost[2].grit_lost, lost[2].tags, lost[1].tags) == (0, (), (Tag("The gun jams"),))


def test_r17_a_grapple_stops_moving_and_shooting_until_it_ends():
    assert "not Close" in objection(DUEL, Grapple(actor=1, target=2, feet=6))
    assert not play(DUEL, Grapple(actor=1, target=2), 5, 5).fight.partners(1, GRAPPLES)
    held = play(DUEL, Grapple(actor=1, target=2), 4, 5).fight.having(acted=())
    for one, other in ((1, 2), (2, 1)):
        assert "grapple" in objection(held, Move(actor=one))
        assert "grapple" in objection(held, Attack(actor=one, target=other))
        assert not objection(held, Attack(actor=one, target=other, weapon=1))
    assert play(held, Escape(actor=2, target=1), 5, 5).fight.partners(1, GRAPPLES)
    ends = [
        (Escape(actor=2, target=1), [4, 5]),
        (LetGo(actor=1), []),
        (Shove(actor=2, target=1, prone=False), [4, 5]),
        (Attack(actor=1, target=2, weapon=1, modifier=20), [1]),
    ]
    for action, faces in ends:
        assert not play(held, action, faces).fight.partners(1, GRAPPLES)


def test_r18_a_shove_knocks_prone_or_pushes_to_nearby():
    assert play(DUEL, Shove(actor=1, target=2), 10, 11).fight[2].prone
    assert not play(DUEL, Shove(actor=1, target=2), 11, 12).fight[2].prone
    assert play(DUEL, Shove(actor=1, target=2, prone=False), 1, 2).fight.distance(1, 2) == 30


def test_r19_hiding_is_undone_per_observer_or_by_attacking():
    fight = fight_of(pc(), enemy(), enemy())
    hide = panels.hide(fight, fight[1], Form({"place": "by the well"}))
    assert "something to hide behind" in objection(fight, replace(hide, concealment=False))
    fight = play(fight, hide).fight
    assert (fight.turns.acted, fight[1].last_seen) == ((1,), "by the well")
    fight = play(fight, Move(actor=2, sees=(1,))).fight
    assert not objection(fight, Attack(actor=2, target=1))
    assert "hidden" in objection(fight, Attack(actor=3, target=1))
    assert not play(fight, Attack(actor=1, target=3), 1).fight.bonds_from(1, HIDDEN)


def test_r19_an_enemy_is_unseen_only_while_hidden_from_every_adventurer():
    fight = fight_of(enemy(), pc(), pc())
    assert play(fight, Hide(actor=1, observers=(2, 3))).fight.unseen() == {1}
    assert play(fight, Hide(actor=1, observers=(2,))).fight.unseen() == set()


@pytest.mark.parametrize(
    ("action", "faces"),
    [(Grapple(actor=1, target=2), [20, 20]), (Spell(actor=1, target=2, damage=(4,)), [1])],
)
def test_r19_holds_and_spells_respect_hiding_as_attacks_do(action, faces):
    assert "hidden" in objection(DUEL.bind(HIDDEN, 2, 1), action)
    assert not play(DUEL.bind(HIDDEN, 1, 2), action, faces).fight.bonds_from(1, HIDDEN)


def test_r5_a_distance_tapped_for_one_target_is_not_anothers():
    fight = fight_of(pc(), enemy(), enemy()).apart(1, 3, 90)
    assert panels.attack(fight, fight[1], Form({"target": "3", "feet2": "5"})).feet == 90


def test_r6_one_moves_only_in_ones_turn_or_just_after_acting():
    fight = fight_of(pc(turn_band=0), enemy(), enemy())
    assert "not Rustler's turn" in objection(fight, Move(actor=2))
    assert not objection(fight.end_turn(1), Move(actor=1))
    assert objection(fight.end_turn(1).end_turn(2), Move(actor=1))
