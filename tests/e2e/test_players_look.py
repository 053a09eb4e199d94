"""What players see, measured: on a TV, on a phone and on the passed tablet."""

import pytest

from standoff.ui import page as pages
from tests.air import Air
from tests.browsers.profiles import TABLET
from tests.browsers.shell import axe_violations, wait_ready
from tests.desk import sample
from tests.e2e.test_look import TOO_SMALL
from tests.soak import in_each_game
from tests.ui.seats.test_seats import paired

TV, SHORT_PHONE = {"width": 1920, "height": 1080}, {"width": 390, "height": 720}
HARD_TO_READ = """() => {
  const faults = [];
  for (const it of document.querySelectorAll("#app *")) {
    const words = [...it.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const size = parseFloat(getComputedStyle(it).fontSize);
    const least = it.matches(".name, .who, .squad-name, .place-name") ? 28 : 22;
    const shown = it.checkVisibility() && it.offsetWidth > 1 && size > 0;
    if (shown && (words || it.dataset.mark) && size < least) faults.push(`${size} ${it.outerHTML}`);
  }
  for (const it of document.querySelectorAll("html, #board, #order, #headline")) {
    const over = Math.max(it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth);
    if (over > 1) faults.push(`${it.id || "the page"} scrolls by ${over}`);
  }
  const board = document.querySelector("#board > *").getBoundingClientRect();
  const share = (board.width * board.height) / (innerWidth * innerHeight);
  return share < 0.66 ? [...faults, `the board fills ${share}`] : faults;
}"""
OUT_OF_VIEW = """["#headline h2", "#panel-title", "#act"].filter(
  (it) => document.querySelector(it)?.getBoundingClientRect().bottom > innerHeight)"""


def drawn(page, desk):
    """A desk's screen under the real styles, which is far quicker than a fight by taps."""
    page.evaluate("(html) => { app.innerHTML = html; }", str(pages.shown(desk.app).body))
    return page


def steps(referee):
    """Pauses before each move, until the fight is decided."""
    while not referee.fight.decided() or referee.app.session.prompt:
        yield
        referee.app.tap(lambda: referee.app.match.play(referee.app.match.suggest()))
    referee.send("phase", "aftermath")


def test_a_second_window_on_a_tv_can_be_read_across_a_room(seat):
    seat.tap("Sample fight: Pigs", "Menu", "Players' devices")
    with seat.page.context.expect_page() as opened:
        seat.tap("Open it in a second window")
    wait_ready(tv := opened.value)
    tv.set_viewport_size(TV)
    assert tv.evaluate(HARD_TO_READ) == []
    assert axe_violations(tv) == []


@pytest.mark.own_page
@in_each_game(usually=("pigs",))
def test_a_watchers_tv_can_be_read_all_through_a_fight_and_names_the_winner(seat, rules):
    air, page = Air(), seat.page
    referee = sample(rules, air=air).tap("Menu", "Players' devices")
    watcher = paired(air, referee, "a watcher")
    referee.tap("Close")
    page.set_viewport_size(TV)
    for _ in steps(referee):
        assert drawn(page, watcher).evaluate(HARD_TO_READ) == []
        air.settle(referee, watcher, seconds=1)
    air.settle(referee, watcher)
    assert drawn(page, watcher).evaluate(HARD_TO_READ) == []
    assert page.inner_text("#headline h2").startswith("Victory for")


@pytest.mark.own_page
@in_each_game(usually=("pigs",))
def test_the_outcome_the_turn_and_the_main_button_are_in_view_together(seat, rules):
    air, page, turns = Air(), seat.page, 0
    referee = sample(rules, air=air).tap("Menu", "Players' devices")
    phones = [paired(air, referee, c.name) for c in referee.fight.combatants.values() if c.pc]
    referee.tap("Turn this screen")
    for _ in steps(referee):
        air.settle(referee, *phones)
        for phone in (it for it in phones if it.soup.select("#panel.wanted")):
            turns += 1
            for desk, size in ((phone, SHORT_PHONE), (referee, TABLET)):
                page.set_viewport_size(size)
                assert drawn(page, desk).evaluate(OUT_OF_VIEW) + page.evaluate(TOO_SMALL) == []
                assert turns > 1 or axe_violations(page) == []
        if turns >= 6:
            break
    assert turns
