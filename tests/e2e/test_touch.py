"""Double taps and typing, under a finger."""

import pytest
from playwright.sync_api import expect

NEVER_COUNTS_TAPS = """() => {
  const { get } = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail");
  Object.defineProperty(UIEvent.prototype, "detail", {
    get() { return Math.min(get.call(this), 1); },
  });
}"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(locator):
    """Two touches 150 ms apart, each with a click whose `detail` is 1, as on iOS."""
    page, (x, y) = locator.page, middle(locator)
    page.touchscreen.tap(x, y)
    page.evaluate("tapGap = 150")
    page.touchscreen.tap(x + 3, y - 2)
    page.evaluate("tapGap = 1000")


def test_a_double_tap_counts_once_except_on_what_repeats(new_seat):
    seat = new_seat(has_touch=True)
    page = seat.page
    page.evaluate(NEVER_COUNTS_TAPS)
    seat.tap("Sample fight: Revolver", "Home", "Sample fight: Pigs", "Home", "Sample fight: A Life")
    double_tap(seat.button("Menu"))  # the second lands on the backdrop
    assert seat.has("dialog[open]")
    seat.tap("Close", "Edit Doc")
    double_tap(seat.button("Schofield rounds: less"))
    expect(page.locator("#board")).to_contain_text("Schofield 4/6")
    seat.tap("Close")
    double_tap(seat.button("Undo"))
    expect(page.locator("#board")).to_contain_text("Schofield 6/6")
    seat.tap("Home")
    double_tap(page.locator("[data-do=delete-fight]").first)
    assert page.locator(".items [data-do=open]").count() == 2


def test_two_quick_presses_of_a_key_both_count(seat):
    seat.tap("Sample fight: A Life")
    for _ in range(2):
        seat.page.locator("[data-do=pass]").press("Enter")
    assert seat.page.locator(".card.acted").count() == 2


@pytest.mark.parametrize(
    "how", ["back", "reload", "escape", pytest.param("hidden", marks=pytest.mark.own_page)]
)
def test_notes_being_typed_are_kept(seat, how):
    page = seat.tap("Sample fight: A Life").whole_sheet("Doc").page
    page.locator("dialog textarea").press_sequentially("Owes Ada")
    leave = {
        "back": page.go_back,
        "reload": seat.reload,
        "escape": lambda: page.keyboard.press("Escape"),
        "hidden": lambda: page.evaluate(HIDE),
    }
    leave[how]()
    expect(page.locator("#board")).to_contain_text("Notes")
    assert "Owes Ada" in str(seat.stored())


@pytest.mark.own_page
def test_the_tap_after_typing_lands_though_the_layout_shifts(seat):
    page = seat.tap("Sample fight: A Life").whole_sheet("Doc").page
    toggle = seat.button("Rolls real dice")
    page.get_by_label("Name", exact=True).fill("")
    # Stands for any message that pushes the controls down by more than their height.
    page.evaluate("document.styleSheets[0].insertRule('.error { min-height: 120px }')")
    page.mouse.click(*middle(toggle))
    expect(toggle).to_have_attribute("aria-pressed", "true")


def test_a_stepper_counts_on_from_a_typed_number(seat):
    page = seat.tap("Sample fight: A Life").whole_sheet("Doc").page
    armor = page.get_by_label("Armor", exact=True)
    armor.fill("2")
    seat.tap("Armor: more")
    expect(armor).to_have_value("3")
