"""Undo, and what is done while a prompt is open."""

import pytest
from msgspec.structs import replace

from standoff.engine.play.session import Session
from standoff.rulebooks import pigs, violence
from standoff.rulebooks.pigs.rules.raising import Raise
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.ui.keeper import GAVE_WAY
from tests import campaign
from tests.desk import Desk, LimitedStore, sample
from tests.rules.pigs import people as desperados
from tests.rules.violence.people import fight_of, goon, match, pc
from tests.scripted import thrower


def after_a_shot(fight, *faces):
    session = Session(violence.GAME, fight).act(Shoot(actor=1, target=2), thrower(*faces))
    return Desk(LimitedStore(campaign.live(session)))


def test_ending_the_fight_while_morale_is_asked_keeps_the_kill():
    desk = after_a_shot(fight_of(pc(), goon(), goon()), *match(3), *match(4), 6, 6)
    assert "morale breaks" in desk.text
    desk.tap("Menu", "End the fight")
    assert (desk.fight.phase, desk.fight[2].status) == ("aftermath", "dead")
    assert desk.tap("Undo").fight[2].status == "dead"
    assert desk.tap("Undo").fight[2].status == "standing"


def test_ending_the_fight_waits_for_a_question_of_the_action_itself():
    desk = after_a_shot(fight_of(goon(), pc(real_dice=True), pc()), *match(3), *match(4))
    assert "ends once this is answered" in desk.tap("Menu", "End the fight").text
    desk = desk.reloaded().tap("Four alike")
    assert (desk.fight.phase, desk.fight[2].status) == ("aftermath", "dead")


@pytest.mark.parametrize("meanwhile", ["cancel", "tray", "note"])
def test_redo_outlasts_what_changes_nothing(meanwhile):
    desk = sample(violence.GAME).tap("Edit Ada", *["Armor: more"] * 3, "Close", *["Undo"] * 3)
    if meanwhile == "cancel":
        desk.app.nav.show(called=True)
        desk.send("new-round").tap("Cancel the action")
    elif meanwhile == "tray":
        desk.tap("Menu", "Log", "Dice tray", "Roll 1d6", "Close")
    else:
        desk.tap("Whole log").type("Add a note", "Rain").tap("Close")
    assert desk.reloaded().tap("Redo", "Redo", "Redo").fight[1].armor == 3


def test_going_back_is_offered_only_where_undo_reaches():
    session = campaign.long_fight(violence.GAME, 10)
    session = Session(session.game, session.fight, session.history.trimmed(3))
    desk = Desk(LimitedStore(campaign.live(session))).tap("Whole log")
    offered = [int(it["data-value"]) for it in desk.soup.select("[data-do=back-to]")]
    assert offered == [session.history.at - back for back in (1, 2, 3)]


def test_undo_that_is_trimmed_during_an_accept_is_told_of():
    desk = Desk(LimitedStore(campaign.live(campaign.long_fight(violence.GAME, 200))))
    desk.tap("Menu", "End the fight").store.room = desk.store.size() + 100
    assert GAVE_WAY in desk.tap("Accept").text
    assert len(desk.app.shelves.entries()) == 4


def wound_asked():
    return after_a_shot(fight_of(goon(), pc(real_dice=True), pc()), *match(3), *match(4))


def test_a_target_marked_dead_during_a_prompt_stays_dead():
    desk = wound_asked().send("ask", "who", "2").tap("Dead")
    assert (desk.fight[2].status, desk.app.session.prompt) == ("dead", None)


def test_an_actor_marked_dead_during_a_prompt_is_told_of():
    desk = wound_asked().send("ask", "who", "1").tap("Dead")
    assert "Taken back, as the change rules it out: Bandit shoots" in desk.text


def test_reordering_during_a_prompt_forces_nothing():
    desk = wound_asked().send("ask", "who", "1").tap("Delay to last", "Close", "Four alike")
    assert desk.fight[2].status == "dead"
    assert "Forced" not in desk.tap("Whole log").text


def test_removing_a_spent_die_leaves_an_open_raise_as_it_was():
    gunman = desperados.goon(6, 5, 4, 1)
    gunman = replace(gunman, pool=(replace(gunman.pool[0], spent=True), *gunman.pool[1:]))
    fight = desperados.fight_of(gunman, desperados.pc(6, 6, 2))
    session = Session(pigs.GAME, fight).act(Raise(actor=1, target=2, dice=(1, 2)), thrower())
    desk = Desk(LimitedStore(campaign.live(session)))
    assert "must Call 9" in desk.send("ask", "who", "1").tap("Remove 6 on a d6", "Close").text
    assert "must Call 9" in desk.tap("Undo").text
    assert "Taken back" in desk.send("ask", "who", "1").tap("Remove 5 on a d6").text


def test_cover_dice_thrown_for_real_remember_the_target():
    fight = desperados.fight_of(
        desperados.pc(6, 5, real_dice=True), desperados.goon(1, exposed=True)
    )
    desk = Desk(LimitedStore(campaign.live(Session(pigs.GAME, fight))))
    assert "Tap two dice" in desk.tap("Gunman", "Roll 2d6 more", "Face 3", "Face 4").text
