"""Adding people, making them, ready encounters, and the first minute."""

from random import Random

import pytest

from bench.pacing import pacing, scenarios
from standoff.analysis.grades import GRADES
from standoff.common.stock import STOCK
from standoff.engine.house.numbers import quoted
from standoff.rulebooks import pigs, violence
from standoff.ui.panel.hints import HINTS
from tests import campaign
from tests.desk import Desk, LimitedStore, name_of, sample


def names(desk):
    return [c.name for c in desk.fight.combatants.values()]


def adding():
    return Desk().tap("New fight: A Life", "Add combatants")


def test_the_dialog_stays_open_and_counts_up_and_down():
    desk = adding().tap("One more Bandit", "One more Bandit", "One more Deputy")
    assert names(desk) == ["Bandit 1", "Bandit 2", "Deputy"]
    assert "Bandit Colt Single Action Army 3d6 · Knife · morale 62" in desk.text
    assert names(desk.tap("One fewer Bandit", "One fewer Deputy")) == ["Bandit"]
    assert names(desk.tap("Done", "Undo", "Undo")) == ["Bandit 1", "Bandit 2", "Deputy"]


def test_in_a_running_fight_no_label_changes_and_the_dead_are_not_counted():
    desk = sample(violence.GAME).tap("Edit Bandit 5", "Dead", "Close", "Add combatants")
    desk.tap("One fewer Bandit", "One more Bandit")
    assert names(desk)[5:] == [f"Bandit {n}" for n in (1, 2, 3, 5, 6)]
    assert desk.fight[11].side == "Crow gang"
    assert names(desk.tap("One more Deputy", "One more Deputy"))[-2:] == ["Deputy", "Deputy 2"]


def test_the_dying_are_marked_and_a_character_joins_once():
    desk = Desk(LimitedStore(campaign.stored(campaign.party(violence.GAME))))
    desk.tap("Roster", "Ada", "Edit the sheet", "Down, dying", "Done", "Home")
    assert "Ada Quill Dying" in desk.tap("New fight: A Life", "Add combatants").text
    desk.tap("One more Ada").send("one-more", "9f3a1c07be52")
    assert names(desk) == ["Ada Quill"]
    assert len(names(desk.tap("The Regulators").send("add-party", "The Regulators"))) == 6


def test_guns_are_offered_by_era_and_the_referees_own_in_any():
    desk = Desk().tap("Armory", "Add to Guns", "Home", "Roster", "New character: Pigs")
    assert ["Glock" in desk.text, "Krag" in desk.text, "New gun" in desk.text] == [
        False,
        True,
        True,
    ]
    assert "Krag" not in desk.tap("1880").text
    assert "Glock 17 1d8" in desk.tap("Today", "Glock", "1880").text


@pytest.mark.parametrize("seed", range(20))
def test_a_stranger_can_fight_and_keeps_to_the_budget(rules, seed):
    random, blank = Random(seed), rules.combatant(name="Stranger", role="pc")
    me = rules.campaign().stranger(blank, STOCK, lambda sides: random.randint(1, sides))
    assert (len(me.name.split()), me.hat > 0) == (2, True)
    assert getattr(me, "guns", None) or me.weapons
    if rules is pigs.GAME:
        assert (me.acuity + me.body + me.will, sum(it.dice for it in me.traits)) == (8, 4)


def test_the_builder_keeps_what_it_shows_and_its_dice_are_not_tallied(rules):
    desk = Desk().tap("Roster", f"New character: {rules.title}", "Roll me a stranger", "Token 7")
    shown = desk.tap("Sharps").reloaded().soup.select_one(".poster small").get_text()
    assert "stand-in" in desk.text
    assert "Must roll" not in desk.text
    (entry,) = desk.reloaded().tap("Keep").app.shelves.entries().values()
    assert (rules.campaign().stat_block(entry.who, rules.fight().house), entry.who.hat) == (
        shown,
        7,
    )
    assert ("Sharps" in shown, entry.party_name) == (True, "Posse")
    assert "standoff:tally" not in desk.store.texts


@pytest.mark.ready_made
def test_each_ready_encounter_has_words_a_scene_and_a_grade(rules):
    encounters = rules.encounters()
    assert (len(encounters), len({it.grade for it in encounters}) >= 3) == (5, True)
    for said, fight in encounters:
        assert all([fight.tale.story, fight.tale.notes, fight.scene.places])
        assert said in GRADES


@pytest.mark.soak
@pytest.mark.ready_made
def test_each_ready_fight_is_well_paced_and_has_the_grade_that_the_forecast_gives(rules):
    for listed, fight in scenarios(rules):
        assert pacing(rules, fight).misses(listed) == [], fight.name


def test_an_encounter_is_set_up_for_the_party_and_opens_with_its_story(rules):
    fight = rules.encounters()[0].fight
    desk = Desk(LimitedStore(campaign.stored(campaign.party(rules))))
    desk.tap(f"Encounters: {rules.title}", f"Set up {fight.name}")
    assert len([c for c in desk.fight.combatants.values() if c.origin]) == 6
    assert fight.tale.notes in desk.text
    assert fight.tale.story in desk.tap("Start the fight").soup.select_one("#headline").get_text()
    assert fight.tale.notes not in desk.tap("Menu", "Players' devices", "Turn this screen").text


def test_the_samples_four_are_the_same_people_in_an_encounter(rules):
    desk = sample(rules).tap("Menu", "End the fight", "Accept", "Home")
    desk.tap(f"Encounters: {rules.title}", "The sample's four", "Set up", "Start the fight")
    entries = desk.tap("Menu", "End the fight", "Accept").app.shelves.entries()
    assert [len(it.life.history) for it in entries.values()] == [2] * 4


def test_the_story_and_notes_are_edited_and_undone():
    desk = adding().tap("Done", "Goals and story").type("To read aloud", "<b>Dust</b>")
    desk.type("For you alone", "A trap").tap("Done")
    assert "<b>Dust</b>Your notes. A trap" in desk.reloaded().text
    assert desk.reloaded().tap("Undo").fight.tale.notes == ""


def test_runs_of_one_encounter_are_told_apart():
    desk = Desk().tap("Encounters: Revolver", "Set up", "Keep as an encounter", "Home")
    desk.tap("Start The hungry", "Home", "Start The hungry", "Edit Starving wolf 1", "Dead")
    listed = sorted(map(name_of, desk.tap("Close", "Home").soup.select(".item")))
    assert "Run 1 Revolver · Round 1 · Wolves 4, Posse 4 standing" in listed[1]
    assert "Run 2 Revolver · Round 1 · Wolves 3, Posse 4 standing" in listed[2]


def test_a_hint_comes_at_its_moment_in_a_sample_and_goes_for_good():
    desk = sample(violence.GAME).act_as("Ada")
    assert HINTS["aim"] in desk.text
    assert HINTS["aim"] not in desk.tap("Bandit 1").text
    desk.act_as("Ben").tap("Do not show this hint again", "Home", "Sample fight: A Life")
    assert HINTS["aim"] not in desk.act_as("Ada").text
    assert HINTS["aftermath"] in desk.tap("Menu", "End the fight").text
    assert (
        HINTS["aftermath"]
        not in desk.tap("Menu", "Fight settings", "Display", "Hints", "Close").text
    )
    other = Desk().tap("Encounters: A Life", "Set up", "Start the fight").act_as("Ada")
    assert HINTS["aim"] not in other.text


def test_how_a_round_goes_cites_rules_that_exist(rules):
    beats = rules.campaign().round
    assert (
        quoted(beats[0].text, rules.fight().house)
        in sample(rules).tap("Menu", "Rules and help").text
    )
    assert {key for it in beats for key in it.rules.split(",")} <= {it.id for it in rules.reference}
