import pytest

from standoff.engine.forms.form import Form
from standoff.engine.play.questions import Answer
from standoff.engine.play.session import Session
from standoff.engine.words import DAY
from standoff.rulebooks.pigs import GAME
from standoff.rulebooks.pigs.rules.aftermath import DamageRoll, Treat
from standoff.rulebooks.pigs.rules.numbers import PLACES
from standoff.rulebooks.pigs.rules.state import Banked, HouseRules
from standoff.rulebooks.pigs.rules.wounds import IN_BED, SOON
from tests.rules.pigs.people import fight_of, pc
from tests.scripted import chance, play, thrower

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
    assert GAME.aftermath.care(fight) == [("See a doctor", Treat(actor=1))]
    after = play(fight, Treat(actor=1), [high, 4, 1, 1]).fight
    assert (after[1].recovery, GAME.aftermath.care(after)) == (recovery, [])


@pytest.mark.parametrize(("high", "shock"), [(6, False), (5, True)])
def test_p20_a_survivor_who_was_shot_needs_an_ace_of_ten(high, shock):
    fight = ended(pc(banked=(Banked((8,)),)), pc(banked=(Banked((8,), "blow"),)), house=OPTIONAL)
    after = play(fight, DamageRoll(), 3, [high, 4, 1, 1], 2, 3).fight
    assert ("shock and infection" in after[1].wounds) == shock
    assert after[2].wounds == ("injured",)


def test_p21_one_place_for_each_bullet_and_the_head_only_at_seventeen():
    fight = ended(pc(banked=TWICE_SHOT), house=OPTIONAL)
    lived = play(fight, DamageRoll(), [5, 5, 6], [6] * 4, 1, 2, 10)
    assert lived.fight[1].wounds == ("shot in the chest", "shot in the hand or foot")
    first = lived.throws("P21")[0]
    assert (first.sides, first.result) == ((10,), "Roll again")
    dying = play(fight, DamageRoll(), [5, 5, 7], "dying", 1, 6).fight[1]
    assert dying.wounds == ("shot in the head", "shot in the left arm")


@pytest.mark.parametrize("face", range(3, 11))
def test_p21_a_real_d10_gives_the_place_on_its_row_with_two_head_rows(face):
    places = ("head", "Head", *PLACES[2:])
    house = HouseRules(injury_rules=True, places=places)
    fight = ended(pc(banked=(Banked((8,)),), real_dice=True), house=house)
    session = Session(GAME, fight).act(DamageRoll(), thrower())
    for faces in (3,), (6, 6, 6, 6), (2,), (face,):
        session = session.answer(Answer(session.prompt.key, faces), thrower())
    assert session.fight[1].wounds == (f"shot in the {places[face - 1]}",)


@pytest.mark.parametrize(("high", "shock"), [(6, ()), (5, ("shock and infection",))])
def test_p20_the_dying_roll_for_shock_once_treated(high, shock):
    fight = ended(pc(banked=TWICE_SHOT), house=OPTIONAL)
    fight = play(fight, DamageRoll(), [8, 8, 8], "dying", 1, 1).fight
    assert GAME.aftermath.between_fights(fight[1]).owes_shock
    assert not GAME.aftermath.healed(fight[1]).owes_shock
    treated = play(fight, Treat(actor=1), [6] * 4, [high, 4, 1, 1]).fight
    assert (treated[1].status, treated[1].wounds[2:]) == ("down", shock)
    assert play(treated, Treat(actor=1), [6] * 4).dice("P20") == []


def test_p20_someone_dying_of_blows_does_not_roll():
    fight = ended(pc(banked=(Banked((8, 8, 8), "blow"),)), house=OPTIONAL)
    fight = play(fight, DamageRoll(), [8, 8, 8], "dying").fight
    assert play(fight, Treat(actor=1), [6] * 4).dice("P20") == []


def test_p19_treating_the_dead_changes_nothing():
    fight = ended(pc(status="dead", wounds=("injured",)))
    assert play(fight, Treat(actor=1)).fight == fight


def test_p19_a_recovery_goes_with_the_last_wound_and_can_be_cleared_without_one():
    mending = pc(wounds=("injured",), recovery="Mends in a few days")
    assert GAME.screens.condition(mending, Form({"wounds.remove": "0"})).recovery == ""
    assert GAME.screens.condition(pc(recovery="In bed"), Form({"recovery": ""})).recovery == ""


@pytest.mark.parametrize("dice", [17, 100, 1000])
def test_p18_seventeen_dice_or_more_need_no_roll(dice):
    fight = ended(pc(banked=(Banked((12,) * dice),)))
    assert chance(fight, DamageRoll(), "dying or dead") == 1
    played = play(fight, DamageRoll(), "dying")
    assert (played.fight[1].status, played.dice("P18")) == ("dying", [])


def test_p18_sixteen_dice_may_all_be_ones():
    assert play(ended(pc(banked=(Banked((4,) * 16),))), DamageRoll(), [1] * 16).fight[1].standing


def test_p18_the_two_highest_are_of_the_hundred_largest_dice():
    banked = (Banked((10,)), *[Banked((8,) * 10)] * 12)
    fight = ended(pc(banked=banked), house=HouseRules(two_highest=True))
    assert float(chance(fight, DamageRoll(), "dying or dead")) == pytest.approx(0.2, abs=1e-5)
    assert play(fight, DamageRoll(), [8] * 99, 9, "dead").fight[1].status == "dead"


@pytest.mark.parametrize(
    ("earlier", "days_waited", "high", "after"),
    [
        (IN_BED, 7, 6, (IN_BED, 7)),
        (IN_BED, 12, 6, (SOON, 0)),
        (IN_BED, 7, 1, (IN_BED, 0)),
        ("Until spring", 0, 1, ("Until spring", 0)),
    ],
)
def test_p19_old_wounds_and_new_mend_at_the_later_date(earlier, days_waited, high, after):
    me = pc(wounds=("old",), recovery=earlier, waited=days_waited * DAY, banked=(Banked((8,)),))
    fight = play(ended(me), DamageRoll(), 3).fight
    treated = play(fight, Treat(actor=1), [high, 4, 1, 1]).fight[1]
    assert (treated.recovery, treated.waited // DAY, treated.earlier_recovery) == (*after, "")
