import pytest
from msgspec.structs import replace

from standoff.common.stock import STOCK
from standoff.engine.forms.form import Form
from standoff.engine.rules.arrivals import held_back
from standoff.engine.rules.turns import Pass, Settle
from standoff.engine.state.lineup import joined
from standoff.rulebooks.violence import GAME
from standoff.rulebooks.violence.rules.morale import Fold, Morale
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.skills import Move
from standoff.rulebooks.violence.rules.state import MELEE, PINS, SUPPRESSES
from tests.rules.violence.people import fight_of, goon, match, no_match, pc
from tests.scripted import play

KILL = [*match(3), *match(4)]
GRAZE = [*match(3), *no_match(4)]


def shot_at(who):
    return Shoot(actor=1, target=who)


def test_v31_a_hit_on_the_leader_is_rolled_once_and_the_rating_holds():
    fight = fight_of(pc(), goon(leader=True), goon(), goon())
    fight = play(fight, shot_at(2), GRAZE, [3, 4]).fight
    assert len(fight.standing()) == 4
    assert not play(fight, shot_at(2), match(3), no_match(5)).throws("V31")


def test_v31_halved_is_half_or_fewer_and_above_the_rating_breaks():
    fight = fight_of(pc(), *[goon()] * 5, goon(group="Others"))
    fight = play(play(fight, shot_at(2), KILL).fight, shot_at(3), KILL).fight
    after = play(fight, shot_at(4), KILL, [4, 4], "surrendered").fight
    assert [after[who].status for who in (5, 6, 7)] == ["surrendered", "surrendered", "standing"]
    assert play(fight_of(pc(), goon(), goon()), shot_at(2), KILL, [1, 1]).throws("V31")


def test_v31_pcs_never_roll_and_fold_at_will():
    fight = fight_of(goon(), pc(status="dead"), pc())
    assert not play(fight, Pass(actor=1)).throws("V31")
    assert play(fight, Fold(actor=3, rout="fled")).fight[3].status == "fled"


def test_v31_the_rating_is_the_groups():
    fight = fight_of(pc(), goon(), goon(), goon(group="Others"))
    after = GAME.screens.edited(fight, fight[3], replace(fight[3], morale=4))
    assert [after[who].morale for who in (2, 3, 4)] == [4, 4, 7]


def test_v31_only_the_fallen_count_as_lost_even_once_removed():
    fight = play(fight_of(pc(), *[goon()] * 4), Settle()).fight
    assert not play(fight.without(2).change(3, group="Others"), Settle()).throws("V31")
    fewer = fight.change(2, status="dead").without(2)
    assert play(fewer, shot_at(3), KILL, [1, 1]).throws("V31")


def test_v31_flight_is_not_logged_as_down():
    played = play(fight_of(pc(), goon(leader=True)), shot_at(2), GRAZE, [6, 6], "fled")
    assert "Bandit: Injured (" in played.text


def regrouped(fight, who, group):
    return GAME.screens.edited(fight, fight[who], replace(fight[who], group=group))


def reinforced(fight, count):
    return joined(fight, goon(name="Rider"), count)


@pytest.mark.parametrize("rout", ["fled", "surrendered"])
def test_v31_nobody_loses_a_turn_to_a_holder_who_has_just_given_up(rout):
    fight = fight_of(pc(), pc(name="Ben"), goon(leader=True), goon(), goon(), pc(name="Cy"))
    fight = fight.bind(PINS, 4, 2).bind(SUPPRESSES, 5, 2, 1).bind(MELEE, 6, 5)
    after = play(fight, shot_at(3), GRAZE, [6, 6], rout).fight
    assert (after.bonds, after.current().id) == ((), 2)


def test_v31_v16_one_who_has_given_up_shoots_nobody():
    fight = fight_of(pc(), goon(status="surrendered"), goon(group="Others"))
    assert not play(fight.bind(SUPPRESSES, 2, 1, 1), Move(actor=1)).throws("V16")


def test_v31_regrouping_a_hit_leader_rolls_nothing():
    fight = fight_of(pc(), goon(leader=True), goon(), goon())
    fight = play(fight, shot_at(2), GRAZE, [1, 1]).fight
    assert not play(regrouped(fight, 2, "Others"), Settle()).throws("V31")


def test_v31_regrouping_halves_nobody_but_the_next_loss_does():
    fight = play(fight_of(pc(), *[goon()] * 6), shot_at(2), KILL).fight
    fight = play(fight, shot_at(3), KILL).fight
    for who in (4, 5):
        fight = play(regrouped(fight, who, "Others"), Settle()).fight
    assert play(fight, shot_at(6), KILL, [1, 1]).dice("V31") == [2]


@pytest.mark.parametrize(
    ("rout", "script"), [(shot_at(2), [GRAZE, [6, 6], "fled"]), (Morale(actor=2), [[6, 6], "fled"])]
)
def test_v31_those_who_join_after_a_rout_start_a_new_count(rout, script):
    fight = play(fight_of(pc(), goon(leader=True, morale=3), goon(), goon()), rout, *script).fight
    fight = play(reinforced(fight.without(3), 3), Settle(), 1).fight
    fight = play(fight, shot_at(5), KILL).fight
    (roll,) = play(fight, shot_at(6), KILL, [3, 4]).throws("V31")
    assert roll.result == "7 against 7 or under: Holds"


def test_v31_a_lone_guards_death_leaves_the_roll_for_those_who_arrive():
    fight = held_back(fight_of(pc(), goon(), *[goon(arrives=2)] * 4), 1)
    fight = play(play(fight, shot_at(2), KILL).fight, GAME.new_round, 6, 1).fight
    fight = play(fight, shot_at(3), KILL).fight
    two_of_five = play(fight, shot_at(4), KILL, [1, 1])
    assert two_of_five.dice("V31") == [2]
    assert not play(two_of_five.fight, shot_at(5), KILL).throws("V31")


def test_v31_a_new_count_can_be_halved_though_the_old_one_was():
    fight = play(fight_of(pc(), goon(), goon()), shot_at(2), KILL, [6, 6], "fled").fight
    fight = play(reinforced(fight, 2), Settle(), 1).fight
    assert play(fight, shot_at(4), KILL, [1, 1]).dice("V31") == [2]


def test_v31_a_save_that_lists_only_its_fired_triggers_keeps_their_meaning():
    people = pc(), goon(leader=True, was_hit=True), goon(status="dead"), goon(status="dead"), goon()
    fight = fight_of(*people, tested=("Gang//leader shot", "Gang//numbers halved"))
    assert not play(fight, shot_at(5), KILL).throws("V31")
    assert not play(regrouped(fight, 2, "Others"), Settle()).throws("V31")
    fled = goon(leader=True, was_hit=True, status="fled"), goon(status="fled")
    fight = fight_of(pc(), *fled, tested=("Gang//leader shot",))
    assert not play(reinforced(fight, 1), Settle(), 1).throws("V31")


def test_v31_a_follower_is_shown_the_rating_that_the_group_rolls_against():
    fight = fight_of(pc(), goon(morale=6), goon(leader=True, morale=8))
    assert "Group morale 8" in [fact.text for fact in GAME.screens.card(fight, fight[2]).facts]
    assert GAME.screens.outlook(fight, fight[2])[0].title == "Morale of Gang, rated 8"
    GAME.screens.sheet(fight[2], form := Form(), STOCK)
    assert [field.label for field in form.fields if field.name == "morale"] == ["Group morale"]
    assert play(fight, Morale(actor=2), [4, 4]).fight[2].standing
