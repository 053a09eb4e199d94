"""Seats on other devices, over links that exist only here."""

from msgspec.structs import replace

from standoff.engine.past import without_ids
from standoff.engine.session import Session
from standoff.library.format import VERSION, to_text
from standoff.library.roster import new_entry
from standoff.library.shelves import ENTRY
from standoff.rules import pigs, violence
from standoff.rules.pigs.raising import Raise
from standoff.rules.violence.state import Injury
from tests import campaign
from tests.air import Air
from tests.desk import Desk, LimitedStore
from tests.rules.pigs import people as desperados
from tests.rules.violence.people import fight_of, goon, pc
from tests.scripted import thrower


def table(session=None):
    session = session or Session(violence.RULES, fight_of(pc(), goon(), goon(name="Other")))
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


def relayed(air, referee, name):
    seat = Desk(route=invitation(referee.type("Relay", "wss://example.org"), name), air=air)
    assert "goes through example.org" in seat.text
    assert len(air.links) == 1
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
    assert referee.reloaded().fight.acted == (1,)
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
        Session(pigs.RULES, fight).act(Raise(actor=1, target=2, dice=(0, 1)), thrower())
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
    air, referee = table(Session(violence.RULES, violence.RULES.sample()))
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
