"""What a seat may do is the true fight's to say, and what is on its button is what is played."""

import pytest

from standoff.catalog import game_of
from standoff.engine.play.session import Session
from standoff.engine.state.ground import put_in, set_in
from standoff.packs.layouts import LAYOUTS
from standoff.rulebooks.revolver.rules.state import HIDDEN, Grisly
from standoff.rulebooks.violence.rules.state import SUPPRESSES
from tests import campaign
from tests.air import Air
from tests.desk import Desk, LimitedStore
from tests.rules.pigs import people as desperados
from tests.rules.revolver import people as figures
from tests.rules.violence.people import fight_of, goon, pc
from tests.ui.seats.test_seats import paired


class Table:
    def __init__(self, fight, who=1):
        self.air, stored = Air(), campaign.live(Session(game_of(fight), fight))
        self.referee = Desk(LimitedStore(stored), air=self.air).tap("Menu", "Players' devices")
        self.seat = paired(self.air, self.referee, fight[who].name)
        self.referee.tap("Close")

    def tap(self, *names):
        for name in names:
            self.seat.tap(name)
            self.settle()
        return self

    def play(self):
        self.seat.press(self.seat.soup.select_one("#act"))
        return self.settle()

    def settle(self):
        self.air.settle(self.referee, self.seat)
        return self

    @property
    def fight(self):
        return self.referee.fight

    def text(self, selector):
        return " ".join(self.seat.soup.select_one(selector).get_text(" ").split())


def in_the_street(fight, **places):
    fight = set_in(fight, LAYOUTS["Street"])
    for who, place in enumerate(places.values(), 1):
        fight = put_in(fight, [who], place)
    return fight


def test_a_pc_can_act_when_the_only_enemy_is_unseen():
    table = Table(fight_of(pc(), goon(hidden=True))).tap("Move").play()
    assert table.fight.turns.acted == (1,)


def test_nobody_is_told_that_it_is_their_turn_while_someone_unseen_is_up():
    table = Table(fight_of(goon(hidden=True), pc(), goon()), who=2)
    assert "your turn" not in table.seat.text
    assert not table.seat.soup.select(".card.current")
    table.referee.tap("Pass")
    assert "your turn" in table.settle().seat.text


def test_a_tap_on_a_token_targets_it_by_an_id_with_no_gap():
    table = Table(fight_of(pc(), goon(name="Lurker", hidden=True), goon(name="Silas")))
    (target,) = table.seat.soup.select("#board .card button")
    assert target["data-value"] == "2"
    table.seat.press(target)
    assert table.settle().text(".own-odds").endswith("3d6: match 44%")
    assert table.play().referee.app.session.history[0].label == "Ada shoots at Silas"


def test_a_tap_on_a_place_moves_there_and_finds_whoever_hides_in_it():
    fight = in_the_street(figures.fight_of(figures.pc(), figures.enemy()), me=4, foe=5)
    table = Table(fight.bind(HIDDEN, 2, 1))
    assert "Rustler" not in table.seat.text
    table.tap(fight.scene[5].name).play()
    assert (table.fight[1].place, "Rustler" in table.seat.text) == (5, True)


@pytest.mark.parametrize("seen_at", [5, 6])
def test_suppressing_a_place_catches_whoever_is_unseen_in_it(seen_at):
    people = fight_of(pc(), goon(), goon(name="Lurker", hidden=True))
    fight = in_the_street(people, me=4, seen=seen_at, unseen=5)
    table = Table(fight).tap("Suppress", fight.scene[5].name).play()
    assert table.fight.bonds_on(3, SUPPRESSES)
    assert "Lurker" not in table.seat.page.body


def about_to_raise():
    return Table(desperados.fight_of(desperados.pc(6, 4, 3, 1), desperados.goon(1, 1)))


def die(table, face):
    return next(
        it for it in table.seat.soup.select("#panel .pick-die") if str(face) in it["aria-label"][:2]
    )


def test_two_dice_tapped_before_any_answer_are_both_chosen_at_once():
    table = about_to_raise().tap("Gunman")
    for face in (6, 4):
        table.seat.press(die(table, face))
    assert len(table.seat.soup.select("#panel .pick-die[aria-pressed=true]")) == 2
    assert table.seat.soup.select_one("#act").has_attr("aria-disabled")
    assert table.settle().text("#act").startswith("Raise 10")
    table.seat.press(table.seat.soup.select_one("#act"))
    assert table.text("#act").startswith("On its way: Raise 10")


def test_a_button_tapped_after_the_network_is_lost_never_plays_another_move():
    table = about_to_raise().tap("Gunman")
    for face in (6, 4):
        table.seat.press(die(table, face))
    raise_ten = table.settle().seat.soup.select_one("#act")
    table.air.working = False
    table.seat.tap("End turn").press(raise_ten)
    table.air.working = True
    assert (table.settle().settle().fight.turns.acted, table.referee.app.session.history.at) == (
        (),
        0,
    )


def test_a_players_own_deed_stays_the_headline_when_the_app_answers_it():
    fight = fight_of(pc(), goon(), pc(name="Ben"))
    table = Table(fight.having(self_playing=("Gang",), story="Dust blows.", round=1))
    assert "Dust blows." in table.text("#headline")
    table.tap("Move").play()
    assert table.text("#headline h2") == "Ada moves"
    assert "Then: " in table.text("#headline")


def test_a_sheet_shows_what_ails_them_and_follows_a_rename():
    hurt = figures.pc(origin="june", brawn_lost=2, injuries=(Grisly("left arm", 1, 22),))
    table = Table(figures.fight_of(hurt, figures.enemy()))
    table.referee.send("ask", "who", "1").type("Name", "Calamity")
    sheet = table.settle().text(".sheet")
    assert sheet.startswith("Calamity Now Brawn 8 of 10; Broken (left arm)")
    assert "Calamity" in table.text("h1")


def three_adventurers():
    people = (figures.pc(name=name) for name in ("June", "Amos", "Wren"))
    return figures.fight_of(*people, figures.enemy())


def test_the_referees_choice_for_one_stays_when_another_ends_their_turn():
    table = Table(three_adventurers())
    table.referee.send("actor", "", "3").send("card", "", "4")
    table.tap("Pass").play()
    assert (table.fight.turns.acted, table.referee.app.view.draft) == ((1,), {"target": "4"})


def test_a_choice_on_the_passed_tablet_outlasts_a_reload_and_is_not_the_next_players():
    table = Table(fight_of(pc(), pc(name="Ben"), goon()))
    table.referee.send("players", "show").tap("Bandit")
    assert table.referee.soup.select(".card.aimed")
    table.tap("Pass").play()
    assert "Ben, your turn" in table.referee.text
    assert not table.referee.soup.select(".card.aimed")
    assert table.referee.tap("Bandit").reloaded().soup.select(".card.aimed")


def test_the_passed_tablet_names_no_pc_who_is_unseen_or_disguised():
    people = pc(name="Ada", alias="A veiled woman"), pc(name="Ben", hidden=True), pc(name="Cy")
    fight = fight_of(*people, goon())
    desk = Desk(LimitedStore(campaign.live(Session(game_of(fight), fight)))).send("players", "show")
    assert "A veiled woman, your turn" in desk.text
    assert ("Ada" in desk.page.body, "Ben" in desk.page.body) == (False, False)
