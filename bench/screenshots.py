"""Makes the pictures of the README and the manual."""

import io

from PIL import Image
from playwright.sync_api import Page

from bench.rig import open_rig
from standoff.site.build.tools import ROOT
from tests.browsers.profiles import PHONE
from tests.browsers.table import Seat

FOLDER = ROOT / "docs/pictures"


def save(page: Page, name: str) -> None:
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    picture.quantize(dither=Image.Dither.NONE).save(FOLDER / f"{name}.png", optimize=True)


def mid_fight(page: Page, title: str, moves: int) -> Seat:
    seat = Seat(page).tap("Display", "Hints", "Close", f"Sample fight: {title}")
    for _ in range(moves):
        seat.move()
    seat.play_until(".tabs").aim()
    return seat


with open_rig() as rig:
    FOLDER.mkdir(exist_ok=True)
    with rig.page() as page:
        mid_fight(page, "A Life", 4)
        save(page, "violence")
        Seat(page).tap("Menu", "How does this go?").sees("1,000 of 1,000 runs")
        Seat(page).tap("Bandit count: less", "Bandit count: less", "Run it side by side")
        page.get_by_text("1,000 of 1,000 runs").nth(1).wait_for()
        save(page, "forecast")
    with rig.page(color_scheme="dark") as page:
        mid_fight(page, "Pigs", 2).tap("End turn", "End the turn").aim()
        for _ in range(2):
            page.locator("[data-name=dice].pick-die[aria-pressed=false]").first.click()
        save(page, "pigs")
    with rig.page() as page:
        seat = Seat(page).tap("Encounters: Revolver", "Set up The night shift", "Start the fight")
        seat.play_until(".aftermath-phase").tap("Accept", "Recap")
        save(page, "recap")
        seat.tap("Home", "Roster")
        while page.locator("[aria-label^='Tend:']").count() > 1:
            seat.tap("Tend")
        seat.tap("Time passes", "A week")
        save(page, "days")
    with rig.page(viewport=PHONE) as page:
        mid_fight(page, "Revolver", 3)
        page.evaluate("scrollTo(0, 0)")
        save(page, "revolver")
