"""A referee and three seats, each in a profile of their own, over real links on loopback."""

import io
import re

import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect

from tests.browsers.chromium import SHORT_LIVED, launch_chromium
from tests.browsers.loopback import FLAGS, LOOPBACK_ONLY
from tests.browsers.mosquitto import Mosquitto
from tests.browsers.profiles import PHONE, Profiles
from tests.browsers.shell import Server, axe_violations, wait_offline_ready
from tests.browsers.table import take_seat
from tests.games import THREE
from tests.soak import in_each_game

FRAME = (640, 480)
CAST = {
    "violence": ("Ada Quill", "Ben Tallow", "Inez Cruz"),
    "pigs": ("Luz Amparo", "Teo Baluyot", "Nena Ruiz"),
    "revolver": ("June Harlow", "Big Amos", "Eli Stroud"),
}


def hold_up(film, picture):
    """Make the camera's one frame."""
    grey = ImageOps.pad(picture.convert("L"), FRAME, color=255).tobytes()
    head = b"YUV4MPEG2 W%d H%d F10:1 Ip A1:1 C420jpeg\nFRAME\n" % FRAME
    film.write_bytes(head + grey + b"\x80" * (len(grey) // 2))


class Room:
    def __init__(self, browser, site, film):
        self.film, server = film, Server(site)
        self.profiles = Profiles(browser, server.url)
        contexts = [self.profiles.new(), *(self.profiles.new(viewport=PHONE) for _ in range(3))]
        for context in contexts:
            context.add_init_script(LOOPBACK_ONLY)
        self.referee, *self.seats = (take_seat(it, server.url) for it in contexts)
        for it in (self.referee, *self.seats):
            wait_offline_ready(it.page)
        server.stop()

    def invite(self, seat, name, camera=False):
        referee, page = self.referee, self.referee.page
        referee.tap(f"Invite {name}")
        expect(page.locator(".invitation h3")).to_have_text(name)
        seat.page.goto(page.inner_text("[data-invitation]"))
        if not page.get_by_label("Paste the reply").count():
            seat.tap("Join")
        elif camera:
            hold_up(self.film, Image.open(io.BytesIO(seat.page.locator(".qr").screenshot())))
            referee.tap("Scan their reply")
        else:
            page.get_by_label("Paste the reply").fill(seat.page.inner_text("[data-reply]"))
            page.keyboard.press("Enter")
        expect(seat.page.locator("#app h1")).to_contain_text(name)
        referee.sees(f"{name}: connected")

    def seat_everyone(self, key, camera=False):
        for seat, name in zip(self.seats, CAST[key], strict=True):
            self.invite(seat, name, camera and seat is self.seats[0])
        self.referee.tap("Close")
        return dict(zip(CAST[key], self.seats, strict=True))

    def clear(self):
        for seat in self.seats:
            seat.tap("Leave")
        self.referee.tap("Menu", "Players' devices")
        for _ in self.seats:
            self.referee.tap("End the seat")
        self.referee.tap("Close", "Home")

    def play_to_the_end(self, seats):
        referee, by_seats = self.referee, 0
        # So that no lucky shot ends the fight before any seat has had a turn.
        while not referee.page.inner_text("#panel-title").startswith(tuple(seats)):
            referee.hit("[data-do=pass]" if referee.has("[data-do=pass]") else "#act")
        while not referee.has(".aftermath-phase"):
            title = referee.page.inner_text("#panel-title")
            if name := next((it for it in seats if title.startswith(it)), None):
                self.take_turn(seats[name])
                by_seats += 1
            else:
                referee.move()
        for seat in seats.values():
            expect(seat.page.locator("#app h1")).to_contain_text("Aftermath")
        assert by_seats

    def take_turn(self, seat):
        page, referee = seat.page, self.referee.page
        expect(page.locator("#panel.wanted")).to_be_visible()
        before, act = referee.inner_html("#app"), page.locator("#act")

        def choose(control):
            was = page.inner_html("#app")
            seat.press(control)
            page.wait_for_function("(was) => app.innerHTML !== was", arg=was)

        if act.count() and act.inner_text() == "Tap whom to target":
            choose(page.locator(".target-field .chip").first)
        while act.count() and act.inner_text() == "Tap two dice":
            choose(page.locator(".pick-die[aria-pressed=false]").first)
        if act.count() and act.get_attribute("aria-disabled"):
            choose(page.locator("[data-do=seat-offer][data-name=pass]"))
        choose(page.locator("#act, .big").first)
        referee.wait_for_function("(was) => app.innerHTML !== was", arg=before)


@pytest.fixture(scope="module")
def room(playwright, site, tmp_path_factory):
    film = tmp_path_factory.mktemp("camera") / "film.y4m"
    hold_up(film, Image.new("L", FRAME))
    # The whole Chromium, since pairing by camera fails in the headless shell.
    browser = launch_chromium(
        playwright,
        SHORT_LIVED,
        *FLAGS,
        f"--use-file-for-fake-video-capture={film}",
    )
    yield (it := Room(browser, site, film))
    it.profiles.close()
    browser.close()


@pytest.fixture(scope="module")
def broker(tmp_path_factory):
    yield (it := Mosquitto(tmp_path_factory.mktemp("broker")))
    it.stop()


@in_each_game(usually=("violence",))
def test_a_fight_is_played_over_the_direct_link(room, rules):
    room.referee.plain().tap(f"Sample fight: {rules.title}", "Menu", "Players' devices")
    seats = room.seat_everyone(rules.key, camera=rules.key == "violence")
    assert axe_violations(room.seats[0].page) == []
    room.play_to_the_end(seats)
    room.clear()


def relayed(room, broker, rules):
    referee = room.referee.plain().tap(f"Sample fight: {rules.title}", "Menu", "Players' devices")
    referee.page.get_by_label("Relay").fill(broker.url)
    referee.page.keyboard.press("Enter")
    return room.seat_everyone(rules.key)


@in_each_game(usually=("pigs",))
def test_a_fight_is_played_through_a_broker_that_sees_no_name(room, broker, rules):
    frames = []

    def listen(socket):
        for way in ("framesent", "framereceived"):
            socket.on(way, lambda frame: frames.append(bytes(frame)))

    room.referee.page.on("websocket", listen)
    room.play_to_the_end(relayed(room, broker, rules))
    room.referee.page.remove_listener("websocket", listen)
    seen = b"".join(frames)
    assert len(seen) > 5000
    assert [it for it in (*CAST[rules.key], "standoff") if it.encode() in seen] == []
    assert not re.search(rb"[\w-]{200}", seen)  # nor a view that is packed but not sealed
    room.clear()


def test_a_call_outlasts_a_reload_of_each_side_and_a_restart_of_the_broker(room, broker):
    luz, referee = relayed(room, broker, THREE["pigs"])["Luz Amparo"], room.referee
    referee.act_as("Hired gun 1").tap("Luz Amparo")
    for _ in range(2):
        referee.press(referee.page.locator(".pick-die[aria-pressed=false]").last)
    referee.press(referee.page.locator("#act"))
    luz.sees("Luz Amparo must Call")
    luz.reload().sees("Luz Amparo must Call")
    referee.reload()
    broker.stop()
    luz.sees("The relay does not answer")
    broker.start()
    expect(luz.page.locator(".banner")).to_have_count(0)
    luz.tap("Call")
    expect(referee.page.get_by_role("log")).to_contain_text("Luz Amparo Calls")
