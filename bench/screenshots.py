"""Makes the pictures of the README and the manual."""

import io
from random import Random

from PIL import Image
from playwright.sync_api import Page

from bench.pacing import scenarios
from bench.rig import open_rig
from standoff.engine.play.session import Session
from standoff.engine.rules.action import Action
from standoff.match.match import Match
from standoff.site.build.tools import ROOT
from standoff.ui.shared.log import referees_headline
from tests import campaign
from tests.browsers.profiles import PHONE
from tests.browsers.table import Seat
from tests.games import THREE

FOLDER = ROOT / "docs/pictures"


def save(page: Page, name: str) -> None:
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    picture.quantize(dither=Image.Dither.NONE).save(FOLDER / f"{name}.png", optimize=True)


def in_the_thick_of(seat: Seat, key: str, name: str, seed: int, until: int) -> Seat:
    """Played by the tactics until that round, and until someone has just been hit."""
    game, random = THREE[key], Random(seed)
    fight = next(it for _, it in scenarios(game) if it.name == name)
    match = Match(Session(game, fight), lambda sides: random.randint(1, sides))

    def telling() -> bool:
        move, marks = match.suggest(), referees_headline(match.session).marks
        attacks = isinstance(move, Action) and move.actor and move.attacks(match.fight)
        return bool(attacks and any(it.kind == "shot" for it in marks))

    while match.fight.turns.round < until or not telling():
        if match.fight.decided():
            return in_the_thick_of(seat, key, name, seed + 1, until)
        match.play(match.suggest())
    seat.load(campaign.live(match.session)).aim()
    return seat


with open_rig() as rig:
    FOLDER.mkdir(exist_ok=True)
    with rig.page() as page:
        seat = in_the_thick_of(Seat(page), "violence", "The First National job", 1, 2)
        save(page, "map")
        seat.tap("Menu", "Scene", "Lobby")
        save(page, "building")
        seat.tap("Home", "Night riders", "How does this go?")
        page.get_by_text("1,000 of 1,000 runs").wait_for(timeout=120_000)
        seat.press(page.locator("[aria-label$='group: less']").first)
        seat.tap("Run it side by side").page.get_by_text("1,000 of 1,000 runs").nth(1).wait_for(
            timeout=120_000
        )
        save(page, "forecast")
    with rig.page(color_scheme="dark") as page:
        in_the_thick_of(Seat(page), "pigs", "The pay train to Dagupan", 1, 1)
        for _ in range(2 - page.locator(".pick-die[aria-pressed=true]").count()):
            page.locator("[data-name=dice].pick-die[aria-pressed=false]").first.click()
        save(page, "pigs")
    with rig.page() as page:
        seat = Seat(page).tap("The 9:40", "Start the fight")
        seat.play_until(".aftermath-phase").tap("Accept", "Recap")
        save(page, "recap")
        seat.tap("Home", "Roster")
        while page.locator("[aria-label^='Tend:']").count() > 1:
            seat.tap("Tend")
        seat.tap("Time passes", "A week")
        save(page, "days")
    with rig.page(viewport=PHONE) as page:
        in_the_thick_of(Seat(page), "revolver", "The hungry winter", 1, 1)
        page.evaluate("scrollTo(0, 0)")
        save(page, "revolver")
