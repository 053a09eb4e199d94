"""Choosing a relay, and what a seat says of its link."""

import tomllib
from pathlib import Path

import pytest

from standoff.library.sharing.links import INVITATION
from standoff.library.sharing.pairing import End, read_code
from standoff.library.storage.seats import broker_flaw, with_path
from standoff.ui.seat.relays import PUBLIC
from tests import air as links
from tests.desk import Desk
from tests.ui.seats.test_seats import invitation, table

ROOT = Path(__file__).parents[2]


def relay_of(referee):
    relay = read_code(invitation(referee, "Ada"), INVITATION).relay
    return relay and relay.broker


def test_the_public_relay_is_one_tap_and_is_not_contacted_before_an_invitation():
    air, referee = table()
    for words in ("run by the company EMQ", "only sealed messages", "promises nothing"):
        assert words in referee.text
    referee.tap("EMQX's public relay")
    assert not air.links
    assert relay_of(referee) == PUBLIC
    assert relay_of(referee.tap("Wi-Fi only")) is None


def test_a_sites_own_relay_is_offered_but_not_chosen_for_the_referee():
    _, referee = table()
    assert "This site's relay" not in referee.text
    referee.host.site_relay = "wss://example.org/own"
    assert relay_of(referee) is None
    assert relay_of(referee.tap("This site's relay")) == "wss://example.org/own"


def test_the_sites_settings_allow_the_relays_that_are_offered():
    own = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))["standoff"]["relay"]
    assert not broker_flaw(own or PUBLIC)
    assert "connect-src 'self' wss: " in (ROOT / "netlify.toml").read_text("utf-8")


@pytest.mark.parametrize("address", ["wss://me:secret@example.org", "wss://example.org?token=a"])
def test_a_login_that_invitations_would_carry_is_announced(address):
    _, referee = table()
    assert "any login" not in referee.type("Relay", "wss://example.org").text
    assert "players can read any login" in referee.type("Relay", address).text


def test_an_address_needs_a_real_port_and_gets_the_usual_path():
    assert broker_flaw("wss://example.org:99999")
    assert with_path("wss://example.org:1?a=b") == "wss://example.org:1/mqtt?a=b"
    assert with_path("wss://example.org/") == "wss://example.org/"


def test_a_reply_is_withdrawn_when_its_link_has_failed(monkeypatch):
    air, referee = table()
    seat = Desk(route=invitation(referee, "Ada"), air=air)
    air.settle(seat, seconds=10)
    assert seat.soup.select("[data-reply]")
    monkeypatch.setattr(links.Link, "trouble", "It has failed.")
    air.settle(seat)
    assert "It has failed." in seat.text
    assert not seat.soup.select("[data-reply]")


def test_the_offerer_starts_dtls():
    end = End("name", "password", "A" * 64, ("10.0.0.1 1",))
    assert "a=setup:active" in end.description(offering=True)
    assert "a=setup:passive" in end.description(offering=False)
