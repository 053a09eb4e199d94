"""Fights that happen somewhere, set up and played by taps. No range is ever entered."""

from collections import defaultdict

import pytest
from playwright.sync_api import expect

from tests.browsers.profiles import TABLET
from tests.browsers.shell import axe_violations
from tests.browsers.table import MOST_TAPS

UPRIGHT = {"width": 820, "height": 1180}
SHORT_PHONE = {"width": 390, "height": 720}
OUT_OF_VIEW = """() => {
  const page = document.documentElement;
  const hidden = [...document.querySelectorAll("#headline, #act")].filter((it) => {
    const box = it.getBoundingClientRect();
    return box.top < 0 || box.bottom > innerHeight || !box.height;
  });
  const scrolls = innerWidth > 600 && page.scrollHeight > page.clientHeight;
  return [...hidden.map((it) => it.id), ...(scrolls ? ["the page scrolls"] : [])];
}"""


def begin(seat, game, layout):
    return seat.tap(f"New fight: {game}", "Scene", layout, "Done with the scene")


def add(seat, kind, count=1, place="", **typed):
    seat.tap("Add combatants", kind)
    if kind == "New PC":
        seat.tap("Whole sheet")
    for _ in range(count - 1):
        seat.tap("How many: more")
    for name, text in typed.items():
        seat.page.locator(f"dialog input[data-name={name}]").fill(text)
        seat.page.keyboard.press("Tab")
    if place:
        seat.tap(place)
    seat.press(seat.page.locator("dialog .primary").last)
    seat.tap("Done")


def play(seat, until=".aftermath-phase"):
    taps = defaultdict(int)
    while not seat.has(until):
        assert seat.taps < 900
        before = seat.taps
        kind = seat.move()
        taps[kind] = max(taps[kind], seat.taps - before)
        assert seat.page.evaluate(OUT_OF_VIEW) == []
    assert taps.keys() & {"Shoot", "Attack", "Melee"}
    assert {kind: taps[kind] for kind, most in MOST_TAPS.items() if taps[kind] > most} == {}


def place(seat, name):
    return seat.page.get_by_role("region", name="Scene").get_by_role("group", name=name, exact=True)


@pytest.mark.parametrize("size", [TABLET, UPRIGHT, SHORT_PHONE], ids=["tablet", "upright", "phone"])
def test_a_rooftop_sniper(seat, size):
    seat.page.set_viewport_size(size)
    begin(seat, "Revolver", "Street")
    for _ in range(2):
        add(seat, "New PC", place="Main street")
    add(seat, "Ridge sniper", place="Water tower")
    seat.tap("Start the fight").act_as("Stranger")
    expect(place(seat, "Water tower")).to_contain_text("Distant")
    play(seat.tap("Close this panel"))


def test_a_saloon_brawl(seat):
    begin(seat, "Pigs", "Saloon")
    for _ in range(2):
        add(seat, "New PC", place="Barroom floor")
    add(seat, "Dock bruiser", 3, "Barroom floor")
    add(seat, "Hired gun", place="Behind the bar")
    seat.tap("Start the fight")
    seat.act_as("Hired gun").tap("Stranger").sees("Stranger is out of cover")
    play(seat.tap("Close this panel"))


def test_a_train_robbery_of_twenty(seat):
    begin(seat, "A Life", "Train")
    for _ in range(4):
        add(seat, "New PC", place="Trackside", armor="3")
    add(seat, "Infantryman", 5, "Express car", side="Army")
    add(seat, "Stage guard", 3, "Roof", side="Railroad")
    add(seat, "Drunk cowhand", 5, "Passenger car", side="Passengers")
    add(seat, "Deputy", 3, "Trackside", side="Army", arrives="3")
    seat.tap("All Drunk cowhands", "Bystander", "Close")
    seat.tap("Army with Railroad", "Posse", "Start the fight")
    assert seat.page.locator(".card").count() == 17
    assert seat.page.locator("#order li").count() == 6
    assert axe_violations(seat.page) == []
    play(seat, until=":is(.stage:text('Round 3'), .aftermath-phase)")
    expect(place(seat, "Trackside")).to_contain_text("Deputy 3")
    assert seat.page.evaluate("board.scrollHeight <= board.clientHeight")
    play(seat)


def test_someone_is_moved_by_a_drag_or_by_keys(seat):
    page = seat.tap("Sample fight: A Life").page
    seat.button("Doc Marrow").drag_to(place(seat, "Water tower"))
    expect(place(seat, "Water tower")).to_contain_text("Doc Marrow")
    expect(page.locator("dialog")).to_be_hidden()
    seat.button("Edit Doc").press("Enter")
    seat.button("Place and whole sheet").press("Enter")
    seat.button("Creek road").press("Enter")
    expect(place(seat, "Creek road")).to_contain_text("Doc Marrow")


def dragged_by_a_finger(page, start, end):
    touch = page.context.new_cdp_session(page)
    spots = [
        (it["x"] + it["width"] / 2, it["y"] + it["height"] / 2)
        for it in (start.bounding_box(), end.bounding_box())
    ]
    (x, y), (to_x, to_y) = spots
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    for share in (0.2, 0.6, 1):
        point = {"x": x + (to_x - x) * share, "y": y + (to_y - y) * share}
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_finger_drags_a_place_its_corner_and_a_person(seat):
    page = seat.tap("New fight: Pigs", "Scene", "Add a place in row 1, column 1").page
    seat.tap("Drop in: Hired gun", "Add a place in row 4, column 4")
    dragged_by_a_finger(page, page.locator("#tile-1 .place-name"), page.locator("#grid-1-1"))
    expect(page.locator("#tile-1")).to_contain_class("x1 y1 w1 deep1")
    dragged_by_a_finger(page, page.locator(".stretch"), page.locator("#grid-2-2"))
    expect(page.locator("#tile-1")).to_contain_class("x1 y1 w2 deep2")
    dragged_by_a_finger(page, page.locator(".card .token"), page.locator("#tile-2"))
    expect(page.locator("#tile-2")).to_contain_text("Hired gun")
    expect(page.locator("#tile-2")).to_contain_class("x3 y3")
