"""Taps that cross the referee's, come twice, or outlive what they were for."""

from standoff.engine.play.session import Session
from standoff.library.campaign.roster import new_entry
from standoff.library.format import to_text
from standoff.library.store import ENTRY
from standoff.rulebooks import violence
from tests import campaign
from tests.desk import Desk, LimitedStore
from tests.rules.violence.people import fight_of, goon, pc
from tests.ui.seats.test_seat_moves import Table
from tests.ui.seats.test_seats import paired, relayed, table


def edit(referee, fight):
    referee.app.tap(lambda: referee.app.play.edit("Edited", fight))
    referee.paint()


def rolling_at_ben():
    fight = fight_of(pc(real_dice=True), goon(), pc(name="Ben"))
    return Table(fight).tap("Ben").play()


def test_faces_tapped_for_one_roll_do_not_land_in_the_next():
    it = rolling_at_ben()
    it.referee.tap("Match")
    it.seat.tap("1", "1", "3")
    assert "Injury Check" in it.settle().text("#panel")
    assert it.text("#act") == "Roll it for me"


def test_a_face_too_many_leaves_the_roll_as_it_was():
    it = rolling_at_ben()
    it.seat.tap("1", "1", "3", "4")
    assert it.settle().text("#act") == "Enter 1, 1 and 3"


def test_one_button_on_the_passed_tablet_answers_one_question():
    fight = fight_of(pc(real_dice=True), goon(), pc(name="Ben"))
    desk = Desk(LimitedStore(campaign.live(Session(violence.GAME, fight))))
    desk.send("players", "show").tap("Ben").press(desk.soup.select_one("#act"))
    (match,) = (it for it in desk.buttons() if it.get_text().strip() == "Match")
    desk.press(match)
    desk.press(match)
    assert "Injury Check" in desk.soup.select_one("#panel-title").get_text()


def test_a_roll_that_waits_for_the_referee_leads_the_headline():
    it = Table(fight_of(pc(name="Ben"), pc(real_dice=True), goon()), who=2)
    it.referee.tap("Pass")
    it.settle().tap("Bandit").play().tap("Match")
    assert it.referee.app.session.prompt
    assert it.text("#headline h2") == "Ada: hit roll on Bandit"


def test_a_target_does_not_pass_to_whoever_is_next_given_its_id():
    unseen = (goon(name=name, hidden=True) for name in ("Silas", "Preacher"))
    it = Table(fight_of(pc(), goon(), *unseen))
    edit(it.referee, it.fight.change(1, armor=1))
    it.referee.tap("Edit Silas", "Unseen by", "Close")
    it.settle().tap("Silas").referee.tap("Undo")
    it.settle().referee.tap("Edit Preacher", "Unseen by", "Close")
    assert "Preacher" in it.settle().text("#panel")
    assert not it.seat.soup.select("#panel [data-name=target][aria-pressed=true]")


def test_a_move_whose_answer_was_lost_in_a_reload_is_not_called_refused():
    air, referee = table()
    seat = relayed(air, referee, "Ada")
    air.settle(referee.tap("Close"), seat.tap("Bandit"))
    seat.tap("Fire")
    to, text = air.flying.pop()
    air.links[to].hear(text)
    air.flying.clear()
    air.settle(referee := referee.reloaded(), seat, seconds=4)
    assert referee.fight.turns.acted == (1,)
    assert "has restarted" in seat.text
    assert "moved on" not in seat.text


def ada_with_kit_at_home(**changes):
    fight = fight_of(pc(origin="ada"), pc(name="Ben"), goon())
    air, referee = table(Session(violence.GAME, fight))
    home = LimitedStore({ENTRY + "kit": to_text(new_entry(pc(name="Kit")))})
    seat = paired(air, referee, "Ada", home)
    edit(referee.tap("Close"), referee.fight.change(1, **changes))
    air.settle(referee, seat)
    return air, referee, seat


def test_a_seat_follows_the_undoing_and_redoing_of_a_successor():
    air, referee, seat = ada_with_kit_at_home(status="dead")
    air.settle(referee, seat.tap("Bring Kit"))
    titles = []
    for taps in (["Add Kit"], ["Undo", "Undo"], ["Redo", "Redo"]):
        air.settle(referee.tap(*taps), seat)
        titles.append(seat.soup.h1.get_text().split()[0])
    assert titles == ["Kit", "Ada", "Kit"]


def test_nobody_is_brought_to_the_seat_of_one_whose_death_was_undone():
    air, referee, seat = ada_with_kit_at_home(status="dead")
    air.settle(referee, seat.tap("Bring Kit"))
    assert "brings Kit" in referee.text
    assert "brings Kit" not in referee.tap("Undo").text


def test_a_seat_says_why_its_character_is_not_on_the_board():
    air, referee, seat = ada_with_kit_at_home(armor=1)
    air.settle(referee.tap("Edit Ada").type("Arrives in round", "3").send("ask", ""), seat)
    assert "Ada has yet to arrive." in seat.text
    assert "Bring Kit" not in seat.text
    air.settle(referee.tap("Undo", "Edit Ada", "Remove from"), seat)
    assert "Ada is not in this fight." in seat.text
