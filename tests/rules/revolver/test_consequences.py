"""What one rule's result must do to the rest of the fight."""

import pytest
from msgspec.structs import replace

from standoff.common import scene_reference
from standoff.engine.forms.form import Form
from standoff.engine.play.questions import Answer
from standoff.engine.play.session import Session
from standoff.engine.rules.legality import objection
from standoff.engine.rules.turns import Settle
from standoff.engine.state.lineup import joined
from standoff.library.campaign.roster import off_duty
from standoff.rulebooks.revolver import GAME
from standoff.rulebooks.revolver.rules.aftermath import Tend
from standoff.rulebooks.revolver.rules.attack import Attack
from standoff.rulebooks.revolver.rules.hiding import Hide
from standoff.rulebooks.revolver.rules.holds import Grapple, Shove
from standoff.rulebooks.revolver.rules.initiative import Start
from standoff.rulebooks.revolver.rules.movement import Move, Run
from standoff.rulebooks.revolver.rules.state import AFTER, GRAPPLES, HIDDEN, Grisly, HouseRules
from standoff.rulebooks.revolver.screens import panels
from tests.rules.revolver.people import AXE, enemy, fight_of, pc
from tests.scripted import play, thrower

TRIO = fight_of(pc(), enemy(), enemy())


def begun_down():
    fight = fight_of(enemy(), pc(status="tended"), enemy(), phase="setup", round=0)
    return play(fight.having(order=()), Start()).fight


def edited(fight, who, **fields):
    return GAME.screens.edited(fight, fight[who], replace(fight[who], **fields))


@pytest.mark.parametrize(("face", "order"), [(10, (2, 1, 3)), (11, (1, 3, 2))])
def test_r3_whoever_began_down_makes_the_mind_check_on_standing_and_only_once(face, order):
    up = play(edited(begun_down(), 2, status="standing"), Settle(), face).fight
    assert up.turns.order == order
    down = play(edited(up, 2, status="knocked out"), Settle()).fight
    assert play(edited(down, 2, status="standing"), Settle()).fight.turns.order == order


def test_r3_so_does_one_who_joins_down_or_becomes_an_adventurer():
    fight = play(joined(fight_of(enemy()), pc(status="tended")), Settle()).fight
    assert play(edited(fight, 2, status="standing"), Settle(), 1).fight.turns.order == (2, 1)
    assert play(edited(TRIO, 3, role="pc"), Settle(), 1).fight.turns.order == (3, 1, 2)


def test_r3_a_band_set_by_the_referee_takes_the_place_of_the_check():
    fight = edited(begun_down(), 2, status="standing", turn_band=AFTER)
    assert play(fight, Settle()).fight.turns.order == (1, 3, 2)


def test_r3_a_check_that_is_owed_does_not_leave_the_fight():
    assert off_duty(begun_down()[2]).owes_mind_check is False


@pytest.mark.parametrize(
    ("move", "distances"),
    [
        (Move(actor=1, how="drop"), [5, 30, 90, 120]),
        (Move(actor=1, how="nearby"), [30, None, 90, 120]),
        (Run(actor=1, how="far"), [90, None, None, 120]),
        (Run(actor=1, how="distant"), [90, None, None, None]),
    ],
)
def test_r5_a_move_leaves_the_close_behind_and_forgets_what_it_could_have_covered(move, distances):
    fight = fight_of(pc(), enemy(), enemy(), enemy(), enemy()).apart(2, 3, 5)
    for other, feet in enumerate((5, 30, 90, 120), 2):
        fight = fight.apart(1, other, feet)
    after = play(fight, move).fight
    assert [after.distance(1, other) for other in (2, 3, 4, 5)] == distances
    assert after.distance(2, 3) == 5


def test_r5_a_distance_goes_when_either_falls():
    assert play(TRIO.apart(2, 3, 5), Attack(actor=1, target=2, feet=30), 6).fight.bonds == ()


def test_r18_a_push_takes_them_from_everyone_who_was_close():
    after = play(TRIO.apart(2, 3, 5), Shove(actor=1, target=2, prone=False), 1, 20).fight
    assert (after.distance(1, 2), after.distance(2, 3)) == (30, 30)


def test_r17_a_forced_move_ends_the_hold():
    assert play(TRIO.bind(GRAPPLES, 2, 1), Run(actor=1, how="far")).fight.bonds == ()


@pytest.mark.parametrize("pair", [(1, 2), (2, 1)])
def test_r17_neither_can_hide_from_the_other(pair):
    fight = TRIO.bind(GRAPPLES, *pair)
    assert "cannot hide from Rustler" in objection(fight, Hide(actor=1, observers=(2, 3)))
    offered = panels.hide(fight, fight[1], Form())
    assert (offered.observers, objection(fight, offered)) == ((3,), "")


def test_r17_a_hider_who_is_held_is_found_by_the_holder():
    fight = TRIO.bind(HIDDEN, 2, 1).bind(HIDDEN, 2, 3)
    after = play(fight, Grapple(actor=1, target=2), 1, 20).fight
    assert [bond.whom for bond in after.bonds_from(2, HIDDEN)] == [3]


@pytest.mark.parametrize("observers", [(), (3,)])
def test_r19_one_cannot_hide_from_nobody(observers):
    fight = TRIO.change(3, status="dead")
    assert "someone to hide from" in objection(fight, Hide(actor=1, observers=observers))


def test_r16_the_lot_is_offered_by_the_names_of_the_injuries():
    fight = fight_of(enemy(), pc(injuries=(Grisly("head", 2),)))
    session = Session(GAME, fight).act(Attack(actor=1, target=2), thrower(), called=True)
    for face in (6, 20, 1, 6):
        session = session.answer(Answer(session.prompt.key, (face,)), thrower())
    lot = session.prompt.question
    names = [lot.reading.word(result) for result in lot.reading.results(lot.sides)]
    assert len(set(names)) == len(names) == 17
    assert "Crushed (head)" not in names
    session = session.answer(Answer(session.prompt.key, result="Mangled (left leg)"), thrower())
    assert session.fight[2].injuries[-1] == Grisly("left leg", 2)


@pytest.mark.parametrize("nonlethal", [False, True])
@pytest.mark.parametrize("target", [pc(grit=1), enemy(grit=1, side="Posse")])
def test_r14_a_target_marked_dead_during_the_prompt_stays_dead(target, nonlethal):
    attack = Attack(actor=1, target=2, nonlethal=nonlethal)
    session = Session(GAME, fight_of(enemy(AXE, real_dice=True), target)).act(attack, thrower())
    dead = edited(session.fight, 2, status="dead")
    session = session.edit("Dead", dead, thrower())
    session = session.answer(Answer(session.prompt.key, (8,)), thrower())
    assert (session.prompt, session.fight[2]) == (None, dead[2])


@pytest.mark.parametrize("status", ["critical", "tended"])
def test_r12_a_knockout_does_not_cure_critical_damage(status):
    fight = fight_of(enemy(AXE), pc(status=status))
    played = play(fight, Attack(actor=1, target=2, nonlethal=True), 8, 1)
    assert played.fight[2].status == status
    assert "knocked out" not in played.text


@pytest.mark.parametrize("status", ["critical", "tended", "knocked out", "fled"])
def test_r15_fighting_on_raises_nobody(status):
    fight = fight_of(enemy(), pc(status=status), house=HouseRules(referee_at_no_grit=True))
    assert play(fight, Attack(actor=1, target=2), 6, "standing").fight[2].status == status


def test_r15_tending_does_not_raise_the_dead():
    fight = fight_of(pc(), pc(status="dead"))
    assert play(fight, Tend(actor=1, target=2)).fight[2].status == "dead"


@pytest.mark.parametrize(
    ("title", "controls"),
    [
        ("Attack", {"Distance", "Impaired", "Boosted", "Nonlethal", "Gambit", "Stats and Checks"}),
        ("Check", {"Opposed Checks"}),
        ("Grapple", {"Distance", "Opposed Checks"}),
        ("Shove", {"Distance", "Opposed Checks"}),
        ("Move", {"Distance", "Impaired", "Hiding"}),
        ("Spell", {"Stats and Checks"}),
    ],
)
def test_a_panel_cites_the_rules_of_its_controls(title, controls):
    titles = {rule.id: rule.title for rule in (*GAME.reference, *scene_reference.REFERENCE)}
    (offer,) = [offer for offer in GAME.screens.offers(TRIO, TRIO[1]) if offer.title == title]
    assert controls <= {titles[rule] for rule in offer.also}
