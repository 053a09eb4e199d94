"""Whole fights, by taps and by keys."""

from collections import defaultdict

import pytest
from playwright.sync_api import expect

from standoff.site.build.tools import STATIC
from tests.browsers.profiles import PHONE, TABLET
from tests.browsers.shell import wait_offline_ready, wait_ready
from tests.browsers.table import MOST_TAPS, Seat

FITS = """() => {
  const page = document.documentElement;
  const scrolled = [page, ...document.querySelectorAll("#board")];
  const over = scrolled.filter((it) => it.scrollHeight > it.clientHeight + 1);
  // The referee's notes may run on below the panel's controls.
  const body = document.querySelector("#panel-body"), controls = body.querySelector(".controls");
  const hidden = controls.getBoundingClientRect().bottom > body.getBoundingClientRect().bottom;
  return [...over, ...(hidden ? [body] : [])].map((it) => it.id || "page");
}"""


@pytest.mark.ready_made
def test_a_sample_is_played_to_its_aftermath_within_the_tap_counts_and_the_window(seat, rules):
    seat.tap(f"Sample fight: {rules.title}")
    taps = defaultdict(set)
    while not seat.has(".aftermath-phase"):
        assert seat.taps < 600
        if seat.has(".tabs"):
            assert seat.page.evaluate(FITS) == []
        before = seat.taps
        taps[seat.move()].add(seat.taps - before)
    assert taps.keys() & {"Shoot", "Attack", "Raise"}
    assert {
        kind: max(taps[kind]) for kind in MOST_TAPS if max(taps[kind] or [0]) > MOST_TAPS[kind]
    } == {}
    while seat.has("[data-do=care], [data-do=leave]"):
        seat.press(seat.page.locator("#panel :is([data-do=care], .big)").first)
    expect(seat.page.locator("#board h2").first).to_be_visible()
    assert seat.tap("The rest").page.locator("#board .card").count() >= 8


@pytest.mark.parametrize(
    ("title", "taps", "before", "after"),
    [
        ("A Life", ["Edit Doc", "Schofield rounds: less"], "Schofield 6/6", "Schofield 5/6"),
        ("Revolver", ["Edit Big Amos", "Grit: less"], "Grit 8/8", "Grit 7/8"),
        ("Pigs", ["Edit Teo", "Out of cover"], "Webley", "Out of cover"),
    ],
)
def test_a_small_change_is_two_taps_and_undo_is_one(seat, title, taps, before, after):
    board = seat.tap(f"Sample fight: {title}").page.locator("#board")
    seat.tap(*taps)
    expect(board).to_contain_text(after)
    seat.tap("Close").reload().tap("Undo")
    expect(board).to_contain_text(before)
    expect(board).not_to_contain_text(after)
    expect(seat.tap("Redo").page.locator("#board")).to_contain_text(after)


def test_offline_a_reload_in_a_prompt_gives_the_same_screen_and_play_goes_on(new_seat, server):
    seat = new_seat()
    wait_offline_ready(seat.page)
    server.stop()
    seat.tap("Sample fight: A Life", "Menu", "Fight settings", "Players roll", "Close")
    seat.play_until("[data-do=leave]").tap("Face 3")
    before = seat.html()
    assert seat.reload().html() == before
    seat.play_until(".aftermath-phase")


def test_a_reload_between_a_raise_and_its_call(seat):
    seat.tap("Sample fight: Pigs").act_as("Hired gun 1").tap("Luz Amparo")
    for _ in range(2):
        seat.press(seat.page.locator(".pick-die[aria-pressed=false]").last)
    seat.press(seat.page.locator("#act"))
    seat.sees("Luz Amparo must Call")
    before = seat.html()
    assert seat.reload().html() == before
    seat.tap("Call")
    expect(seat.page.get_by_role("log")).to_contain_text("Luz Amparo Calls")


def test_two_launches_roll_different_dice(page):
    def pools():
        Seat(page).tap("Sample fight: Pigs")
        return page.locator("#order .dice").evaluate_all("(all) => all.map((it) => it.ariaLabel)")

    first = pools()
    Seat(page).tap("Home").reload()
    assert pools() != first


def test_a_typed_name_stays_text_and_a_bad_value_gets_its_message(seat):
    name, page = '<img src=x onerror=alert(1)> Niño "Tres" O\'Hara', seat.page
    seat.tap("Sample fight: A Life").whole_sheet("Ada")
    page.get_by_label("Armor", exact=True).fill("9")
    page.get_by_label("Name", exact=True).fill(name)
    seat.sees("Enter a whole number from 0 to 3.")
    seat.tap("Close")
    expect(page.locator("#card-1 .name")).to_have_attribute("data-mark", name)
    expect(page.locator("#card-1")).not_to_contain_text("Armor")
    assert not seat.has("#app img")


@pytest.mark.own_page
def test_a_fight_is_played_by_keyboard_alone_and_announced(seat):
    page, keys = seat.page, seat.page.keyboard
    while not seat.has("[data-do=sample]:focus"):
        keys.press("Tab")
    keys.press("Enter")
    for _ in range(300):
        if seat.has(".aftermath-phase"):
            break
        if seat.has("#act[aria-disabled]"):
            keys.press("1")  # foes come first
        if seat.has("#act[aria-disabled]"):
            keys.press("p")
        elif seat.has(".big") and not seat.has("#act"):
            while not seat.has(".big:focus"):
                keys.press("Tab")
            keys.press("Space")
        else:
            keys.press("f")
        assert page.text_content("#announce")
        assert page.evaluate("document.activeElement.tagName") != "BODY"
    assert seat.has(".aftermath-phase")
    keys.press("z")
    expect(page.locator("#announce")).to_have_text("Undone: The fight ends.")
    keys.press("?")
    seat.sees("Taps and keys")
    page.go_back()
    keys.press("m")
    keys.press("Escape")
    expect(page.locator("dialog")).to_be_hidden()


def test_focus_and_scroll_survive_and_a_double_tap_fires_once(seat):
    seat.page.set_viewport_size(PHONE)
    page = seat.tap("Sample fight: A Life").whole_sheet("Bandit 5").page
    more = seat.button("Armor: more")
    more.scroll_into_view_if_needed()
    where = "[scrollY, document.querySelector('.dialog-body').scrollTop]"
    before = page.evaluate(where)
    more.click()
    expect(more).to_be_focused()
    assert page.evaluate(where) == before
    assert min(before) > 0
    seat.tap("Close").page.evaluate("tapGap = 150")
    page.locator("[data-do=pass]").dblclick()
    assert page.locator(".card.acted").count() == 1


def test_back_closes_a_dialog_then_leaves_the_screen_but_never_the_player_screen(seat):
    page = seat.tap("Sample fight: Revolver", "Menu").page
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    assert seat.has("#fight")
    page.go_back()
    seat.sees("Under way")
    seat.tap("The ford", "Menu", "Players' devices", "Turn this screen")
    page.go_back()
    expect(page).to_have_url(f"{page.url.partition('#')[0]}#/players")
    seat.reload().tap("Referee…")
    slider = page.get_by_role("slider")
    box = slider.bounding_box()
    left, right, middle = box["x"] + 4, box["x"] + box["width"] - 2, box["y"] + box["height"] / 2
    page.mouse.click(right, middle)
    assert not seat.has("#fight")
    page.go_back()
    wait_ready(page)
    assert not seat.has("#fight")
    if not slider.count():
        seat.tap("Referee…")
    page.mouse.move(left, middle)
    page.mouse.down()
    page.mouse.move(right, middle, steps=12)
    page.mouse.up()
    expect(page.locator("#fight")).to_be_visible()


@pytest.mark.own_page
def test_the_screen_stays_awake_in_a_fight(seat):
    seat.page.evaluate(
        """() => { navigator.wakeLock.request = async () => {
          document.body.dataset.awake = "yes";
          return { released: false, release: async () => { document.body.dataset.awake = "no"; } };
        }; }"""
    )
    expect(seat.tap("Sample fight: Revolver").page.locator("body")).to_have_attribute(
        "data-awake", "yes"
    )
    expect(seat.tap("Home").page.locator("body")).to_have_attribute("data-awake", "no")


TAPPER = """async (seed) => {
  const next = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const outside = /^(print|second|invite|scan|copy|backup|report|share|forecast|balance|players)/;
  for (let tap = 0; tap < 150; tap++) {
    const scope = document.querySelector("dialog[open]") ?? document.querySelector("#app");
    const all = [...scope.querySelectorAll("button[data-do]:not([aria-disabled])")]
      .filter((it) => !outside.test(it.dataset.do) && it.checkVisibility());
    const play = all.filter((it) => it.matches("#panel *, .body[aria-pressed], [data-do=open]"));
    const sends = play.filter((it) => it.matches(".primary"));
    const from = [sends, play, play, all][Math.floor(next() * 4)];
    const pool = from.length ? from : all;
    if (!pool.length) return `a dead end at tap ${tap}`;
    pool[Math.floor(next() * pool.length)].click();
    if (/went wrong|could not be shown/.test(document.querySelector("#notice")?.textContent)) {
      return `an error at tap ${tap}`;
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return "150 taps";
}"""


def test_a_random_tapper_meets_no_error_and_no_dead_end(seat):
    """One game is enough to try the painting: tests/ui taps all three at random."""
    page, logged = seat.tap("Sample fight: Pigs").page, []
    page.on("console", note := lambda message: logged.append(message.text))
    outcome = page.evaluate(TAPPER, 12345)
    page.remove_listener("console", note)
    assert outcome == "150 taps", "\n".join(logged)


def names(seat, selector=".card"):
    return seat.page.locator(f"#board {selector} .body").evaluate_all(
        "(all) => all.map((it) => it.ariaLabel)"
    )


def end_turn(seat):
    seat.hit("[data-do=pass]" if seat.has("[data-do=pass]") else "#act")


def turn_order(seat):
    return seat.page.locator("#order .who").all_inner_texts()


@pytest.mark.parametrize(
    "how",
    [["Place and whole sheet", "Remove from the fight"], ["Dead", "Close"]],
    ids=["removed", "dead"],
)
def test_losing_the_first_the_current_and_the_last_skips_and_repeats_nobody(seat, how):
    seat.tap("Sample fight: Pigs")
    order = []
    while seat.has(".tabs"):
        order += names(seat, ".current")
        end_turn(seat)
    for _ in order:
        seat.hit("[data-do=undo]")
    seat.reload()
    went = []

    def take_turn():
        went.extend(names(seat, ".current"))
        end_turn(seat)

    take_turn()
    take_turn()
    for gone in (order[0], order[2], order[-1]):
        seat.tap(f"Edit {gone}", *how)
    pools = seat.page.locator("#order .dice").evaluate_all("(all) => all.map((it) => it.ariaLabel)")
    seat.tap("Add combatants", "One more Constable", "Done")
    after = seat.page.locator("#order li:not(#turn-11) .dice")
    assert after.evaluate_all("(all) => all.map((it) => it.ariaLabel)") == pools
    while seat.has(".tabs"):
        take_turn()
    assert went.count("Constable") == 1
    assert [name for name in went if name != "Constable"] == order[:2] + order[3:-1]


def test_no_label_repeats_or_changes_and_a_tie_is_explained(seat):
    seat.tap(
        "Sample fight: A Life", "Edit Bandit 2", "Place and whole sheet", "Remove from the fight"
    )
    seat.tap("Add combatants", "One more Bandit", "One more Deputy", "Done")
    enemies = sorted(name for name in names(seat) if name.startswith(("Bandit", "Deputy")))
    assert enemies == [*(f"Bandit {n}" for n in (1, 3, 4, 5, 6)), "Deputy"]
    seat.tap(
        "Home", "New fight: A Life", "Add combatants", "One more Deputy", "Done", "Add combatants"
    )
    seat.tap(
        "New PC", "Add Stranger", "Done", "Call the dice", "Start the fight", "Face 4", "Face 4"
    )
    seat.tap("The working").sees("A tie, settled PCs first: Stranger and Enemies.")
    assert turn_order(seat.tap("Close").reload()) == ["Stranger", "Deputy"]


@pytest.mark.parametrize("size", [TABLET, PHONE], ids=["tablet", "phone"])
def test_a_blast_on_a_place_leaves_its_zones_and_its_button_in_reach(seat, size):
    seat.page.set_viewport_size(size)
    seat.tap("Sample fight: A Life").act_as("Inez").offer("Blast").tap("Livery stable")
    for zone in seat.page.locator("[data-name^=zone]").all():
        seat.press(zone)
    assert seat.page.locator("#panel-body").bounding_box()["height"] >= 88
    seat.press(seat.page.locator("#act"))
    seat.tap("The working").sees("in the shrapnel zone")


def test_typing_replaces_a_placeholder_and_what_unfolds_comes_into_view(seat):
    page = seat.tap("New fight: Revolver", "Add someone", "New PC").page
    page.get_by_label("Name", exact=True).click()
    page.keyboard.type("Ada")
    page.mouse.click(5, 400)
    seat.tap("Add Ada", "Done", "Home", "Armory", "Add to Guns")
    expect(seat.button("New gun")).to_be_in_viewport()


@pytest.mark.own_page
def test_every_icon_is_loaded_once_and_out_of_sight_while_a_fight_is_idle(seat):
    names = (STATIC / "icons.txt").read_text(encoding="utf-8").split()
    seat.tap("Sample fight: Revolver")
    expect(seat.page.locator("#icons > *")).to_have_class([f"icon i-{it}" for it in names])
    expect(seat.page.locator("#icons > :visible")).to_have_count(0)
