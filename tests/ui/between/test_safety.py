"""Storage that is full or damaged, and more than one window."""

import json

import pytest

from standoff.library.storage.saves import FIGHT
from standoff.library.storage.shelves import ARMORY, ASIDE
from standoff.library.store import ENTRY
from standoff.rulebooks import violence
from standoff.ui import routes
from standoff.ui.keeper import GAVE_WAY
from tests import campaign
from tests.desk import Desk, LimitedStore, sample


def labels(desk):
    return [step.label for _, step in desk.app.session.history.latest()]


def test_history_gives_way_before_real_data_does():
    desk = Desk(LimitedStore(campaign.live(campaign.long_fight(violence.GAME, 200))))
    before = labels(desk)
    desk.tap("Edit Ada").store.room = desk.store.size() + 100
    assert GAVE_WAY in desk.type("Notes", "x" * 2000).text
    again = desk.reloaded()
    assert (again.fight[1].notes, labels(again)[1:]) == ("x" * 2000, before)
    assert again.tap("Close", "Undo").fight[1].notes == ""


def test_finished_fights_give_up_their_undo_first():
    desk = sample(violence.GAME, store=LimitedStore(campaign.finished_fights(3)))
    desk.tap("Edit Ada").store.room = desk.store.size() + 100
    desk.type("Notes", "x" * 500)
    floors = {uid[:3] == "old": save.floor for uid, save in desk.app.shelves.heads().items()}
    assert floors[True] > floors[False] == 0


def test_no_more_undo_gives_way_than_is_needed_and_a_paused_fight_keeps_its_own():
    paused = campaign.live(campaign.long_fight(violence.GAME, 60))
    del paused["standoff:view"]
    desk = sample(violence.GAME, store=LimitedStore(paused | campaign.finished_fights(6)))
    desk.tap("Edit Ada").store.room = desk.store.size() + 100
    heads = desk.type("Notes", "x" * 200).app.shelves.heads()
    trimmed = [uid for uid, save in heads.items() if save.floor]
    assert (1 <= len(trimmed) <= 2, "live" in trimmed) == (True, False)


def test_a_failed_write_is_shown_offers_export_and_is_made_good_later():
    desk = sample(violence.GAME).tap("Edit Ada")
    desk.store.room = desk.store.size()
    desk.type("Notes", "x" * 4000).tap("Close", "Export everything")
    assert "Not saved" in desk.text
    assert "x" * 4000 in next(iter(desk.host.downloads.values()))
    assert "The open fight is not saved" in desk.tap("Home", "Sample fight: Revolver").text
    desk.store.room *= 10
    assert "Not saved" not in desk.tap("Trouble at Dry Fork").text
    assert desk.reloaded().fight[1].notes == "x" * 4000


def test_an_import_that_will_not_fit_is_refused_whole():
    (backup,) = Desk(LimitedStore(campaign.roster(200))).send("backup").host.downloads.values()
    desk = sample(violence.GAME, store=LimitedStore(campaign.finished_fights(1)))
    desk.store.room, before = desk.store.size() + 20_000, desk.data()
    assert "does not fit" in desk.send("import", "", backup).tap("Add it").text
    assert desk.data() == before


@pytest.mark.parametrize(
    ("text", "why"),
    [('{"standoff":1,"data":{"fig', "damaged"), ('{"standoff":99,"data":7}', "newer version")],
)
def test_what_will_not_open_is_kept_and_can_be_downloaded(text, why):
    desk = sample(violence.GAME)
    bad = dict.fromkeys([FIGHT + desk.app.view.fight, ENTRY + "x", ARMORY], text)
    desk.store.texts |= bad
    desk = desk.reloaded()
    assert why in desk.text
    (saved,) = desk.tap("Download it").host.downloads.values()
    assert text in json.loads(saved)["storage"].values()
    assert desk.tap("Sample fight: Revolver").fight.phase == "fight"
    assert bad.items() <= desk.store.texts.items()
    assert "Older data" in desk.tap("Home", "Armory", "Add to Guns", "Home").text
    (aside,) = desk.store.starting(ASIDE)
    assert json.loads(desk.store.get(aside))["storage"] == {ARMORY: text}


def test_one_window_writes_and_the_other_can_take_over():
    first = sample(violence.GAME)
    second = first.reloaded().tap("Edit Ada", "Armor: more", "Close")
    before = second.data()
    assert "open in another window" in first.send("undo").text
    assert first.data() == before
    assert first.tap("Take over here").fight[1].armor == 1
    assert "open in another window" in second.send("undo").text


def test_a_player_window_follows_the_fight_and_never_writes():
    referee = sample(violence.GAME)
    before = dict(referee.store.texts)
    players = Desk(referee.store, "#/players").tap("Referee…", "Stay").send("undo")
    assert referee.store.texts == before
    referee.tap("Edit Bandit 1", "Dead")
    assert routes.heard(players.app, FIGHT + referee.app.view.fight)
    players.paint()
    assert "Bandit 1 Dead Crow gang" in players.text


def test_leaving_the_player_screen_takes_a_deliberate_gesture():
    desk = sample(violence.GAME).tap("Menu", "Players' devices", "Turn this screen")
    routes.go_back(desk.app, "#/fight")
    desk.send("go", "fight").send("ask", "help").tap("Referee…").send("players", "slid", "9")
    assert (desk.page.route, desk.page.dialog) == ("#/players", "")
    assert Desk(LimitedStore(desk.store.texts)).page.route == "#/players"
    assert desk.slide().page.route == "#/fight"


def test_a_players_link_shows_the_view_and_stores_nothing():
    link = (
        sample(violence.GAME).tap("Menu", "Players' devices", "Make a players' link").shared_text()
    )
    desk = Desk(route=link[link.index("#") :])
    assert "Silas Crow" in desk.reloaded().text
    assert "morale" not in desk.text
    assert desk.store.texts == {}
    assert "cut off" in Desk(route=link[link.index("#") : -40]).text
