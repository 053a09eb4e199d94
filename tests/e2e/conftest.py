"""The built site, a server for it, and browser profiles that report what goes wrong."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from standoff.site.build.assemble import build_site
from tests.e2e.chromium import launch_chromium
from tests.e2e.shell import Server, wait_ready
from tests.e2e.table import SEEDED_DICE, Seat
from tests.e2e.webkit import webkit_driver

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => {
  reportViolation(`${event.violatedDirective} blocked ${event.blockedURI}`);
});
"""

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
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def new_context(browser, server):
    """Makes fresh profiles with nothing open, for a test that must act before the app starts.

    An uncaught error, a CSP violation or a request to another origin fails the test, unless
    `allow_errors` waives the first.
    """
    contexts, faults = [], []

    def check_origin(request):
        url = urlsplit(request.url.removeprefix("blob:"))
        if url.scheme != "data" and url[:2] != urlsplit(server.url)[:2]:
            faults.append(f"Request to another origin: {request.url}")

    def make(allow_errors=False, **options):
        context = browser.new_context(**{"viewport": {"width": 1180, "height": 820}, **options})
        contexts.append(context)
        context.on("request", check_origin)
        if not allow_errors:
            context.on("weberror", lambda event: faults.append(f"Uncaught: {event.error}"))
        context.expose_function("reportViolation", lambda text: faults.append(f"CSP: {text}"))
        context.add_init_script(REPORT_VIOLATIONS)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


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
def webkit(tmp_path):
    """A Selenium driver for WebKit, with nothing open. See tests.e2e.webkit for helpers."""
    with webkit_driver(tmp_path) as driver:
        yield driver


@pytest.fixture
def new_seat(new_context, server):
    """Makes seats at the app, each in a fresh profile, with seeded dice."""

    def make(seed=1, **options):
        context = new_context(**options)
        context.add_init_script(SEEDED_DICE % seed)
        page = context.new_page()
        page.goto(server.url)
        wait_ready(page)
        return Seat(page)

    return make


@pytest.fixture
def seat(new_seat):
    return new_seat()
