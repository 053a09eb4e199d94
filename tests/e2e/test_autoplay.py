"""The verdict, the balancer and enemies that play themselves, with the real worker."""

import pytest
from playwright.sync_api import expect

from bench.plain import plain
from standoff.engine.play.session import Session
from standoff.rulebooks import violence
from tests import campaign
from tests.browsers.shell import run_python


def test_an_encounter_is_weighed_balanced_and_left_to_play_itself(seat):
    page = seat.load(campaign.live(Session(violence.GAME, plain("violence").sample()))).page
    expect(page.locator("#verdict[aria-busy=false]")).to_contain_text("the PCs win")
    seat.tap("How does", "Make it easy", "Use this one")
    expect(page.locator("#verdict[aria-busy=false]")).to_contain_text("Easy:")

    seat.tap("How does this go?", "Cover, rules", "Seed: more", "Run it side by side")
    newest = page.locator(".column").last
    expect(newest.get_by_text("1,000 of 1,000 runs")).to_be_in_viewport()
    expect(seat.button("Seed: more")).to_be_visible()

    seat.tap("Close", "The app plays Crow gang", "Start with the standoff", "Guns come out")
    while not seat.has(".aftermath-phase"):
        assert not (seat.has(".tabs") and seat.has(".card.current.side1"))
        seat.move()


@pytest.mark.own_page
def test_an_idle_worker_is_let_go_and_another_comes_when_wanted(seat):
    page = seat.plain().tap("Sample fight: A Life").page
    run_python(page, "from standoff.browser import workers; workers.IDLE_SECONDS = 0.5")
    for _ in range(2):
        with page.expect_worker():
            seat.tap("Menu", "How does this go?")
        seat.sees("1,000 of 1,000 runs")
        expect(page.locator("script[worker]")).to_have_count(0)
        seat.tap("Close")
