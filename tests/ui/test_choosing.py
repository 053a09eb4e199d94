"""What the panels ask, on the referee's screen and on a seat."""

import pytest

from standoff.engine.play.session import Session
from standoff.rulebooks import pigs, revolver, violence
from standoff.rulebooks.pigs.rules.raising import Raise
from standoff.rulebooks.pigs.rules.state import Held
from standoff.rulebooks.revolver.rules.actions import Other
from tests import campaign
from tests.desk import Desk, LimitedStore
from tests.rules.pigs import people as desperados
from tests.rules.revolver import people as figures
from tests.rules.violence.people import fight_of, goon, pc
from tests.scripted import thrower


def referees(session):
    return Desk(LimitedStore(campaign.live(session)))


def passed(session):
    return referees(session).send("players", "show")


@pytest.mark.parametrize("screen", [referees, passed])
def test_nothing_is_chosen_for_one_who_folds(screen):
    desk = screen(Session(violence.GAME, fight_of(pc(), goon()))).tap("Fold")
    assert desk.soup.find(id="act").has_attr("aria-disabled")
    assert not desk.soup.select("#panel-body .chip[aria-pressed=true]")
    desk.tap("Flee")
    assert desk.press(desk.soup.find(id="act")).fight[1].status == "fled"


@pytest.mark.parametrize("screen", [referees, passed])
def test_a_call_with_real_dice_says_how_many_are_left(screen):
    luz = desperados.pc(held=Held((6,) * 6 + (8,) * 2, left=2), ace=12, real_dice=True)
    session = Session(pigs.GAME, desperados.fight_of(desperados.goon(3, 2), luz))
    desk = screen(session.act(Raise(actor=1, target=2, dice=(0, 1)), thrower()))
    asked = desk.soup.find(id="panel-body").get_text()
    assert "With 2 dice left" in asked
    assert "6d6" not in asked


def test_a_seat_offers_the_move_after_the_action_and_the_referee_need_not_wait_for_it():
    fight = figures.fight_of(figures.pc(), figures.enemy())
    session = Session(revolver.GAME, fight).act(Other(actor=1), thrower())
    assert referees(session).soup.find(id="panel-title").get_text().startswith("Rustler")
    desk = passed(session)
    assert "June, finish your turn" in desk.text
    assert desk.press(desk.soup.find(id="act")).fight[1].moved
    assert "Over to the referee" in passed(session).tap("Stay put", "End the turn").text
