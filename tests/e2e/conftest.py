"""The built site, a server for it, and browsers with the app open."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from standoff.site.build.assemble import build_site
from tests.browsers.chromium import launch_for_tests
from tests.browsers.profiles import TABLET, Profiles
from tests.browsers.restart import restart
from tests.browsers.shell import Server, wait_offline_ready, wait_ready
from tests.browsers.table import Seat, take_seat

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def site():
    """The built site's folder. Do not change it: it is kept between runs."""
    given = os.environ.get("STANDOFF_SITE")
    return Path(given).resolve() if given else build_site()


@pytest.fixture
def server(site):
    running = Server(site)
    yield running
    running.stop()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    chromium = launch_for_tests(playwright)
    yield chromium
    chromium.close()


@pytest.fixture
def new_context(browser, server):
    """Makes fresh profiles with nothing open, for a test that must act before the app starts."""
    profiles = Profiles(browser, server.url)
    yield profiles.new
    profiles.close()


@pytest.fixture
def new_page(new_context, server):
    """Makes pages, each in a fresh profile, with the app open and ready."""

    def make(**options):
        page = new_context(**options).new_page()
        page.goto(server.url)
        wait_ready(page)
        return page

    return make


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def new_seat(new_context, server):
    """Makes seats at the app, each in a fresh profile, with seeded dice."""

    def make(seed=1, **options):
        return take_seat(new_context(**options), server.url, seed)

    return make


@pytest.fixture(scope="session")
def installed(browser, site):
    """One window for many tests, since a first visit is slow."""
    server = Server(site)
    profiles = Profiles(browser, server.url)
    page = take_seat(profiles.new(), server.url).page
    wait_offline_ready(page)
    yield page, profiles, page.evaluate("seededDice.mark()")
    server.stop()
    profiles.close()


@pytest.fixture
def seat(installed, request):
    """A seat at the installed app, with nothing stored and seeded dice.

    The page is an earlier test's, and is left to a later one, unless the test is marked `own_page`.
    Its samples are the plain ones, unless it is marked that or `ready_made`.
    """
    assert "server" not in request.fixturenames, "This seat has its own server: use new_seat."
    page, profiles, dice = installed
    own, failures = request.node.get_closest_marker("own_page"), request.session.testsfailed
    elsewhere = f"{profiles.url}licences.txt"
    page.set_viewport_size(TABLET)
    if own or page.url == elsewhere:
        # The app saves as it is left, so storage is cleared from another page of its origin.
        page.goto(elsewhere)
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.goto(profiles.url)
        Seat(page).ready()
    if not own:
        restart(page, dice)
        Seat(page).plain(not request.node.get_closest_marker("ready_made"))
    yield Seat(page)
    for other in page.context.pages[1:]:
        other.close()
    if own or request.session.testsfailed > failures:
        page.goto(elsewhere)
    profiles.check()
