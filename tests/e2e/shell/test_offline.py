"""Links, QR codes, odds and forecasts, with the server stopped."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from standoff.rulebooks import pigs
from tests import campaign
from tests.browsers.shell import wait_offline_ready, wait_ready


def test_a_party_and_a_fight_in_a_prompt_move_to_another_profile(new_seat, server):
    sender, receiver = new_seat(), new_seat(seed=2)
    for seat in (sender, receiver):
        wait_offline_ready(seat.page)
    server.stop()
    sender.load(campaign.stored(campaign.party(pigs.GAME)))
    link = sender.tap("Roster", "Share The Regulators", "QR code").page.input_value("#shared-text")
    picture = Image.open(io.BytesIO(sender.page.get_by_role("img", name="QR code").screenshot()))
    assert zxingcpp.read_barcode(picture).text == link
    receiver.page.goto("about:blank")
    receiver.page.goto(link)
    wait_ready(receiver.page)
    receiver.tap("Add it").sees("Padre Simón")

    sender.plain().tap("Close", "Home", "Sample fight: Pigs").act_as("Hired gun 1").tap(
        "Luz Amparo"
    )
    for _ in range(2):
        sender.press(sender.page.locator(".pick-die[aria-pressed=false]").first)
    sender.press(sender.page.locator("#act"))
    prompt = sender.page.inner_html("#panel-body")
    receiver.page.goto(
        sender.tap("Menu", "Fight settings", "Share this fight").page.input_value("#shared-text")
    )
    receiver.tap("Add it", "The churchyard")
    assert receiver.page.inner_text("#panel") == sender.page.inner_text("#panel")
    assert "Calls" in prompt
    receiver.tap("Call").sees("Calls")


def test_odds_follow_the_options_and_a_forecast_runs_and_cancels(new_seat, server):
    seat = new_seat()
    wait_offline_ready(page := seat.page)
    server.stop()
    seat.reload().plain().tap("Sample fight: A Life", "Act as Doc", "Bandit 1")
    expect(page.locator(".odds")).to_contain_text("miss 56% Injured 12% dead 32%")
    expect(seat.tap("Adjust", "Advantage").page.locator(".odds")).to_contain_text(
        "miss 28% Injured 20% dead 52%"
    )
    fights = {key: text for key, text in seat.stored().items() if key != "standoff:view"}
    seat.tap("Menu", "How does this go?").sees("1,000 of 1,000 runs")
    seat.sees("A PC dies")
    # Cancel in the same breath as starting, however fast the machine is.
    seat.tap("Cover, rules", "10,000", "Bandit count: less")
    page.evaluate(
        """() => ["forecast", "cancel-forecast"]
          .forEach((it) => document.querySelector(`dialog [data-do=${it}]`).click())"""
    )
    seat.sees("of 10,000 runs, cancelled")
    assert fights.items() <= seat.stored().items()
