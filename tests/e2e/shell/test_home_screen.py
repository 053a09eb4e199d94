"""What Apple's devices do otherwise, mocked in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.browsers.shell import wait_ready
from tests.browsers.table import Seat

# As WebKit's WakeLock.cpp: the first lock needs a tap. A share sheet needs one each time.
APPLE = """
const pose = JSON.parse(sessionStorage.pose ?? "{}");
for (const [name, value] of Object.entries({ vendor: "Apple Computer, Inc.", ...pose })) {
  Object.defineProperty(navigator, name, { value });
}
let tapped = false, tapping = false;
addEventListener("click", () => (tapped = tapping = true), true);
addEventListener("click", () => (tapping = false));
const refuse = (name) => Promise.reject(new DOMException("No", name));
navigator.wakeLock.request = async () => {
  window.asked = true;
  if (!tapped) return refuse("NotAllowedError");
  document.body.dataset.locks = Number(document.body.dataset.locks ?? 0) + 1;
  return { released: false, release: async () => {} };
};
navigator.share = async (data) => {
  if (!tapping) return refuse("NotAllowedError");
  if (window.dismiss) return refuse("AbortError");
  const [file] = data.files;
  window.shared = { keys: Object.keys(data), name: file.name, text: await file.text() };
};
"""


@pytest.fixture
def apple(seat):
    """A window of its own, so that the mocks do not outlast the test."""
    page = seat.page.context.new_page()
    page.add_init_script(APPLE)
    page.goto(f"{seat.page.url.partition('#')[0]}licences.txt")

    def pose(**navigator):
        page.evaluate("(pose) => { sessionStorage.pose = pose; }", json.dumps(navigator))
        page.goto(seat.page.url)
        wait_ready(page)
        return Seat(page)

    return pose


def test_a_home_screen_app_shares_files_and_has_no_dead_end(apple):
    ipad = apple(standalone=True, maxTouchPoints=5)
    page = ipad.page
    page.evaluate("window.dismiss = true")
    ipad.tap("Back up", "Download a backup").sees("The file was not saved")
    ipad.sees("No backup has been made yet")
    page.evaluate("window.dismiss = false")
    ipad.tap("Download a backup").sees("Last backup:")
    shared = page.evaluate("window.shared")
    assert (shared["keys"], shared["name"][-5:]) == (["files"], ".json")
    assert "standoff" in json.loads(shared["text"])

    ipad.tap("Home", "Third-party licences").sees("msgspec")
    ipad.tap("Close", "Sample fight: Revolver", "Menu", "Players' devices").sees(
        "cannot open a second"
    )
    assert not ipad.has("[data-do=second-window]")


def test_a_wake_lock_denied_at_a_relaunch_is_asked_for_at_the_next_tap(apple):
    ipad = apple(standalone=False, maxTouchPoints=5)
    ipad.sees("Add to Home Screen")
    page = ipad.tap("Sample fight: Revolver").reload().page
    page.wait_for_function("() => window.asked")
    assert page.get_attribute("body", "data-locks") is None
    expect(ipad.tap("Menu").page.locator("body")).to_have_attribute("data-locks", "1")
    assert ipad.tap("Close", "Menu").page.get_attribute("body", "data-locks") == "1"


def test_a_mac_is_told_of_the_dock(apple):
    mac = apple(standalone=False, maxTouchPoints=0)
    mac.sees("Add to Dock")
    assert "Home Screen" not in mac.page.inner_text("#app")
