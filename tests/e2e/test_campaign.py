"""Two fights, and the days between them."""

import re

from playwright.sync_api import expect

from tests import campaign
from tests.soak import in_each_game

# So that there is a wound whatever the dice did: the referee's edit, and then its treatment.
WOUNDS = {
    "violence": (["Down, dying"], ["Tend: Wren"]),
    "pigs": (["Down", "Add to Wounds"], ["See a doctor: Wren", "Roll"]),
    "revolver": (["Critical Damage", "Add to Grisly Injuries", "Days: more"], ["Tend: Wren"]),
}
DECIDED = "#act[data-do=phase]"


def taps_for(seat, *names):
    before = seat.taps
    return seat.tap(*names).taps - before


@in_each_game(usually=("revolver",))
def test_a_campaign_of_two_fights_with_a_wound_mended_between(seat, rules):
    page, (wound, treatment) = seat.page, WOUNDS[rules.key]
    seat.tap(f"New fight: {rules.title}")
    assert taps_for(seat, "Add combatants", "Roll me a stranger", "Add ") == 3
    seat.tap("New PC").page.get_by_label("Name", exact=True).fill("Wren")
    page.keyboard.press("Enter")
    seat.tap("Add Wren", "Done")
    one, other = (f"One more {it.name}" for it in rules.templates()[:2])
    assert taps_for(seat, "Add combatants", one, one, other, other, "Done") == 6
    expect(page.locator(".card")).to_have_count(6)
    seat.tap("Start the fight", "Edit Wren", "Place and whole sheet", *wound, "Close").play_until(
        DECIDED
    )
    seat.tap("End the fight", "Accept into the roster", "Recap").sees("Lead flew for")

    seat.tap("Home", "Roster", *treatment)
    wren = page.locator(".items li", has_text="Wren")
    expect(wren).to_contain_text("mends in")
    seat.tap("Time passes", "A month")
    while seat.has(".doomed [aria-label^=Hangs][aria-pressed=false]"):
        page.locator(".doomed [aria-label^=Hangs][aria-pressed=false]").first.click()
    seat.tap("Let a month pass").sees("Wren has mended")
    expect(wren.locator(".mark")).to_have_count(0)

    seat.reload().tap("Home", f"Encounters: {rules.title}", "Set up")
    expect(page.locator(".card:not(.hurt, .out)", has_text="Wren")).to_be_visible()
    seat.tap("Start").play_until(DECIDED).tap("End the fight")
    expect(page.locator(".victory")).to_contain_text("Victory for")
    seat.tap("Accept into the roster", "Home", "Roster", "Wren").sees("2 fights")
    expect(page.get_by_label("History")).to_contain_text("Mended")


def printed_pages(page):
    pdfs = {paper: page.pdf(format=paper) for paper in ("A4", "Letter")}
    return {paper: len(re.findall(rb"/Type\s*/Page\b", pdf)) for paper, pdf in pdfs.items()}


def test_each_sheet_prints_on_one_page_and_so_does_a_recap(seat):
    everyone = campaign.roster(18)
    seat.load(everyone).tap("Display", "Largest", "Close")
    for party in ("Party 0", "Party 1", "Party 2"):
        seat.tap("Roster", f"The party {party}", "Print").sees("How a round goes")
        assert printed_pages(seat.page) == {"A4": 6, "Letter": 6}
    seat.tap("Home", "Sample fight: A Life", "Menu", "Log", "Recap").sees("The fight goes on")
    assert printed_pages(seat.page) == {"A4": 1, "Letter": 1}
