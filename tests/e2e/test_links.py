"""Seats' links under silence and refusal, and in other browsers. The referee is in Chromium."""

import time
from contextlib import closing

import pytest
from playwright.sync_api import expect
from selenium.webdriver.support.wait import WebDriverWait

from standoff.library.sharing.links import INVITATION, REPLY
from standoff.rulebooks import violence
from tests.browsers.chromium import SHORT_LIVED, launch_chromium
from tests.browsers.forwarder import Forwarder
from tests.browsers.loopback import FLAGS
from tests.browsers.mosquitto import Mosquitto
from tests.browsers.namespace import run_in_a_namespace
from tests.browsers.profiles import PHONE, Profiles
from tests.browsers.shell import Server, run_python
from tests.browsers.table import take_seat
from tests.browsers.webkit import webkit_driver
from tests.e2e.test_smoke import click, open_in

SILENCE_SECONDS = 60
PASS = "[data-do=seat-offer][data-name=pass]"
WATCH_CAMERA = """if (window.MediaDevices) {
  const ask = MediaDevices.prototype.getUserMedia;
  MediaDevices.prototype.getUserMedia = async function (wanted) {
    const camera = (window.camera = { during: window.event?.type });
    await window.permission;
    const stream = await ask.call(this, wanted);
    camera.track = stream.getTracks()[0];
    return stream;
  };
}"""


@pytest.fixture(scope="module")
def profiles(playwright, site):
    browser, server = launch_chromium(playwright, SHORT_LIVED, *FLAGS), Server(site)
    yield (it := Profiles(browser, server.url))
    server.stop()
    it.close()
    browser.close()


@pytest.fixture(scope="module")
def referee(profiles):
    context = profiles.new(ignore_https_errors=True)
    context.add_init_script(WATCH_CAMERA)
    return take_seat(context, profiles.url).plain().tap(f"Sample fight: {violence.GAME.title}")


@pytest.fixture(scope="module", autouse=True)
def pocketed(profiles, referee):
    """A direct seat whose packets are dropped. The other tests run during its silence."""
    seat = take_seat(profiles.new(viewport=PHONE), profiles.url)
    with closing(Forwarder()) as way:
        seat.page.goto(way.reroute(invite(referee, "Ada Quill"), INVITATION))
        paste(referee, way.reroute(seat.page.inner_text("[data-reply]"), REPLY))
        expect(seat.page.locator("#app h1")).to_contain_text("Ada Quill")
        way.cut()
        yield seat, way


def devices(referee):
    if referee.has("dialog[open]"):
        referee.tap("Close")
    return referee.tap("Menu", "Players' devices")


def invite(referee, name, relay=""):
    devices(referee).page.get_by_label("Relay address").fill(relay)
    referee.page.keyboard.press("Enter")
    referee.tap(f"Invite {name}")
    expect(referee.page.locator(".invitation h3")).to_have_text(name)
    return referee.page.inner_text("[data-invitation]")


def paste(referee, reply):
    referee.page.get_by_label("Paste the reply").fill(reply)
    referee.page.keyboard.press("Enter")


def sees(driver, words):
    wait = WebDriverWait(driver, 60, poll_frequency=0.2)
    wait.until(lambda _: words in driver.execute_script("return app.textContent"), words)


def takes_a_turn(referee, name, tap):
    referee.tap("Close")
    while not referee.page.inner_text("#panel-title").startswith(name):
        if referee.has("[data-do=pass]"):
            referee.pass_turn()
        else:
            referee.hit("#panel :is(.primary, .big)")
    tap("#panel.wanted .tab")
    tap(PASS)
    tap(f"#panel:has({PASS}[aria-pressed=true]) #act:not([aria-disabled])")
    expect(referee.page.locator("#panel-title")).not_to_contain_text(name)


def takes_a_turn_in(driver, referee, name):
    sees(driver, name)
    takes_a_turn(referee, name, lambda it: click(driver, it))


def test_a_firefox_seat():
    """Firefox will not use 127.0.0.1, so its tests get a network of their own."""
    run_in_a_namespace("tests/e2e/firefox_seat.py")


def test_a_webkit_seat_takes_a_turn_through_the_manuals_relay_after_a_refusal(referee, tmp_path):
    broker = Mosquitto(tmp_path, tls=True)
    try:
        broker.stop()
        broker.start(refusing=True)
        with webkit_driver(tmp_path) as webkit:
            open_in(webkit, invite(referee, "Inez Cruz", broker.url))
            click(webkit, "[data-do=join-relay]")
            sees(webkit, "refuses the connection: not authorised")
            referee.sees("refuses the connection: not authorised")
            broker.stop()
            sees(webkit, "The relay does not answer")
            broker.start()
            takes_a_turn_in(webkit, referee, "Inez Cruz")
    finally:
        broker.stop()


def test_the_camera_is_full_size_and_asked_for_in_the_tap_and_stopped_even_if_late(referee):
    page = referee.page
    run_python(page, "import standoff.browser.direct as direct; direct.ASKING_SECONDS = 0.1")
    page.evaluate("void (window.permission = new Promise((it) => { window.allow = it; }))")
    invite(referee, "Ben Tallow")
    run_python(page, "import standoff.browser.direct as direct; direct.ASKING_SECONDS = 15")
    assert page.evaluate("allow(), camera.during") == "click"
    page.wait_for_function("() => camera.track?.readyState === 'ended'")
    referee.tap("Scan their reply")
    assert page.evaluate("camera.during") == "click"
    page.wait_for_function("() => scanner.videoWidth === 1920")
    referee.tap("Close")
    page.wait_for_function("() => camera.track.readyState === 'ended'")


def test_a_direct_seat_comes_back_by_itself_after_a_minute_of_dropped_packets(referee, pocketed):
    seat, way = pocketed
    time.sleep(max(0, way.cut_at + SILENCE_SECONDS - time.monotonic()))
    assert way.dropped
    seat.sees("The direct link is silent")
    devices(referee).sees("The direct link is silent")
    way.mend()
    expect(seat.page.locator(".banner")).to_have_count(0)
    takes_a_turn(referee, "Ada Quill", lambda it: seat.page.locator(it).first.click())
