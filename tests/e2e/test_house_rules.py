"""House rules made by taps go to another device in one link."""

from playwright.sync_api import expect

from tests.browsers.shell import axe_violations


def name(seat, label, text):
    field = seat.page.get_by_role("textbox", name=label, exact=True).first
    field.fill(text)
    field.press("Tab")


def test_a_pack_is_made_with_no_typing_but_names_and_used_on_an_empty_device(seat):
    page = seat.page
    seat.tap("House rules", "New pack: A Life of Violence", "Skill roll V32")
    page.locator("[data-name=skill_target][aria-label$=less]").click()
    expect(page.locator(".consequence").first).to_contain_text("% → ")
    seat.tap("Wound roll V10")
    page.locator("[data-name='wounds.run_of_four.fate'][data-value=stable]").click()
    assert axe_violations(page) == []
    seat.tap("Weapons", "Add to Guns", "Sharps", "Sharps", "Add to Edges", "Scope", "at far range")
    seat.sees("Sharps; Scope: +1 die to hit at far range")
    seat.tap("Moves", "Add to Moves", "Intimidate", "Name and contents")
    name(seat, "Name of the pack", "Dry rules")
    seat.tap("Share")
    fragment = "#" + page.input_value("#shared-text").partition("#")[2]

    page.evaluate("localStorage.clear()")
    seat.load({})
    page.evaluate("(it) => location.hash = it", fragment)
    seat.sees("7, where the book has 8")
    seat.tap("Add it", "Encounters: A Life of Violence", "Set up The toll").sees(
        "Dry rules: 3 changes"
    )
    seat.tap("Edit Ada Quill", "Add to Guns", "Sharps (Dry rules)").sees("Scope: +1 die")
    seat.tap("Close", "Start with the standoff", "Guns come out").act_as("Ada Quill").offer(
        "Intimidate"
    )
    seat.aim()
    seat.sees("success 58%")
