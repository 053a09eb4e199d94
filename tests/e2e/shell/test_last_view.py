"""The view that a window last showed stands in while Python starts again."""

import pytest
from playwright.sync_api import expect

from tests.browsers.shell import wait_ready

SECRET = "The marshal wears plate"


@pytest.fixture
def page(new_page):
    """A page that shows a secret, and whose next start waits until a test lets it go on."""
    page = new_page(service_workers="block", allow_errors=True)
    page.evaluate(
        """(secret) => {
          document.querySelector("#app").append(secret);
          document.documentElement.dataset.theme = "dark";
        }""",
        SECRET,
    )
    page.route("**/*.asm.wasm", lambda _: None)
    return page


def test_the_last_view_is_shown_inert_until_python_is_ready(page):
    page.reload()
    html, app = page.locator("html"), page.locator("#app")
    expect(app).to_contain_text(SECRET)
    expect(app).to_have_attribute("inert", "")
    expect(html).to_have_attribute("data-waking", "")
    expect(html).to_have_attribute("data-theme", "dark")
    expect(page.get_by_text("Waking up…")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()

    page.unroute("**/*.asm.wasm")
    page.reload()
    wait_ready(page)
    expect(app).not_to_contain_text(SECRET)
    expect(app).not_to_have_attribute("inert", "")
    expect(html).not_to_have_attribute("data-waking", "")
    expect(page.get_by_text("Waking up…")).to_have_count(0)


def test_it_is_not_shown_at_another_route_and_goes_when_the_route_changes(page, server):
    page.goto(f"{server.url}licences.txt")
    page.goto(f"{server.url}#/players")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator("#app")).to_be_empty()

    page.goto(f"{server.url}licences.txt")
    page.goto(server.url)
    expect(page.locator("#app")).to_contain_text(SECRET)
    page.evaluate("location.hash = '#/players'")
    expect(page.locator("#app")).to_be_empty()
    expect(page.get_by_role("progressbar")).to_be_visible()


def test_it_is_not_kept_under_a_route_that_was_never_drawn(page):
    # The address changes at once, but the app hears of it only later.
    page.evaluate("history.replaceState(null, '', '#/players')")
    page.reload()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator("#app")).to_be_empty()


def test_it_gives_way_when_python_fails(page):
    page.route("**/*.wasm", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("button", name="Download my data")).to_be_visible()
    expect(page.locator("#app")).to_be_empty()
