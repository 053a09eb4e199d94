"""Seats on other devices, over links that exist only here."""

import pytest
from msgspec.structs import replace

from standoff.engine.play.session import Session
from standoff.engine.rules.past import without_ids
from standoff.library.campaign.roster import new_entry
from standoff.library.format import VERSION, to_text
from standoff.library.store import ENTRY, SEATS
from standoff.rulebooks import pigs, violence
from standoff.rulebooks.pigs.rules.raising import Raise
from standoff.rulebooks.violence.rules.state import Injury
from standoff.ui import routes
from standoff.ui.seat.serving import PARTING_SECONDS
from tests import campaign
from tests.air import Air
from tests.desk import Desk, LimitedStore
from tests.rules.pigs import people as desperados
from tests.rules.violence.people import fight_of, goon, pc
from tests.scripted import thrower


def table(session=None):
    session = session or Session(violence.GAME, fight_of(pc(), goon(), goon(name="Other")))
    air = Air()
    return air, Desk(LimitedStore(campaign.live(session)), air=air).tap("Menu", "Players' devices")


def code(desk, kind):
    return desk.soup.select_one(f"[data-{kind}]").get_text()


def invitation(referee, name):
    return "#" + code(referee.tap(f"Invite {name}"), "invitation").partition("#")[2]


def paired(air, referee, name="Ada", store=None):
    seat = Desk(store, invitation(referee, name), air=air)
    referee.type("Paste the reply", code(seat, "reply"))
    air.settle(referee, seat)
    return seat


def relayed(air, referee, name, store=None):
    link = invitation(referee.type("Relay", "wss://example.org"), name)
    before = len(air.links)
    seat = Desk(store, link, air=air)
    assert "goes through example.org" in seat.text
    assert len(air.links) == before
    air.settle(referee, seat.tap("Join"))
    return seat


def test_a_paired_seat_takes_its_turn_and_a_reply_serves_once():
    air, referee = table()
    seat = Desk(route=invitation(referee, "Ada"), air=air)
    referee.host.camera = reply = code(seat, "reply")
    air.settle(referee.tap("Scan their reply"), seat)
    assert "Ada: connected" in referee.text
    assert "has been used" in referee.send("reply", "", reply).text
    air.settle(referee, seat.tap("Bandit"))
    air.settle(referee, seat.tap("Fire"))
    assert referee.reloaded().fight.turns.acted == (1,)
    assert "Over to the referee" in seat.text


def test_each_failure_to_pair_says_what_to_do():
    air, referee = table()
    link = invitation(referee, "Ada")
    assert "There is no camera" in referee.tap("Scan their reply").text
    assert "the wrong code" in referee.type("Paste the reply", link).text
    assert "newer version" in Desk(route=link.replace(f"#j{VERSION}", "#j9"), air=air).text
    assert "cut off" in Desk(route=link[:-30], air=air).text
    assert "starts with wss://" in referee.type("Relay", "http://example.org").text
    air.working, seat = False, Desk(route=link, air=air)
    air.settle(referee.type("Paste the reply", code(seat, "reply")), seat, seconds=10)
    assert "keeps devices apart" in referee.text


def test_a_relayed_call_survives_a_reload_of_either_side_and_a_broker_that_is_down():
    fight = desperados.fight_of(desperados.goon(3, 2), desperados.pc(6, 4, 1))
    air, referee = table(
        Session(pigs.GAME, fight).act(Raise(actor=1, target=2, dice=(0, 1)), thrower())
    )
    seat = relayed(air, referee, fight[2].name)
    air.settle(referee, seat.press(seat.soup.select(".pick-die")[0]))
    air.settle(referee, seat := seat.reloaded())
    air.working = False
    air.settle(referee, seat, seconds=10)
    assert "relay does not answer" in seat.text
    assert "relay does not answer" in referee.text
    air.working = True
    air.settle(referee := referee.reloaded(), seat, seconds=4)
    air.settle(referee, seat.tap("Call 5 with 4 + 1 + 6"))
    assert referee.fight[2].banked


def test_a_seat_lasts_into_the_next_fight_until_it_is_ended():
    air, referee = table(Session(violence.GAME, violence.GAME.sample()))
    seat = paired(air, referee, "Doc")
    air.settle(referee.tap("Close", "Home", "Sample fight: A Life"), seat)
    assert "Doc Marrow Round 1" in seat.text
    air.settle(referee.tap("Menu", "Players' devices", "End the seat"), seat)
    assert "has ended this seat" in seat.text
    referee.tap("Close", "Edit Doc", "Dead")
    referee.host.wait(5)
    referee.host.wait(5)
    assert air.flying == []


def test_a_referee_who_is_away_is_said_to_be():
    air, referee = table()
    seat = paired(air, referee)
    air.working = False
    air.settle(referee, seat, seconds=10)
    assert "referee's device does not answer" in seat.text


def test_a_player_brings_a_character_and_takes_the_wound_home_once():
    air, referee = table()
    own = LimitedStore(
        {ENTRY + "kit": to_text(new_entry(replace(pc(name="Kit"), notes="Owes money")))}
    )
    seat = paired(air, referee, "a watcher", own)
    air.settle(referee, seat.tap("Bring Kit"))
    referee.tap("Add Kit to the fight", "Close")
    assert "Owes money" not in str(referee.store.texts)
    hurt = referee.fight.change(4, injuries=(Injury("arm"),))
    referee.app.tap(lambda: referee.app.play.edit("Over", replace(hurt, phase="aftermath")))
    air.settle(referee, seat)
    kit = seat.tap("Take Kit home", "Take Kit home").app.shelves.entry("kit").who
    assert (without_ids(kit).injuries, kit.notes) == ((Injury("arm"),), "Owes money")


def test_a_seat_is_told_who_has_raised_at_them():
    air = Air()
    referee = Desk(air=air).tap("Sample fight: Pigs", "Menu", "Players' devices")
    seat = paired(air, referee, "Luz")
    referee.tap("Close", "Edit Captain", "A man in black", "Act now", "Luz")
    for _ in range(2):
        referee.press(referee.soup.select(".pick-die[aria-pressed=false]")[-1])
    air.settle(referee.press(referee.soup.select_one("#act")), seat)
    assert seat.soup.select_one("#headline h2").get_text() == "A man in black Raises Luz Amparo"


def test_seats_follow_a_referee_who_takes_over_from_a_second_tab():
    air, referee = table(Session(violence.GAME, fight_of(pc(), pc(name="Ben"), goon())))
    direct, far = paired(air, referee, "Ben"), relayed(air, referee, "Ada")
    first_links = dict(air.links)
    air.settle(referee.tap("Close").reloaded(), far, direct)
    air.links.update(first_links)  # the second tab is closed
    referee.paint()
    air.settle(referee.tap("Take over here"), far, direct)
    air.settle(referee, far.tap("Bandit"))
    air.settle(referee, far.tap("Fire"), direct)
    assert referee.fight.turns.acted == (1,)
    assert "Ada, your turn" not in far.text
    assert direct.app.sitting.sitter.shown.stamp[0] == far.app.sitting.sitter.shown.stamp[0]


def newcomer():
    air, referee = table()
    others = {"kit": pc(name="Kit"), "luz": replace(desperados.pc(), name="Luz")}
    own = LimitedStore({ENTRY + uid: to_text(new_entry(it)) for uid, it in others.items()})
    seat = relayed(air, referee, "a newcomer", store=own)
    assert "Bring Luz" not in seat.text
    air.settle(referee.tap("Close"), seat.tap("Bring Kit"))
    assert "The seat of Watcher 1 brings Kit." in referee.text
    return air, referee, seat


@pytest.mark.parametrize(
    "mishap",
    [
        lambda it: it.tap("Not now"),
        lambda it: it.reloaded(),
        lambda it: it.tap("Add Kit", "Undo"),
        lambda it: (
            it.tap("Add Kit", "Menu", "End the fight")
            .send("phase", "finished")
            .tap("Home", "Sample fight: A Life")
        ),
    ],
    ids=["turned away", "reloaded", "undone", "put away unaccepted"],
)
def test_a_character_can_be_brought_again(mishap):
    air, referee, seat = newcomer()
    air.settle(referee := mishap(referee), seat, seconds=4)
    assert "brings Kit" not in referee.text
    air.settle(referee, seat.tap("Bring Kit"))
    air.settle(referee.tap("Add Kit to the fight"), seat)
    assert seat.soup.select_one("[aria-label=You] span > b").get_text() == "Kit"
    assert "Bring Kit" not in seat.text


def test_the_referees_screen_is_painted_when_a_seat_has_news_and_only_then():
    air, referee, seat = newcomer()
    air.settle(referee.tap("Not now"), seat)
    paints = []
    referee.host.paint = lambda: paints.append(1)
    air.settle(referee, seat)
    assert not paints
    air.settle(referee, seat.tap("Bring Kit"))
    air.settle(referee, seconds=10)
    assert len(paints) == 2


def test_a_seat_follows_a_rename_and_never_goes_to_a_namesake():
    air = Air()
    referee = Desk(air=air).tap("Sample fight: A Life", "Menu", "Players' devices")
    seat = relayed(air, referee, "Ada")
    referee.tap("Close", "Edit Ada").type("Name", "Ada Crow").tap("Close")
    air.settle(referee.tap("Menu", "Players' devices"), seat)
    assert "Ada Crow: connected" in referee.text
    assert seat.soup.select_one("[aria-label=You] span > b").get_text() == "Ada Crow"
    referee.tap("Close", "Home", "Sample fight: Revolver", "Edit June").type("Name", "Ada Crow")
    air.settle(referee.tap("Close", "Menu", "Players' devices"), seat)
    assert not seat.soup.select("[aria-label=You], #panel")
    assert referee.tap("Invite Ada Crow").text.count("Ada Crow: ") == 2


@pytest.mark.parametrize("seated", [paired, relayed])
def test_back_on_a_phone_is_away_and_has_a_way_back(seated):
    air, referee = table()
    seat = seated(air, referee, "Ada")
    routes.go_back(seat.app, "#/")
    air.settle(referee, seat, seconds=10)
    assert "Ada: away" in referee.text
    assert "does not answer" not in seat.tap("Back to your seat").text
    air.settle(referee, seat)
    assert "Ada: connected" in referee.text
    assert "Back to your seat" not in seat.tap("Leave").text


def test_the_way_back_to_a_relayed_seat_outlasts_a_reload():
    air, referee = table()
    seat = relayed(air, referee, "Ada").send("go", "home").reloaded()
    air.settle(referee, seat.tap("Back to your seat"))
    assert "Ada, your turn" in seat.text


@pytest.mark.parametrize("seated", [paired, relayed])
def test_an_ended_seat_says_so_after_a_reload_and_can_be_invited_anew(seated):
    air, referee = table()
    seat = seated(air, referee, "Ada")
    air.settle(referee.tap("End the seat"), seat)
    assert "has ended this seat" in seat.reloaded().text
    assert "Ada, your turn" in seated(air, referee, "Ada", store=seat.store).text


def test_a_phone_that_was_away_learns_that_its_seat_was_ended():
    air, referee = table()
    seat = relayed(air, referee, "Ada")
    air.working = False
    air.settle(referee.tap("End the seat"), seconds=10)
    air.working = True
    late = Desk(LimitedStore(seat.store.texts), "#/seat", air=air)
    air.settle(referee, late)
    assert "has ended this seat" in late.text
    referee.host.wait(PARTING_SECONDS)
    air.settle(seat := seat.reloaded(), seconds=10)
    assert "may have been ended" in seat.text


def test_watchers_are_numbered_on_both_sides_and_keep_their_seats():
    air, referee = table()
    first, second = paired(air, referee, "a watcher"), paired(air, referee, "a watcher")
    assert [it.soup.h1.get_text()[:9] for it in (first, second)] == ["Watcher 1", "Watcher 2"]
    referee = referee.reloaded()
    paired(air, referee, "Watcher 2 again")
    assert "Watcher 1: not paired" in referee.text
    assert "Watcher 2: connected" in referee.text


def test_the_bar_says_who_is_there_and_what_is_down():
    def said():
        return referee.soup.find(id="presence")["aria-label"]

    air, referee = table(Session(violence.GAME, fight_of(pc(), pc(name="Ben"), goon())))
    ada, ben = relayed(air, referee, "Ada"), relayed(air, referee, "Ben")
    air.settle(referee.tap("Close"), ada, ben)
    assert said() == "Players · 2 Ada, Ben"
    air.settle(referee, ada, seconds=10)
    assert said() == "Players · 1 of 2 Missing Ben"
    air.working = False
    air.settle(referee, ada, seconds=10)
    assert said() == "Players · 0 of 2 The relay is down"


def test_with_the_last_seat_ended_nothing_is_shown_or_started():
    air, referee = table()
    paired(air, referee)
    assert not referee.tap("End the seat", "Close").soup.find(id="presence")
    assert referee.store.get(SEATS) is None
    assert referee.reloaded().app.seats is None
