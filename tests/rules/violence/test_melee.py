import pytest
from msgspec.structs import replace

from standoff.common.stock import BLADES
from standoff.engine.rules.legality import objection
from standoff.engine.views.players import full_card
from standoff.rulebooks.violence import GAME
from standoff.rulebooks.violence.rules.initiative import NewRound
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.melee.holds import Choke, PullOff, Release
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.state import (
    LOCKS,
    MELEE,
    SUPPRESSES,
    UNARMED,
    Injury,
    Stance,
)
from tests.rules.violence.people import fight_of, goon, gun, match, no_match, pc
from tests.scripted import play

BLOW = Melee(actor=1, target=2)
KNIFE, SABER = (BLADES["Knife"],), (BLADES["Saber"],)
DRAW = [3, 3]
SUBDUE = replace(BLOW, mine=Stance(subdue=True))


def charge(answer):
    return Charge(actor=1, target=2, answer=answer)


@pytest.mark.parametrize(
    ("weapon", "answer", "in_six", "shots"),
    [("Schofield", "pointed", 5, [2]), ("Schofield", "draw", 3, [2]), ("Henry", "draw", 1, [])],
)
def test_v19_chance_of_a_shot_and_the_turn_is_lost_either_way(weapon, answer, in_six, shots):
    fight = fight_of(goon(None), pc(weapon))
    full = fight[2].guns[0].loaded
    fired = play(fight, charge(answer), in_six, shots, no_match(3), DRAW).fight
    assert full - fired[2].guns[0].loaded == (shots or [1])[0]
    slow = play(fight, charge(answer), in_six + 1, DRAW).fight
    assert (slow[2].guns[0].loaded, 2 in slow.turns.acted, slow.partners(1, MELEE)) == (
        full,
        True,
        [2],
    )


@pytest.mark.parametrize(
    ("firearm", "face", "hit_dice", "left"),
    [
        (gun(), 6, 4, 3),
        (replace(gun(), loaded=2), 6, 3, 0),
        (gun("Uzi"), 6, 4, 27),
        (gun("Uzi"), 2, 3, 30),
    ],
)
def test_v19_shots_are_capped(firearm, face, hit_dice, left):
    fight = fight_of(goon(None), pc(guns=(firearm,)))
    after = play(fight, charge("pointed"), 1, face, no_match(hit_dice), DRAW).fight
    assert after[2].guns[0].loaded == left


def test_v19_a_downed_charger_never_arrives_and_a_shooter_who_has_acted_loses_the_next_turn():
    fight = fight_of(goon(None), pc(), goon(group="Others"), acted=(2,))
    after = play(fight, charge("pointed"), 1, 1, match(3), match(4)).fight
    assert (after[1].status, after.bonds) == ("dead", ())
    played = play(after, NewRound(), 6, 1)
    assert (played.fight.current().id, played.fight[2].forfeits) == (3, False)
    assert "Ada gave up this turn" in played.text


def test_v19_suppression_comes_first():
    fight = fight_of(goon(None), pc(), pc()).bind(SUPPRESSES, 3, 1, 1)
    after = play(fight, charge("pointed"), 1, match(4)).fight
    assert (after[1].status, after.turns.acted) == ("dead", (1,))


@pytest.mark.parametrize(
    ("script", "injuries", "status"),
    [
        ([2, 2], (1, 1), "standing"),
        ([3, 2], (1, 1), "standing"),
        ([4, 2, *no_match(3)], (1, 1), "standing"),
        ([5, 2, *match(3)], (1, 1), "dead"),
        ([6, 2], (0, 1), "dead"),
    ],
)
def test_v20_differences_from_nothing_to_four(script, injuries, status):
    after = play(fight_of(pc(blades=KNIFE), goon(blades=KNIFE)), BLOW, script).fight
    assert (len(after[1].injuries), len(after[2].injuries)) == injuries
    assert after[2].status == status


def test_v20_modifiers():
    veteran = pc(training=True, experience=True, blades=SABER, injuries=(Injury(other=True),))
    blow = replace(BLOW, theirs=Stance(modifier=1))
    mine, theirs = play(fight_of(veteran, goon(blades=KNIFE)), blow, DRAW).throws("V20")
    assert [term.label for term in mine.modifiers] == ["training", "experience", "reach", "Injury"]
    assert (mine.result, theirs.result) == ("4", "4")


def test_v20_v9_an_old_injury_adds_a_die_and_armor_counts_only_if_said():
    fight = fight_of(pc(blades=KNIFE), goon(injuries=(Injury(),), armor=1))
    assert play(fight, BLOW, 4, 3, no_match(4)).dice("V8") == [4]
    assert play(fight, replace(BLOW, armor=True), 4, 3, no_match(3)).dice("V8") == [3]


def test_v20_v10_the_wound_roll_is_offered_after_a_melee():
    fight = fight_of(pc(), goon())
    spared = play(fight, BLOW, 1, 5, "False").fight[1]
    assert (spared.status, spared.deadline) == ("dying", "4 hours")
    assert play(fight, BLOW, 1, 5, "True", [1, 1, 1, 2, 3]).fight[1].status == "dead"


def test_v21_melee_takes_both_turns_and_two_on_one_are_separate():
    fight = play(fight_of(pc(), goon(), pc()), BLOW, DRAW).fight
    assert fight.current().id == 3
    fight = play(fight, Melee(actor=3, target=2), DRAW).fight
    fight = play(fight, NewRound(), 1, 6, 2).fight
    assert GAME.screens.offers(fight, fight[2])[0].title == "Melee"
    assert "locked in melee" in objection(fight, Shoot(actor=2, target=1))
    fight = play(fight, Melee(actor=2, target=1), DRAW).fight
    assert fight.current().id == 3
    assert not objection(fight, Melee(actor=3, target=2))
    assert fight.ending(fight.bonds[0]).partners(2, MELEE) == [3]


@pytest.mark.parametrize(
    ("trained", "face", "status"),
    [(True, 4, "dead"), (True, 5, "subdued"), (False, 5, "dead"), (False, 6, "subdued")],
)
def test_v22_subduing(trained, face, status):
    fight = fight_of(pc(experience=True), goon(training=trained))
    assert play(fight, SUBDUE, 6, 1, face).fight[2].status == status


def grappled(face, move, *script, blow=BLOW):
    fight = fight_of(pc(), goon(), pc(name="Ben"))
    return play(fight, blow, 5, 3, "True", face, move, *script)


def test_v23_only_an_unarmed_victor_and_only_moves_up_to_the_roll():
    with pytest.raises(AssertionError, match=r"not one of \['Shove', 'Go to Ground', 'Slam'\]"):
        grappled(2, "Throw")
    armed = fight_of(pc(blades=KNIFE), goon())
    assert not play(armed, BLOW, 4, 3, no_match(3)).throws("V23")
    bare = replace(BLOW, mine=Stance(UNARMED))
    assert play(armed, bare, 6, 3, "False", no_match(3)).dice("V8") == [3]


def test_v24_shove():
    assert not grappled(1, "Shove", "False").fight.bonds
    assert not grappled(1, "Shove", "True", 4).fight[2].fallen
    victim = grappled(1, "Shove", "True", 3, "True").fight[2]
    assert (victim.fallen, len(victim.injuries)) == (True, 2)


def test_v25_go_to_ground_gives_two_in_the_next_exchange_only():
    fight = grappled(1, "Go to Ground").fight
    assert fight[1].fallen
    assert fight[2].fallen
    second = play(fight, BLOW, 1, 3)
    assert second.throws("V20")[0].result == "3"
    assert play(second.fight, BLOW, DRAW).throws("V20")[0].result == "3"


def test_v26_slam():
    fight = grappled(2, "Slam", {"dice": "1"}, no_match(4)).fight
    assert play(fight, BLOW, 1, 4).throws("V20")[0].result == "4"
    assert grappled(2, "Slam", {}, match(3)).fight[2].status == "dead"


def test_v27_throw():
    into_ben = {"bystanders": "3", "dice": "-1"}
    fell = grappled(3, "Throw", into_ben, 5, no_match(2), 3, no_match(2)).fight
    assert (fell[2].fallen, fell[3].fallen, len(fell[3].injuries), fell.bonds) == (
        True,
        True,
        1,
        (),
    )
    kept = grappled(3, "Throw", into_ben, 6, 4).fight
    assert (kept[2].fallen, kept[3].fallen) == (False, False)


def test_v28_joint_lock():
    fight = grappled(4, "Joint Lock", {"break": "1"}, 2).fight
    assert fight.weapon_arm_locked(2)
    assert fight[2].injuries[-1].part == "weapon arm, broken"
    leg = grappled(4, "Joint Lock", {"limb": "2", "break": "1"}, 3).fight
    assert (leg.weapon_arm_locked(2), len(leg[2].injuries)) == (False, 1)


def test_v29_pin_disarms_and_skips_turns_until_released_or_pulled_off():
    fight = play(grappled(5, "Pin").fight, NewRound(), 1, 6, 2).fight
    assert (fight[2].disarmed, fight.turns.acted) == (True, (2,))
    assert not play(fight, Release(actor=1)).fight.helpless(2)
    assert not play(fight, PullOff(actor=3, target=1)).fight.helpless(2)


def test_v30_choke_completes_on_the_next_turn_unless_the_choker_is_hit():
    fight = play(grappled(6, "Choke", blow=SUBDUE).fight, NewRound(), 6, 1, 2).fight
    assert GAME.screens.offers(fight, fight[1])[0].title == "Choke"
    assert play(fight, Choke(actor=1, target=2), 6).fight[2].status == "subdued"
    assert play(fight, Choke(actor=1, target=2), 5).fight[2].status == "dead"
    assert not play(fight, Shoot(actor=3, target=1), match(3), no_match(5)).fight.helpless(2)


def test_v29_someone_pinned_leaves_every_melee_and_loses_to_any_blow():
    fight = fight_of(pc(), goon(), pc(name="Ben")).bind(MELEE, 3, 2)
    pinned = play(fight, BLOW, 5, 3, "True", 5, "Pin").fight
    assert not pinned.in_melee(3)
    assert play(pinned, Melee(actor=3, target=2)).fight[2].status == "dead"


def test_v19_a_turn_given_up_is_lost_once_and_cannot_be_given_up_twice():
    fight = fight_of(goon(None), pc(forfeits=True))
    assert "no turn left" in objection(fight, charge("pointed"))
    assert not play(fight, BLOW, DRAW).fight[2].forfeits


def test_v19_v16_shooting_a_charger_exposes_the_shooter():
    fight = fight_of(goon(None), pc(role="goon"), goon()).bind(SUPPRESSES, 3, 2, 1)
    after = play(fight, charge("pointed"), 1, match(4)).fight
    assert (after[2].status, after[1].injuries) == ("dead", ())


def test_v15_suppression_outlasts_a_melee_that_takes_no_turn_and_the_log_keeps_them_apart():
    fight = fight_of(pc(), goon(), pc(), goon(), acted=(2,)).bind(SUPPRESSES, 3, 2, 1)
    played = play(fight.bind(SUPPRESSES, 4, 1, 1), BLOW, 6, DRAW)
    assert played.fight.bonds_on(2, SUPPRESSES)
    assert "Ada under fire: not hit (83% likely)" in played.text


def facts(fight, who):
    return [fact.text for fact in full_card(GAME, fight, fight[who]).facts]


def test_v28_a_second_lock_adds_to_the_first_and_each_limb_is_named():
    fight = grappled(4, "Joint Lock", {}).fight
    fight = play(fight, BLOW, 5, 3, "True", 4, "Joint Lock", {"limb": "2"}).fight
    assert fight.locked_limbs(2) == ["weapon arm", "leg"]
    assert {"Weapon arm locked by Ada", "Leg locked by Ada"} <= set(facts(fight, 2))
    assert "Locking the leg of Bandit" in facts(fight, 1)
    assert fight.ending(fight.bonds[-1]).locked_limbs(2) == ["weapon arm"]
    assert not fight.ending(fight.bond(MELEE, 1, 2)).bonds


def test_v28_a_saved_lock_that_numbers_its_limb_keeps_it():
    fight = fight_of(pc(), goon()).bind(MELEE, 1, 2).bind(LOCKS, 1, 2, 2)
    assert not fight.weapon_arm_locked(2)
    assert "Leg locked" in facts(fight, 2)
    fight = play(fight, BLOW, 5, 3, "True", 4, "Joint Lock", {}).fight
    assert fight.locked_limbs(2) == ["weapon arm", "leg"]
