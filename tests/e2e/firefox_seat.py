"""A direct seat in Firefox. test_links.py runs these in a network namespace."""

from contextlib import closing

import pytest
from selenium.webdriver.common.by import By

from standoff.library.sharing.links import INVITATION, REPLY
from standoff.rulebooks import violence
from tests.browsers.chromium import SHORT_LIVED, launch_chromium
from tests.browsers.firefox import firefox_driver
from tests.browsers.forwarder import Forwarder
from tests.browsers.loopback import FLAGS
from tests.browsers.namespace import ADDRESS
from tests.browsers.profiles import Profiles
from tests.browsers.shell import Server
from tests.browsers.table import take_seat
from tests.browsers.webdriver import wait_for
from tests.e2e.test_links import invite, paste, sees, takes_a_turn_in
from tests.e2e.test_smoke import open_in


@pytest.fixture(scope="module")
def referee(playwright, site):
    browser, server = launch_chromium(playwright, SHORT_LIVED, *FLAGS), Server(site)
    profiles = Profiles(browser, server.url)
    yield take_seat(profiles.new(), server.url).plain().tap(f"Sample fight: {violence.GAME.title}")
    server.stop()
    profiles.close()
    browser.close()


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with firefox_driver(tmp_path_factory.mktemp("firefox")) as driver:
        yield driver


def test_a_firefox_seat_takes_a_turn_and_says_when_silence_has_ended_its_link(referee, firefox):
    invitation = invite(referee, "Ben Tallow")
    with closing(Forwarder(ADDRESS)) as way:
        open_in(firefox, way.reroute(invitation, INVITATION))
        paste(referee, way.reroute(wait_for(firefox, "[data-reply]").text, REPLY))
        takes_a_turn_in(firefox, referee, "Ben Tallow")
        way.cut()
        sees(firefox, "has ended, and needs a new invitation. A relay suits phones that lock.")


def test_a_firefox_seat_whose_checks_go_unanswered_withdraws_its_reply(referee, firefox):
    invitation = invite(referee, "Ben Tallow")
    with closing(Forwarder(ADDRESS)) as way:
        way.cut()
        firefox.get(way.reroute(invitation, INVITATION))
        wait_for(firefox, "[data-reply]")
        sees(firefox, "did not reach each other in time")
        assert not firefox.find_elements(By.CSS_SELECTOR, "[data-reply], .qr")
