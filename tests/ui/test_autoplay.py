"""Suggested moves, squads that play as one, the verdict and the balancer."""

import json
from contextlib import suppress
from types import coroutine

import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

from standoff.engine.forecast import Results, forecast
from standoff.engine.grades import GRADES, verdict
from standoff.engine.kinds import kinds, with_count
from standoff.engine.lineup import joined, lineup
from standoff.engine.session import Session
from standoff.library.forecasts import run_batch
from standoff.rules import pigs, revolver, violence
from standoff.ui.kit.charts import charts
from standoff.ui.kit.widgets import html
from tests import campaign
from tests.desk import Desk, LimitedStore, sample
from tests.rules.pigs import people as desperados
from tests.rules.violence.people import fight_of, goon, pc


def at(rules, fight):
    return Desk(LimitedStore(campaign.live(Session(rules, fight))))


def soldiers():
    twelve = (replace(goon(), name=f"Soldier {n}") for n in range(1, 13))
    return at(violence.RULES, fight_of(*twelve, *(pc(name=f"Hand {n}") for n in "ABCDEFGHIJKLMN")))


def test_an_enemys_turn_opens_on_a_move_with_its_odds_and_reason():
    desk = soldiers()
    assert "That one has yet to act." in desk.text
    assert desk.soup.select(".card.aimed")
    assert desk.soup.select(".odds")
    other = desk.soup.select(".card .body[aria-pressed=false]")[-1]
    assert not desk.press(other).soup.select(".why")
    assert other["data-value"] == desk.soup.select_one(".card.aimed .body")["data-value"]
    assert desk.tap("Fire").fight.acted == (1,)


def test_twelve_soldiers_are_one_tap_and_one_undo_that_is_no_reroll():
    desk = soldiers()
    before = desk.fight
    after = desk.tap("Play all 12 Soldiers").fight
    assert (after.acted, desk.app.session.history.at) == (tuple(range(1, 13)), 12)
    summary = desk.soup.select_one("#headline").get_text()
    assert len({c.name for c in after.combatants.values() if f"{c.name} is" in summary}) > 3
    assert desk.tap("Undo: The turn of Soldiers").fight == before
    assert desk.tap("Redo: The turn of Soldiers").fight == after
    assert desk.tap("Undo").reloaded().tap("Play all 12").fight == after


def test_playing_stops_for_each_players_choice_then_goes_on():
    people = [replace(desperados.goon(2, 1), name=f"Thug {n}") for n in (1, 2)]
    fight = desperados.fight_of(*people, desperados.pc(6, 6, 6))
    desk, calls = at(pigs.RULES, fight).tap("Play all 2 Thugs"), 0
    while desk.app.session.prompt:
        assert desk.app.session.prompt.owner == 3
        assert len([die for die in desk.fight[3].pool if die.spent]) == calls
        desk, calls = desk.reloaded().tap("Call"), calls + 1
    assert (calls, desk.fight.acted[:2]) == (2, (1, 2))
    assert desk.tap("Undo").fight == fight


def test_a_squad_split_by_a_pcs_turn_goes_on_for_that_round_alone():
    one, two = (replace(goon(), name=f"Soldier {n}") for n in (1, 2))
    desk = at(violence.RULES, fight_of(one, *(pc() for _ in range(4)), two))
    desk.tap("Play all 2")
    while desk.fight.current():
        assert desk.fight.current().pc
        desk.tap("Pass", "End the turn")
    assert 6 in desk.fight.acted
    assert desk.tap("New round").fight.acted == ()


def test_one_person_can_play_solo(rules):
    desk = sample(rules, seed=5).tap("Menu", "Fight settings", "The app plays", "Close")
    match = desk.app.match
    while not (desk.fight.decided() or (match.session.prompt and desk.fight.lost())):
        up = desk.fight.current()
        assert match.session.prompt or up is None or up.pc
        match.play(match.suggest())
    assert any(step.unasked for _, step in match.session.history.latest())


def test_one_more_of_a_kind_is_unhurt_and_like_names_are_not_a_kind():
    rules = revolver.RULES
    fight = rules.sample().change(9, grit_lost=2)
    fight = joined(fight, replace(fight[8], grit=12))
    usual, _, tough = kinds(rules, fight)
    assert (len(usual.members), len(tough.members)) == (5, 1)
    assert with_count(fight, usual, 6)[12].grit_lost == 0


def test_a_what_if_is_not_run_twice_and_can_be_applied_and_undone():
    desk = sample(violence.RULES).tap("Menu", "How does this go?")
    assert desk.soup.select_one("[data-do=forecast][aria-disabled]")
    desk.tap("Bandit count: less", "Run it side by side", "Apply")
    assert len(desk.fight.combatants) == 9
    assert len(desk.tap("Undo").fight.combatants) == 10


def test_what_the_referee_would_decide_is_stated():
    fight = revolver.RULES.sample()
    desk = at(revolver.RULES, replace(fight, house=replace(fight.house, referee_at_no_grit=True)))
    assert "this assumes Critical Damage" in desk.send("ask", "forecast").text


def test_the_verdict_in_words():
    results = Results(runs=100, pc_died=33, went_badly=40, wins={"Posse": 76})
    said = verdict(violence.RULES.sample(), results)
    assert said == "Deadly: the PCs win 3 in 4, and one of them dies 1 in 3."


def test_the_verdict_follows_the_set_up():
    desk = at(violence.RULES, violence.RULES.sample())
    desk.host.quiet = True
    desk.tap("Edit Silas", "Several…", "All Bandits", "Remove", "Undo")
    hard = desk.soup.find(id="verdict").get_text()
    easy = desk.tap("Redo").soup.find(id="verdict").get_text()
    assert hard.startswith(("Hard", "Deadly"))
    assert easy.startswith(("Easy", "Fair"))


@pytest.mark.parametrize("key", ["easy", "hard"])
def test_an_offered_version_holds_its_grade_on_fresh_dice(key):
    rules, grade = violence.RULES, GRADES[key]
    desk = at(rules, rules.sample()).tap("Balance", f"Make it {key}")
    versions = desk.app.nav.held.versions
    assert 1 <= len(versions) <= 3
    for version in versions:
        share = forecast(rules, version.fight, 99, range(2000)).went_badly / 2000
        assert grade.least - 0.05 <= share <= grade.most + 0.05
    desk.press(desk.soup.select("[data-do=use-version]")[-1])
    assert desk.fight.names() == versions[-1].fight.names()
    assert desk.tap("Undo").fight.names() == rules.sample().names()


def test_it_says_when_nothing_fits():
    rules = revolver.RULES
    doomed = rules.combatant(name="Doomed", role="pc", side="Posse", grit=1, brawn=1)
    desk = at(rules, lineup(rules.fight(), (doomed, 1), (rules.templates()[0], 1)))
    assert "None fits" in desk.tap("Balance", "Make it easy").text


def test_two_workers_play_each_run_once_between_them():
    desk, asked, slow = sample(violence.RULES), [], []

    @coroutine
    def in_turns(request, lane):
        asked.append((lane, json.loads(request)))
        yield
        return run_batch(request)

    desk.host.forecast = in_turns
    slow += desk.send("forecast", wait=False, paint=False).host.work
    while slow:
        with suppress(StopIteration):
            (work := slow.pop(0)).send(None)
            slow.append(work)
    runs = [run for _, it in asked for run in range(it["first"], it["first"] + it["count"])]
    assert sorted(runs) == list(range(1000))
    assert {lane for lane, it in asked if it["count"]} == {0, 1}


def test_a_forecasts_charts_wait_for_its_end_and_show_the_runs_that_were_played():
    desk = sample(violence.RULES)

    @coroutine
    def slowly(request, lane):
        yield
        return run_batch(request)

    desk.host.forecast, desk.host.lanes = slowly, 1
    desk.send("forecast", wait=False, paint=False)
    lane = desk.host.work.pop()
    lane.send(None)
    lane.send(None)
    desk.send("field", "seed", "2")
    assert "100 of 1,000 runs" in desk.text
    assert "How each ends" not in desk.text
    (column,) = desk.tap("Cancel").app.nav.held
    played = BeautifulSoup(html(charts(desk.fight, column.results)), "html.parser")
    assert played.get_text() in desk.soup.select_one(".columns").get_text()
