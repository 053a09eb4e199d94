from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.play.questions import Answer
from standoff.engine.play.session import Session
from standoff.engine.play.table import PlayTable
from standoff.rulebooks.violence import GAME
from standoff.rulebooks.violence.rules.harm import go_down
from standoff.rulebooks.violence.rules.melee.holds import Choke
from standoff.rulebooks.violence.rules.morale import Fold
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.skills import SkillRoll
from standoff.rulebooks.violence.rules.state import (
    SUPPRESSES,
    Aim,
    HouseRules,
    Injury,
    Skill,
    Stance,
)
from standoff.rulebooks.violence.rules.tables import ROWS
from standoff.rulebooks.violence.rules.tending import Outcome, Tend
from standoff.rulebooks.violence.rules.wounds import WoundRow
from tests.rules.violence.people import COLT, fight_of, goon, match, no_match, pc
from tests.scripted import play, thrower

SHOT = Shoot(actor=1, target=2)


@pytest.mark.parametrize(
    ("weapon", "aim", "target", "dice"),
    [
        (COLT, Aim(), {}, 4),
        (COLT, Aim(shots=2), {}, 5),
        (COLT, Aim(), {"injuries": (Injury(), Injury())}, 5),
        ("Mauser 1893", Aim(), {}, 5),
        ("Sharps", Aim(), {}, 5),
        ("Henry", Aim(), {}, 4),
        ("Coach gun", Aim(), {}, 6),
        ("Coach gun", Aim(range="medium"), {}, 4),
    ],
)
def test_v8_the_size_of_the_check_and_no_match_leaves_an_injury(weapon, aim, target, dice):
    fight = fight_of(pc(weapon), goon(**target))
    after = play(fight, replace(SHOT, aim=aim), match(3), no_match(dice)).fight
    assert after[2].standing
    assert len(after[2].injuries) == len(fight[2].injuries) + 1


def test_v8_the_setting_spares_the_first_shot():
    fight = fight_of(pc(), goon(), house=HouseRules(first_shot_counts=False))
    assert play(fight, SHOT, match(3), no_match(3)).dice("V8") == [3]
    assert play(fight, replace(SHOT, aim=Aim(shots=2)), match(3), no_match(4)).dice("V8") == [4]


def test_v8_seven_dice_are_not_rolled():
    played = play(fight_of(pc("Coach gun"), goon()), replace(SHOT, aim=Aim(shots=2)), match(3))
    assert played.fight[2].status == "dead"
    assert "3 +2 buckshot, close +2 shots fired = 7d6, which always match" in played.text


@pytest.mark.parametrize(("armor", "dice"), [(1, 3), (2, 2), (3, 2)])
def test_v9_armor_takes_dice_off_but_never_below_two(armor, dice):
    played = play(fight_of(pc(), goon(armor=armor)), SHOT, match(3), no_match(dice))
    assert played.dice("V8") == [dice]


@pytest.mark.parametrize(
    ("script", "status", "wound", "deadline"),
    [
        ([2, 2, 2, 2, 2], "stable", "head, grazed", ""),
        ([2, 2, 6, 2, 2], "dead", "head", ""),
        ([2, 6, 2, 6, 2], "dying", "arm severed", "10 minutes"),
        ([2, 3, 2, 4, 2], "dead", "torso, fatal", ""),
        ([6, 2, 4, 3, 5, 2], "dying", "leg, foot lost or worse", "4 hours"),
        ([1, 2, 4, 3, 5, 3], "dying", "leg", "4 hours"),
        ([1, 2, 3, 4, 6], "dying", "arm", "4 hours"),
        ([3, 4, 5, 6, 6], "dying", "arm", "4 hours"),
        ([1, 1, 2, 2, 3], "dying", "torso, not vital", "4 hours"),
    ],
)
def test_v10_wound_roll(script, status, wound, deadline):
    after = play(fight_of(goon(), pc()), SHOT, match(3), match(4), script).fight[2]
    assert (after.status, after.wound, after.deadline) == (status, wound, deadline)


def test_v10_rows_have_the_stated_number_of_ways():
    ways = Counter(WoundRow().read(faces) for faces in product(range(1, 7), repeat=5))
    assert [ways[row] for row in ROWS] == [6, 150, 300, 1200, 240, 960, 4920]
    assert WoundRow().weigh((6,) * 5) == ways


def test_v11_a_new_injury_inhibits_nothing_until_ticked():
    assert play(fight_of(pc(), goon()), SHOT, match(3), no_match(4)).fight[2].injuries == (
        Injury(),
    )


def test_v12_goons_die_and_named_characters_can_be_tended():
    assert play(fight_of(pc(), goon()), SHOT, match(3), match(4)).fight[2].status == "dead"
    fight = fight_of(pc(), goon(role="named"), pc())
    fight = play(fight, SHOT, match(3), match(4), [1, 1, 2, 2, 3]).fight
    assert GAME.aftermath.fate(fight, fight[2]).words.startswith(
        "Dead within 4 hours unless tended"
    )
    assert play(fight, Tend(actor=3, target=2)).fight[2].status == "stable"
    assert play(fight, Outcome(actor=2, tended=False)).fight[2].status == "dead"


@pytest.mark.parametrize(
    ("injuries", "faces", "result"),
    [
        ((), [3, 4], "Success"),
        ((), [3, 3], "Failure"),
        ((Injury(other=True),), [5, 4], "Success"),
        ((Injury(other=True),), [4, 4], "Failure"),
        ((Injury(shooting=True),), [3, 4], "Success"),
    ],
)
def test_v32_v11_skill_roll_needs_eight(injuries, faces, result):
    roll = SkillRoll(actor=1, skill=Skill("Riding", 1))
    played = play(fight_of(pc(injuries=injuries), goon()), roll, faces)
    assert played.throws("V32")[0].result.endswith(result)
    assert played.fight.turns.acted == ()


def test_v12_a_target_marked_dead_during_a_prompt_stays_dead():
    fight, throw = fight_of(goon(real_dice=True), pc(), pc()), thrower()
    session = Session(GAME, fight).act(SHOT, throw)
    session = session.edit("Dead", fight.change(2, status="dead"), throw)
    for _ in ("hit roll", "Injury Check"):
        session = session.answer(Answer(session.prompt.key, result="Match"), throw)
    assert (session.prompt, session.fight[2].status) == (None, "dead")


@pytest.mark.parametrize(
    ("deadline", "faces", "after"),
    [
        ("4 hours", [2, 2, 2, 2, 2], ("dying", "leg", "4 hours")),
        ("10 minutes", [1, 1, 2, 2, 3], ("dying", "leg", "10 minutes")),
        ("4 hours", [2, 6, 2, 6, 2], ("dying", "arm severed", "10 minutes")),
        ("10 minutes", [2, 2, 2, 2, 6], ("dead", "head", "")),
    ],
)
def test_v10_the_dying_keep_the_worse_of_two_wounds(deadline, faces, after):
    fight = fight_of(goon(), pc(status="dying", wound="leg", deadline=deadline))
    me = play(fight, SHOT, match(3), match(4), faces).fight[2]
    assert (me.status, me.wound, me.deadline) == after
    assert "leg" in [me.wound, *(injury.description for injury in me.injuries)]


@pytest.mark.parametrize(("status", "script"), [("dying", [6]), ("stable", [6]), ("dead", [])])
def test_v22_v31_nobody_who_is_down_is_subdued_or_folds(status, script):
    fight = fight_of(goon(stance=Stance(subdue=True)), pc(status=status))
    assert play(fight, Choke(actor=1, target=2), script).fight[2].status == status
    assert play(fight, Fold(actor=2)).fight[2].status == status


@pytest.mark.parametrize("status", ["dead", "standing", "stable"])
def test_v12_tending_someone_who_is_not_dying_changes_nothing(status):
    fight = fight_of(pc(), pc(status=status), goon())
    for action in (Tend(actor=1, target=2), Outcome(actor=2, tended=False)):
        assert play(fight, action).fight[2] == fight[2]


def test_v12_going_down_ends_bonds_within_the_rule():
    fight = fight_of(pc(), goon()).bind(SUPPRESSES, 2, 1, 1)
    assert go_down(fight, 2, None, PlayTable(thrower())).bonds == ()


@pytest.mark.parametrize("status", ["standing", "stable", "dying"])
@pytest.mark.parametrize(("wound", "left"), [("torso, fatal", ""), ("arm severed", "arm severed")])
def test_v10_the_revived_lose_a_fatal_wound_and_keep_any_other(status, wound, left):
    revived = GAME.screens.condition(pc(id=1, status="dead", wound=wound), Form({"status": status}))
    assert (revived.status, revived.wound) == (status, left)
