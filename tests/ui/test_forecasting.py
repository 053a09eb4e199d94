"""The verdict, the balancer and the forecast's what-ifs."""

import json
from contextlib import suppress
from types import coroutine

import msgspec
import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

from standoff.analysis.forecast import Results, SeededTable, forecast, play_out
from standoff.analysis.grades import verdict
from standoff.analysis.kinds import kinds, with_count
from standoff.engine.play.session import Session
from standoff.engine.rules.action import Action
from standoff.engine.rules.performing import MOST_STEPS_IN_A_TURN
from standoff.engine.rules.tactics import Intent
from standoff.engine.state.lineup import joined, lineup
from standoff.library.fights.forecasts import Batch, run_batch
from standoff.library.format import decoded
from standoff.rulebooks import revolver, violence
from standoff.ui.kit.charts import charts
from standoff.ui.kit.widgets import html
from tests import campaign
from tests.desk import Desk, LimitedStore, sample
from tests.rules.violence.people import fight_of, goon, pc
from tests.wheels import NOON, noon

DUEL = noon(NOON.replace("AtLeast(4", "AtLeast(5").replace("if foe.wounds:", "if True:"))


def at(rules, fight):
    return Desk(LimitedStore(campaign.live(Session(rules, fight))))


def rigged(fight, goes_badly, rules=violence.GAME):
    """A desk whose worker plays nothing: `goes_badly(fight, run)` says how each run ends."""

    async def worker(request, lane):
        batch = decoded(request, Batch)
        runs = range(batch.first, batch.first + batch.count)
        bad = sum(goes_badly(batch.fight, run) for run in runs)
        return msgspec.json.encode(Results(runs=len(runs), went_badly=bad)).decode()

    desk = at(rules, fight)
    desk.host.forecast = worker
    return desk


def by_numbers(each):
    """Every enemy spoils so many runs in 20."""
    return lambda fight, run: run % 20 < each * sum(c.side == "Gang" for c in fight.fighters())


def set_up(*people, **fields):
    return lineup(violence.GAME.fight(**fields), (pc(), 1), *people)


def offered(desk):
    return [it.get_text() for it in desk.soup.select(".versions h3")]


def verdict_once_used(desk):
    desk.host.quiet = True
    return desk.tap("Use this one").soup.select_one("#verdict[aria-busy=false] b").get_text()


def in_cover(desk):
    return {it.get_text() for it in desk.soup.select("[data-name=cover][aria-pressed=true]")}


def test_one_more_of_a_kind_is_unhurt_and_like_names_are_not_a_kind():
    rules = revolver.GAME
    fight = rules.sample().change(9, grit_lost=2)
    fight = joined(fight, replace(fight[8], grit=12))
    usual, _, tough = kinds(rules, fight)
    assert (len(usual.members), len(tough.members)) == (5, 1)
    assert with_count(fight, usual, 6)[12].grit_lost == 0


def test_a_what_if_is_not_run_twice_and_can_be_applied_and_undone():
    desk = sample(violence.GAME).tap("Menu", "How does this go?")
    assert desk.soup.select_one("[data-do=forecast][aria-disabled]")
    desk.tap("Bandit count: less", "Run it side by side", "Apply")
    assert len(desk.fight.combatants) == 9
    assert len(desk.tap("Undo").fight.combatants) == 10


def test_what_the_referee_would_decide_is_stated():
    fight = revolver.GAME.sample()
    desk = at(revolver.GAME, replace(fight, house=replace(fight.house, referee_at_no_grit=True)))
    assert "this assumes Critical Damage" in desk.send("ask", "forecast").text


def test_the_verdict_in_words():
    results = Results(runs=100, pc_died=33, went_badly=40, wins={"Posse": 76})
    said = verdict(violence.GAME.sample(), results)
    assert said == "Deadly: the PCs win 3 in 4, and one of them dies 1 in 3."


def test_the_verdict_follows_the_set_up():
    desk = at(violence.GAME, violence.GAME.sample())
    desk.host.quiet = True
    desk.tap("Edit Silas", "Several…", "All Bandits", "Remove", "Undo")
    hard = desk.soup.find(id="verdict").get_text()
    easy = desk.tap("Redo").soup.find(id="verdict").get_text()
    assert hard.startswith(("Hard", "Deadly"))
    assert easy.startswith(("Easy", "Fair"))


def test_a_version_once_used_has_the_very_verdict_that_it_was_offered_with():
    fight = set_up((pc(name="Hand"), 3), (goon(), 1))
    desk = at(violence.GAME, fight).tap("How does", "Make it deadly")
    promised = desk.soup.select_one(".versions p").get_text()
    assert promised.startswith("Deadly")
    played = desk.app.nav.held.balancing.versions[0].results
    assert verdict_once_used(desk) == promised
    assert desk.app.weighing.results == played
    assert desk.tap("Undo").fight.names() == fight.names()


def test_a_version_whose_first_runs_mislead_is_not_offered():
    def goes_badly(fight, run):
        if len(fight.fighters()) == 3:  # Hard for 180 runs, and Fair in the end
            return (run < 180 and run % 4 == 0) or (run >= 180 and run % 10 == 0)
        return len(fight.fighters()) > 3

    desk = rigged(set_up((goon(), 2)), goes_badly).tap("How does", "Make it hard")
    assert offered(desk) == []
    assert offered(desk.tap("Make it fair")) == ["2 Bandits"]


def test_a_version_whose_first_runs_look_a_little_off_is_found_in_the_end():
    def goes_badly(fight, run):
        if len(fight.fighters()) == 3:  # 9 of the first 30, and Fair in the end
            return run < 9 or (run >= 30 and run % 8 == 0)
        return len(fight.fighters()) > 3

    desk = rigged(set_up((goon(), 2)), goes_badly).tap("How does", "Make it fair")
    assert offered(desk) == ["2 Bandits"]


@pytest.mark.parametrize("turns", [50, 300, 1100])
def test_the_size_of_its_batches_does_not_sway_a_verdict(monkeypatch, turns):
    """It is plainly Hard after 200 runs, and every run after those goes badly."""
    monkeypatch.setattr("standoff.ui.forecasts.verdict.TURNS_PER_BATCH", turns)
    desk = rigged(set_up((goon(), 1)), lambda fight, run: run >= 200 or run * 13 % 50 < 13)
    desk.tap("How does", "Make it hard")
    desk.host.quiet, desk.app.weighing = True, None  # the first weighing was left paused
    assert offered(desk) == ["Bandit"]
    assert desk.tap("Close").soup.find(id="verdict").get_text().startswith("Hard")


def test_the_named_and_the_encounters_own_kinds_stay_until_the_cast_may_change():
    fight = set_up((goon(name="Silas", role="named"), 1), (goon(), 3), (goon(name="Wolf"), 2))
    desk = rigged(fight, by_numbers(1)).tap("How does", "Make it fair")
    assert offered(desk) == ["Silas, Bandit 1 and Wolf 1"]
    assert "Try “Change the cast”" in desk.tap("Make it easy").text
    assert offered(desk) == []
    assert offered(desk.tap("Change the cast"))[0] == "Silas"
    assert violence.GAME.templates()[1].name in offered(desk)
    assert verdict_once_used(desk).startswith("Easy")


def test_nobody_named_is_doubled():
    desk = rigged(set_up((goon(name="Silas", role="named"), 1)), by_numbers(1))
    assert offered(desk.tap("How does", "Make it hard")) == []
    versions = offered(desk.tap("Change the cast"))
    assert versions
    assert not any("Silas" in it.removeprefix("Silas and") for it in versions)


def test_allies_are_left_alone_and_a_later_wave_keeps_its_round():
    people = (goon(name="Deputy", side="Law"), 3), (goon(), 4), (goon(arrives=2), 4)
    desk = rigged(set_up(*people, allies=(("Posse", "Law"),)), by_numbers(1))
    assert offered(desk.tap("How does", "Make it fair"))[0].endswith(" in round 2")
    assert verdict_once_used(desk).startswith("Fair")
    assert sum(c.side == "Law" for c in desk.fight.fighters()) == 3
    assert {c.arrives for c in desk.fight.fighters() if c.side == "Gang"} == {0, 2}


def test_it_says_when_no_cast_fits():
    desk = rigged(set_up((goon(), 2)), lambda fight, run: True)
    desk.tap("How does", "Change the cast", "Make it easy")
    assert "None fits: the search found no easy version to offer, even with" in desk.text


@pytest.mark.parametrize(
    ("other", "dies"),
    [
        (pc(name="Ben"), False),
        (goon(side="Law"), False),
        (pc(name="Ben", status="fled"), True),
        (pc(name="Ben", status="dead"), True),
        (goon(side="Posse", bystander=True), True),
        (goon(), True),
    ],
)
def test_a_dying_pc_counts_as_dead_unless_a_friend_is_standing(other, dies):
    fight = fight_of(pc(status="dying"), other, allies=(("Posse", "Law"),))
    results = forecast(violence.GAME, fight, 1, range(1))
    assert (results.pc_died, results.went_badly) == (dies, dies)
    assert ("1 dead" if dies else "1 down") in results.ends


def test_a_pc_who_was_dead_already_does_not_count():
    fight = fight_of(pc(status="dead"), pc(name="Ben"))
    assert forecast(violence.GAME, fight, 1, range(1)).pc_died == 0


def test_those_yet_to_arrive_can_win():
    fight = fight_of(pc(status="dead"), goon(arrives=9))
    fight = replace(fight.without(2), waiting={2: fight[2]})
    assert forecast(violence.GAME, fight, 1, range(1)).wins == {"Gang": 1}


@pytest.mark.parametrize(("heroes", "said"), [(2, False), (12, True)])
def test_the_verdict_says_when_half_of_the_pcs_usually_get_no_turn(heroes, said):
    """Each shot kills one time in three, and the heroes go first."""
    fight = lineup(DUEL.fight(), (DUEL.sample()[1], heroes), (DUEL.templates()[0], 1))
    halves = (forecast(DUEL, fight, 1, runs) for runs in (range(50), range(50, 100)))
    assert ("yet to have a turn" in verdict(fight, sum(halves, Results()))) == said


def test_a_tactic_that_goes_round_and_round_ends_in_a_pass():
    steps = []

    class Dither(Action, frozen=True):
        timing = "in turn"

        def resolve(self, fight, table):
            steps.append(fight.turns.round)
            assert len(steps) < 5000, "it would never end"
            return fight

    def intents(fight, me, foes):
        if me.pc:
            yield Intent(Dither(actor=me.id), "")
        elif fight.turns.round > 1:
            yield from DUEL.tactics.intents(fight, me, foes)

    rules = replace(DUEL, tactics=replace(DUEL.tactics, intents=intents))
    assert play_out(rules, rules.sample().without(2), SeededTable(1)).lost()
    assert steps.count(1) == steps.count(2) == MOST_STEPS_IN_A_TURN


def two_kinds_in_cover():
    scene = violence.GAME.sample().scene
    place = next(it.id for it in scene.places if it.cover)
    fight = set_up((goon(place=place), 2), (goon(name="Wolf", place=place), 2), scene=scene)
    return rigged(fight, by_numbers(1)).tap("How does this go?")


def test_newcomers_have_their_places_cover_whoever_was_switched():
    desk = two_kinds_in_cover().tap("Bandit 1", "Bandit count: more", "Run it side by side")
    assert "Bandit count 2 → 3, Bandit 1 out of cover" in desk.text
    cover = {c.name: c.has_cover for c in desk.tap("Apply").fight.fighters()}
    assert [cover[f"Bandit {n}"] for n in (1, 2, 3)] == [False, True, True]


def test_a_switch_of_cover_stays_with_its_person_as_the_counts_change():
    desk = two_kinds_in_cover().tap("Wolf count: more", "Wolf 3", "Bandit count: more")
    assert {"Bandit 3", "Wolf 3"} & in_cover(desk) == {"Bandit 3"}
    desk.tap("Bandit count: less", "Bandit count: less", "Wolf 3", "Bandit count: more")
    assert {"Bandit 2", "Wolf 3"} <= in_cover(desk)


def test_two_workers_play_each_run_once_between_them():
    desk, asked, slow = sample(violence.GAME), [], []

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
    desk = sample(violence.GAME)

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
    assert played.get_text() in desk.tap("In detail").soup.get_text()


def test_a_verdict_puts_hardly_ever_before_its_verb():
    said = verdict(violence.GAME.sample(), Results(runs=100, wins={"Posse": 99}))
    assert said == "Easy: the PCs nearly always win, and one of them hardly ever dies."
