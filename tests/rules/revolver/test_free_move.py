"""R6, S5: the free move, before the Action and after it."""

import pytest
from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.rules.legality import objection
from standoff.engine.rules.turns import Pass
from standoff.engine.state.scene import ROOM
from standoff.rulebooks.revolver import GAME
from standoff.rulebooks.revolver.rules.actions import Other
from standoff.rulebooks.revolver.rules.attack import Attack
from standoff.rulebooks.revolver.rules.holds import Grapple
from standoff.rulebooks.revolver.rules.movement import Move, Stay, move_to
from standoff.rulebooks.revolver.rules.state import CLOSE, GRAPPLES
from standoff.rulebooks.revolver.screens import panels
from tests.rules.revolver.people import KNIFE, enemy, fight_of, pc
from tests.rules.test_scene import BAR, CELLAR, RIDGE, ROOF, SCENE, STREET, staged
from tests.scripted import play

SALOON = replace(SCENE, scale=ROOM)


def brawl(*places):
    return staged(fight_of(pc(KNIFE), enemy(grit=20), enemy(grit=20)), *places, scene=SALOON)


def after(fight, *actions):
    for action in actions:
        fight = play(fight, action).fight
    return fight


def test_r6_a_move_into_a_place_can_end_close_to_anyone_there():
    fight = brawl(STREET, BAR, BAR)
    fight = after(fight, move_to(fight, fight[1], BAR))
    for target in (2, 3):
        blow = panels.attack(fight, fight[1], Form({"target": str(target)}))
        assert objection(fight, blow) == objection(fight, Grapple(actor=1, target=target)) == ""
        assert play(fight, blow, 1).fight.distance(1, target) == CLOSE


@pytest.mark.parametrize("move", [Move(actor=1, closes=2), Move(actor=1, how="drop")])
def test_r6_a_move_that_was_spent_otherwise_closes_with_nobody_else(move):
    fight = after(brawl(BAR, BAR, BAR), move)
    blow = panels.attack(fight, fight[1], form := Form({"target": "3"}))
    assert "has moved" in objection(fight, blow)
    assert "Not Close, with no move left." in [field.label for field in form.fields]


def test_r6_after_the_action_only_the_free_move_is_offered():
    fight = fight_of(pc(), enemy(grit=20))
    assert not fight.may_still_act(1)
    assert play(fight, Attack(actor=1, target=2), 1).fight.may_still_act(1)
    fight = after(brawl(STREET, BAR, BAR), Other(actor=1))
    assert [it.slug for it in GAME.screens.offers(fight, fight[1])] == ["move", "stay", "check"]
    panels.move(fight, fight[1], form := Form())
    assert [it.who for it in form.fields[0].options] == [BAR, ROOF, CELLAR]
    moves = list(GAME.moves(fight, fight[1]))
    assert moves[0] == Stay(actor=1)
    assert not any(objection(fight, move) for move in moves)


@pytest.mark.parametrize("then", [Stay(actor=1), Move(actor=1), Move(actor=2), Pass(actor=2)])
def test_r6_it_is_gone_once_used_or_given_up_or_when_another_goes(then):
    fight = after(fight_of(pc(), enemy()), Other(actor=1))
    assert objection(fight, then) == ""
    fight = after(fight, then)
    assert not fight.may_still_act(1)
    assert objection(fight, Move(actor=1))
    assert objection(fight, Stay(actor=1))
    assert after(fight, GAME.new_round, Other(actor=1)).may_still_act(1)


def test_r6_nobody_is_waited_for_who_cannot_move_or_has_passed():
    fight, acts = fight_of(pc(), enemy()), Other(actor=1)
    for done in (
        after(fight, Pass(actor=1)),
        after(fight, Move(actor=1), acts),
        after(fight.change(1, grit=0), acts),
        after(fight.bind(GRAPPLES, 2, 1), acts),
        after(brawl(RIDGE, BAR, BAR), acts),
        after(fight, acts, GAME.new_round, Pass(actor=1)),
    ):
        assert not done.may_still_act(1)
    assert after(brawl(RIDGE, RIDGE, BAR), acts).may_still_act(1)
