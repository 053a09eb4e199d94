import pytest

from standoff.engine.forms.form import Form
from standoff.engine.rules.legality import objection
from standoff.engine.rules.turns import Settle
from standoff.engine.state.armory import Armory
from standoff.engine.state.lineup import joined
from standoff.rulebooks.pigs import GAME
from standoff.rulebooks.pigs.rules.initiative import NewRound, Start
from standoff.rulebooks.pigs.rules.raising import Raise
from standoff.rulebooks.pigs.rules.state import MELEE, Banked, Held, HouseRules, Trait
from standoff.rulebooks.pigs.rules.testing import Test
from tests.rules.pigs.people import banked, fight_of, goon, left, pc
from tests.scripted import play

LOW = [1, 1, 1, 1]


def notes(who, **draft):
    built = GAME.screens.sheet(who, Form(draft), Armory())
    return built, GAME.customs.remarks(built, HouseRules())


def test_p1_the_builder_warns_without_blocking():
    assert notes(pc())[1][0] == "2d6 left of 8d6."
    assert notes(pc(), will="4")[1][0] == "All 8d6 are placed."
    built, said = notes(pc(), will="5")
    assert (built.will, said[0]) == (5, "1d6 over 8d6.")
    assert notes(pc(), will="0")[0].will == 2
    assert notes(goon(), will="9")[1] == []


def test_p2_traits_stack_are_chosen_before_the_roll_and_remembered():
    traits = Trait("quick", 2, ("firefight",)), Trait("mean", 1), Trait("tough", 1, ("endurance",))
    assert notes(pc(traits=traits))[1][1] == "All 4d8 are placed."
    fight = GAME.screens.before_round(fight_of(pc(traits=traits), goon()), Form({"traits1": "0,1"}))
    for _ in range(2):
        played = play(fight, NewRound(), LOW, [8, 7, 2], LOW)
        assert played.throws("P4")[0].sides == (6, 6, 6, 6, 8, 8, 8)
        fight = played.fight
    assert fight[1].ace == 15


@pytest.mark.parametrize(("pair", "dice"), [("endurance", 5), ("firefight", 4), ("melee", 3)])
@pytest.mark.parametrize(("high", "result"), [(5, "Success"), (4, "Failure")])
def test_p3_the_ace_of_two_stats_must_reach_the_target(pair, dice, high, result):
    fight = fight_of(pc(acuity=1, body=2, will=3), goon())
    played = play(fight, Test(actor=1, pair=pair, target=9), [high, 4] + [3] * (dice - 2))
    assert played.throws("P3")[0].result.endswith(result)


def test_p3_the_referee_may_roll_the_target():
    test = Test(actor=1, pair="melee", against=(6, 6, 8))
    played = play(fight_of(pc(), goon()), test, [1, 3, 8], [6, 5, 1, 1])
    assert played.throws("P3")[1].result == "Ace 11 against Ace 11 or more: Success"


def test_p4_order_is_by_ace_then_die_by_die_then_length_then_pcs():
    fight = fight_of(goon(), pc(), goon(will=3), goon(), goon())
    pools = [5, 4, 2, 1], [1, 2, 4, 5], [5, 4, 2, 1, 1], [6, 3, 1, 1], [5, 5, 1, 1]
    played = play(fight, NewRound(), *pools)
    assert played.fight.turns.order == (5, 4, 3, 2, 1)
    assert "A tie at 9" in played.text
    spent = play(played.fight, Raise(actor=5, target=2, dice=(2, 3)), {})
    assert spent.fight.turns.order == played.fight.turns.order


def test_p4_a_held_pool_is_known_by_its_ace_and_its_ties_go_to_the_pc():
    after = play(fight_of(goon(), pc(real_dice=True)), NewRound(), [6, 6, 6, 6], "Ace 12").fight
    assert after.turns.order == (2, 1)
    assert (after[2].held, after[2].pool) == (Held((6, 6, 6, 6), 4), ())
    after = play(fight_of(goon(real_dice=True), pc()), NewRound(), "Ace 2", LOW).fight
    assert after.turns.order == (2, 1)


def test_p5_victims_call_but_take_no_turn():
    setup = fight_of(pc(), goon()).having(phase="setup", round=0, ambushers="Gang")
    fight = play(setup, Start(), [6, 6, 6, 6], LOW).fight
    assert (fight.turns.round, fight.current().id) == (0, 2)
    assert objection(fight, Raise(actor=1, target=2, dice=(0, 1)))
    assert left(play(fight, Raise(actor=2, target=1, dice=(0, 1)), {}).fight[1]) == [6, 6, 6]


def test_p9_staying_up_needs_an_ace_of_ten_once_before_the_pools():
    fight = fight_of(pc(shot=True, body=1), goon())
    up = play(fight, NewRound(), [6, 4, 1], LOW, LOW).fight[1]
    assert (up.standing, up.shot) == (True, False)
    down = play(fight, NewRound(), [5, 4, 4]).fight[1]
    assert (down.status, banked(down), down.pool) == ("down", [(10,)], ())


def test_p12_the_setting_rolls_cover_dice_with_the_pool():
    fight = fight_of(pc(), goon(exposed=True), house=HouseRules(cover_with_pool=True))
    assert play(fight, NewRound(), [1] * 6, LOW).dice("P4") == [6, 4]


def test_p17_melee_declared_or_joined_rolls_body_and_acuity():
    brawny = {"body": 4, "will": 1}
    people = pc(**brawny), pc(declares_melee=True, **brawny), pc(**brawny), goon(**brawny)
    fight = fight_of(*people).bind(MELEE, 4, 3)
    assert play(fight, NewRound(), [1] * 21).dice("P4") == [3, 6, 6, 6]


def corrected(fight, who, draft):
    return GAME.screens.edited(fight, fight[who], GAME.screens.condition(fight[who], Form(draft)))


def test_p4_correcting_a_die_corrects_the_ace_and_an_order_not_yet_in_use():
    fight = play(fight_of(pc(), goon()), NewRound(), [5, 4, 1, 1], [6, 2, 1, 1]).fight
    after = corrected(fight, 2, {"pool.3.face": "6"})
    assert (after[2].ace, after.turns.order) == (12, (2, 1))
    assert corrected(after, 2, {"pool.remove": "0"})[2].ace == 8
    assert corrected(fight, 1, {"pool.0.spent": "1"})[1].ace == 9
    begun = play(fight, Raise(actor=1, target=2, dice=(2, 3)), {}).fight
    after = corrected(begun, 2, {"pool.3.face": "6"})
    assert (after[2].ace, after.turns.order) == (12, (1, 2))


def test_p9_no_pool_is_asked_for_once_the_last_foe_fails_to_stay_up():
    fight = fight_of(pc(6, 6, real_dice=True), goon(shot=True))
    played = play(fight, NewRound(), LOW)
    assert (played.fight.decided(), played.fight[1].pool, played.dice("P4")) == (True, (), [])
    assert "no Raise left" not in played.text
    assert play(played.fight, NewRound(), "Ace 7").fight[1].ace == 7


@pytest.mark.parametrize("late", [False, True])
def test_p10_an_unrolled_d10_from_an_earlier_fight_does_not_stand_for_this_ones(late):
    veteran = goon(banked=(Banked((10,), "down"),))
    if late:
        fight = play(joined(fight_of(pc(6, 6, 6, 6)), veteran), Settle(), LOW).fight
    else:
        setup = fight_of(pc(), veteran).having(phase="setup", round=0)
        fight = play(setup, Start(), [6] * 4, LOW).fight
    fight = play(fight, Raise(actor=1, target=2, dice=(0, 1))).fight
    assert banked(fight[2]) == [(10,), (8,), (10,)]
    again = play(fight.change(2, status="standing"), Raise(actor=1, target=2, dice=(2, 3))).fight
    assert banked(again[2]) == [(10,), (8,), (10,), (8,)]
