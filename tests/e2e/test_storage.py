"""Real localStorage, real second windows and real downloads."""

import json
import re

import pytest
from playwright.sync_api import expect

from standoff.rulebooks import pigs, violence
from tests import campaign
from tests.browsers.shell import wait_ready
from tests.browsers.table import SEEDED_DICE, Seat

FILL = """() => {
  for (let size = 1 << 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def downloaded(seat, button):
    with seat.page.expect_download() as download:
        seat.tap(button)
    return download.value.path()


def write_notes(seat, length):
    if seat.has("dialog .adjust[aria-expanded=false]"):
        seat.tap("Place and whole sheet")
    seat.page.get_by_label("Notes", exact=True).fill("x" * length)
    seat.page.keyboard.press("Tab")


def second_window(seat):
    page = seat.page.context.new_page()
    page.add_init_script(SEEDED_DICE % 2)  # another seed, so another window id
    page.goto(seat.page.url)
    wait_ready(page)
    return Seat(page)


def test_in_full_storage_undo_gives_way_and_then_the_failure_is_shown(seat):
    seat.load(campaign.live(campaign.long_fight(violence.GAME, 50))).tap("Edit Ada")
    seat.page.evaluate(FILL)
    write_notes(seat, 300)
    seat.sees("older undo steps were dropped")
    assert seat.reload().page.get_by_label("Notes", exact=True).input_value() == "x" * 300
    write_notes(seat, 5000)
    seat.tap("Close").sees("Not saved")
    assert "x" * 5000 in downloaded(seat, "Export everything").read_text()


def test_a_damaged_save_is_kept_and_can_be_downloaded(seat):
    texts = campaign.live(campaign.long_fight(violence.GAME, 5))
    texts["standoff:fight:live"] = cut = texts["standoff:fight:live"][:500]
    seat.load(texts).sees("Stored data that will not open")
    assert (
        json.loads(downloaded(seat, "Download it").read_text())["storage"]["standoff:fight:live"]
        == cut
    )
    seat.tap("Sample fight: Revolver").sees("Round 1")
    assert seat.stored()["standoff:fight:live"] == cut


def test_a_second_tab_never_overwrites_the_first(seat):
    other = second_window(seat.tap("Sample fight: Revolver"))
    seat.sees("open in another window")
    other.tap("Edit Big Amos", "Grit: less", "Close")
    seat.tap("Take over here").sees("Grit 7/8")
    other.sees("open in another window")


def test_a_player_window_follows_live_and_holds_no_secret(seat):
    seat.tap("Sample fight: A Life", "Edit Silas")
    write_notes(seat, 40)
    seat.tap(
        "Close",
        "Edit Bandit 5",
        "Place and whole sheet",
        "Unseen by players",
        "Close",
        "Menu",
        "Players' devices",
    )
    with seat.page.context.expect_page() as opened:
        seat.tap("Open it in a second window")
    wait_ready(players := opened.value)
    seat.tap("Edit Bandit 1", "Place and whole sheet", "On the ground", "Close")
    expect(players.locator(".card", has_text="Bandit 1")).to_contain_text("On the ground")
    enemies = "".join(
        players.locator(".card.side1, .card.side0").filter(has_text="Crow gang").all_inner_texts()
    )
    assert not any(secret in enemies for secret in ("Armor", "6/6"))
    assert not any(
        secret in players.content() for secret in ("Bandit 5", "x" * 40, "morale", 'data-do="who')
    )
    before = seat.stored()
    Seat(players).reload().tap("Referee…", "Stay")
    assert seat.stored() == before


def test_a_long_campaign_is_stored_reopened_and_restored_whole(new_seat):
    session = campaign.long_fight(pigs.GAME, 2000)
    texts = campaign.roster(500) | campaign.finished_fights(100) | campaign.live(session)
    seat = new_seat().load(texts)
    seat.tap("Undo", "Redo", "Whole log", "Older").sees(session.history[1970].label)
    seat.tap("Close", "Home", "Show all 100", "Old fight 99").sees("A finished fight")
    backup = downloaded(seat.tap("Home", "Back up"), "Download a backup")
    other = new_seat(seed=2).tap("Back up")
    other.page.set_input_files("#file", backup)
    other.sees("500 roster entries, 101 fights")
    other.tap("Add it").sees("Added.")

    def data(stored):
        return {
            key: text for key, text in stored.items() if key in texts and key != "standoff:view"
        }

    assert data(other.stored()) == data(seat.stored())
    unplayed = {key: text for key, text in data(texts).items() if key != "standoff:fight:live"}
    assert unplayed.items() <= other.stored().items()


def test_no_secret_reaches_the_turned_screen_even_while_it_wakes(seat, rules):
    seat.tap(f"Sample fight: {rules.title}")
    for _ in range(4):
        seat.move()
    page = seat.tap("Menu", "Players' devices", "Turn this screen").page
    enemies = page.locator(".card").filter(has_not_text="Posse")
    assert enemies.count() >= 4
    assert enemies.locator(".gauge, .die").count() == 0
    assert not seat.has(".odds, .likely, [data-do=card]")
    assert not re.search(r"morale|(Rustler \d|Odessa) has \d+ Grit", page.inner_text("#app"))
    page.add_init_script(
        """new MutationObserver(() => { window.leak ||= !!document.querySelector("#fight"); })
          .observe(document, { subtree: true, childList: true })"""
    )
    assert seat.reload().page.evaluate("window.leak") is False


@pytest.mark.own_page
def test_persistent_storage_is_asked_for(seat):
    seat.page.evaluate("() => { navigator.storage.persist = async () => true; }")
    seat.tap("Roster", "Home", "Back up").sees("has promised to keep")
