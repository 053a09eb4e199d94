"""Every ready fight on its map, measured under the real styles."""

from random import Random

import pytest
from playwright.sync_api import expect

from bench.pacing import scenarios
from standoff.engine.play.session import Session
from standoff.engine.state.lineup import joined
from standoff.match.match import Match
from standoff.rulebooks import violence
from tests import campaign
from tests.browsers.profiles import TABLET
from tests.browsers.shell import axe_violations
from tests.desk import Desk, LimitedStore
from tests.e2e.test_players_look import HARD_TO_READ, SHORT_PHONE, TV, drawn
from tests.rules.violence.people import fight_of, goon, pc

MISPLACED = """(fits) => {
  const WORDS = ".plate > :last-child, .squad-name > span, .place-name, .reach, .lying, .coming";
  const shown = [...board.querySelectorAll(WORDS)].filter((it) => it.offsetWidth > 1);
  const boxes = shown.map((it) => [it, it.getBoundingClientRect()]);
  const faults = [];
  const name = (it) => it.textContent.slice(0, 30);
  for (const [at, [it, box]] of boxes.entries()) {
    const place = it.closest(".place, .places").getBoundingClientRect();
    const out = Math.max(place.left - box.left, box.right - place.right, box.bottom - place.bottom);
    if (out > 1 || it.scrollWidth > it.clientWidth + 1) faults.push(`${name(it)} is cut off`);
    for (const [other, its] of boxes.slice(at + 1)) {
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
      if (across > 1 && down > 1) faults.push(`${name(it)} overlaps ${name(other)}`);
    }
  }
  const over = board.scrollHeight - board.clientHeight;
  return fits && over > 1 ? [...faults, `the map scrolls by ${over}`] : faults;
}"""


def desk_at(session):
    return Desk(LimitedStore(campaign.live(session)))


def moments(game, fight):
    random = Random(1)
    match = Match(Session(game, fight), lambda sides: random.randint(1, sides))
    for moves in (1, 10):
        while (match.revision < moves and not match.fight.decided()) or match.session.prompt:
            match.play(match.suggest())
        yield desk_at(match.session)


@pytest.mark.own_page
def test_no_plate_or_label_of_a_ready_fight_is_cut_off_or_overlaps(seat, rules):
    page, faults = seat.page, []
    desks = [(it.name, desk) for _, it in scenarios(rules) for desk in moments(rules, it)]
    for size in (TABLET, SHORT_PHONE, TV):
        page.set_viewport_size(size)
        for name, desk in desks:
            drawn(page, Desk(desk.store, "#/watch") if size is TV else desk)
            found = page.evaluate(MISPLACED, size is not SHORT_PHONE)
            found += page.evaluate(HARD_TO_READ) if size is TV else []
            faults += [f"{name}, {size['width']}: {it}" for it in found]
    assert not faults, "\n".join(faults)


@pytest.mark.own_page
def test_two_hundred_people_at_the_largest_text_overlap_nowhere(seat):
    fight = violence.GAME.sample()
    for place in fight.scene.places[:5]:
        fight = joined(fight, goon(place=place.id), 38)
    seat.page.evaluate("document.documentElement.dataset.text = 'largest'")
    assert drawn(seat.page, desk_at(Session(violence.GAME, fight))).evaluate(MISPLACED, False) == []


@pytest.mark.own_page
def test_a_squads_deeds_are_shown_in_turn_with_their_lines_and_a_tap_skips_ahead(seat):
    fight = fight_of(*[goon()] * 3, *(pc(name=it, armor=3) for it in ("Ada", "Ben", "Cal")))
    page = seat.load(campaign.live(Session(violence.GAME, fight))).page
    # So long that only a tap can move it on.
    page.evaluate("document.documentElement.style.setProperty('--pace', '600s')")
    seat.tap("Play all 3")
    deeds = page.locator("#headline .deed")
    for at in range(2):
        expect(deeds.nth(at)).to_be_visible()
        expect(deeds.nth(1 - at)).to_be_hidden()
        deeds.nth(at).click()
    expect(deeds.nth(1)).to_be_hidden()
    gap = page.evaluate(
        """() => {
          const line = document.querySelector(".line.at2");
          const body = document.querySelector(`#${line.dataset.start} .body`);
          const token = body.getBoundingClientRect();
          return token.x + token.width / 2 - lines.getBoundingClientRect().x - line.offsetLeft;
        }"""
    )
    assert abs(gap) < 1.5
    assert axe_violations(page) == []


@pytest.mark.ready_made
def test_the_painted_map_is_what_a_reload_draws_as_people_move_among_things(seat):
    seat.tap("The First National job", "Open on a standoff", "Start with")
    for name, place in (("Ada Quill", "Vault"), ("Ben Tallow", "Alley"), ("Ada Quill", "Lobby")):
        seat.tap(name, place, "Move to")
        painted = seat.page.inner_text("#board")
        assert painted == seat.reload().page.inner_text("#board")
