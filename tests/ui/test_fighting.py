import logging
import re

import pytest

from standoff.analysis.forecast import Results
from standoff.engine.state.lineup import joined
from standoff.rulebooks import pigs, revolver, violence
from standoff.rulebooks.pigs.rules.state import Trait
from standoff.ui.app import COMMANDS, UNEXPECTED, command
from standoff.ui.kit.charts import charts
from standoff.ui.kit.widgets import html
from standoff.ui.page import render
from tests.desk import Desk, sample

NAMES = ["<img src=x onerror=alert(1)>", 'Niño "Tres" O\'Hara', "{0} {x} %s"]


def test_a_fight_is_set_up_from_nothing():
    desk = Desk().tap(
        "New fight: A Life of Violence", "Add the first combatant", "New PC", "Whole sheet"
    )
    desk.type("Name", "Ada").tap("Remove Colt", "Add to Guns", "Henry", "Add Ada")
    desk.tap("Bandit").type("How many", "6").type("Group", "Rifles")
    desk.tap(
        "Add 6 × Bandit", "Done", "Enemies", "House rules", "Roll off", "Close", "Start the fight"
    )
    fight = desk.fight
    assert [c.name for c in fight.combatants.values()] == [
        "Ada",
        *(f"Bandit {n}" for n in range(1, 7)),
    ]
    assert (fight[1].guns[0].gun.capacity, fight[1].guns[0].trained, fight[7].group) == (
        15,
        True,
        "Rifles",
    )
    assert (fight.turns.round, fight.current().name, fight.house.roll_off) == (0, "Bandit 1", True)
    assert desk.tap("Home", "New fight: A Life of Violence").fight.house.roll_off


@pytest.mark.parametrize("name", NAMES)
def test_a_name_shows_as_typed_everywhere(rules, name):
    desk = sample(rules)
    me = desk.fight.current()
    desk.tap(f"Edit {me.name}").type("Name", name).tap("Copy to the roster", "Close")
    desk.send("offer", "pass").tap("End the turn")
    for taps in (["Whole log"], ["Close", "Menu", "End the fight"], ["Home", "Roster"]):
        assert name in desk.tap(*taps).text
        assert "<img" not in desk.page.body + desk.page.dialog


@pytest.mark.parametrize("typed", ["4", "-1", "", "two", "1.5", "9" * 5000])
def test_a_bad_value_gets_a_message_by_its_field_and_changes_nothing(typed):
    desk = sample(violence.GAME).tap("Edit Ada")
    before = desk.data()
    field = desk.type("Armor", typed).field("Armor")
    message = desk.soup.find(id=field["aria-describedby"])
    assert (message.get_text(), field["value"]) == ("Enter a whole number from 0 to 3.", typed)
    assert desk.data() == before


@pytest.mark.parametrize("typed", [" 2 ", "+2", "02", "２"])
def test_a_number_as_people_type_it(typed):
    assert sample(violence.GAME).tap("Edit Ada").type("Armor", typed).fight[1].armor == 2


@pytest.mark.parametrize(
    ("typed", "message"),
    [(" ", "cannot be empty"), ("x" * 61, "the most is 60"), ("bandit 2", "already used")],
)
def test_a_bad_name(typed, message):
    desk = sample(violence.GAME).tap("Edit Ada").type("Name", typed)
    assert message in desk.text
    assert desk.fight[1].name == "Ada Quill"


def test_an_unexpected_error_leaves_the_fight_as_it_was(monkeypatch, caplog):
    def broken(app, name, value):
        app.play.act(app.game.new_round, force=True)
        raise ZeroDivisionError

    desk = sample(violence.GAME)
    before = desk.fight, desk.data()
    monkeypatch.setitem(COMMANDS, "undo", broken)
    with caplog.at_level(logging.CRITICAL):
        assert UNEXPECTED in desk.tap("Undo").text
    assert (desk.fight, desk.data()) == before


def test_looking_changes_nothing(rules):
    desk = sample(rules)
    before = desk.data(), desk.random.getstate()
    for tab in [button.get_text() for button in desk.soup.select(".tab")]:
        desk.tap(tab)
        if targets := desk.soup.select(".card .body[aria-pressed]"):
            desk.press(targets[0])
    desk.tap("Menu", "How does this go?")
    assert "1,000 of 1,000 runs" in desk.text
    assert (desk.data(), desk.random.getstate()) == before


def test_what_is_forbidden_says_why_and_can_be_forced():
    desk = sample(violence.GAME)
    late = desk.fight.in_order()[-1]
    desk.tap(f"Edit {late.name}", "Act now", "Move", "Main street")
    assert f"It is not {late.name}'s turn." in desk.text
    assert "Forced by the referee" in desk.tap("Force: Move to Main street").text
    assert desk.fight.turns.acted == (late.id,)


def test_turns_can_be_skipped_delayed_and_gone_back_to():
    desk = sample(violence.GAME)
    start = desk.fight
    first, second, third, *_ = start.in_order()
    desk.tap(f"Edit {first.name}", "Delay to last", "Close", f"Edit {second.name}", "Skip the turn")
    assert (desk.fight.current(), desk.fight.turns.order[-1]) == (third, first.id)
    desk.tap("Close", "Whole log").type("Add a note", "The horses bolt")
    assert "The horses bolt" in desk.text
    assert desk.tap("Go back to just after: The fight begins").fight == start
    assert desk.tap("Redo", "Redo").fight.current() == third


def test_a_goon_can_be_promoted_and_change_sides():
    desk = sample(violence.GAME).tap("Edit Bandit 1", "Named", "Posse")
    assert (desk.fight[6].role, desk.fight[6].side) == ("named", "Posse")
    assert desk.app.session.undo_label == "Bandit 1: Side → Posse"


def test_real_dice_by_one_switch_with_a_pad_back_and_roll_it_for_me():
    desk = sample(violence.GAME).tap("Menu", "Fight settings", "Players roll their own", "Close")
    assert [c.real_dice for c in desk.fight.combatants.values()] == [True] * 4 + [False] * 6
    desk.tap("Edit Doc", "Act now", "Bandit 1")
    desk.press(desk.soup.find(id="act")).tap("Face 2", "Face 5", "Back", "Face 2")
    desk = desk.reloaded().tap("Face 6")
    assert desk.app.session.prompt.events[-1].throw.faces == (2, 2, 6)
    assert desk.tap("Roll it for me").app.session.prompt is None


def test_a_revolver_attack_with_real_dice_is_the_target_and_the_face():
    desk = sample(revolver.GAME).tap("Menu", "Fight settings", "Real dice for Odessa")
    desk.tap("Players roll", "Close")
    foe = desk.fight.foes(desk.fight.current())[0]
    assert desk.tap(foe.name, "Face 1").fight[foe.id].grit_lost == 1


def test_odds_can_be_switched_off():
    desk = sample(violence.GAME)
    foe = desk.fight.foes(desk.fight.current())[0]
    assert "miss" in desk.tap(foe.name).soup.select_one(".odds").get_text()
    assert (
        "%" not in desk.tap("Menu", "Fight settings", "Display", "Show odds", "Close", "Fire").text
    )


def test_a_raise_shows_what_it_leaves_and_the_cheapest_that_forces_a_hit():
    desk = sample(pigs.GAME)
    foe = desk.fight.in_order()[-1]
    desk.tap(foe.name)
    desk.press(next(b for b in desk.buttons() if "forces a hit" in b.get_text()))
    assert "for defence" in desk.text
    assert "shot 100%" in desk.text


def test_what_ifs_stand_side_by_side():
    desk = sample(violence.GAME).tap("Menu", "How does this go?")
    desk.tap("Bandit count: less", "Bandit count: less", "Run it side by side")
    first, second = desk.soup.select(".column")
    assert (first.h3.get_text(), second.h3.get_text()) == ("As it stands", "Bandit count 5 → 3")
    wins = [column.results.wins["Posse"] for column in desk.app.nav.held]
    assert wins[0] < wins[1]


def test_the_chart_of_rounds_leaves_no_gap():
    results = Results(runs=4, rounds={5: 2, 7: 1, 30: 1})
    drawn = html(charts(violence.GAME.sample(), results))
    assert re.findall(r"Round \d|Later", drawn) == ["Round 5", "Round 6", "Round 7", "Later"]


def test_the_tray_rolls_into_the_log_and_every_face_is_tallied():
    desk = (
        sample(violence.GAME)
        .tap("Menu", "Log", "Dice tray", "d20")
        .type("How many", "3")
        .tap("Roll 3d20")
    )
    assert len(desk.app.session.history.to_undo.events[0].throw.faces) == 3
    assert "d6: 5 rolls" in desk.text
    assert "d20: 3 rolls" in desk.text
    assert "from 1 to 100" in desk.type("How many", "101").text


def test_the_reference_is_searchable_and_credits_the_authors():
    desk = Desk().tap("Rules")
    assert all(name in desk.text for name in ("Luke Gearing", "Sage's Sanctum", "unofficial"))
    assert [
        rule.h3.get_text() for rule in desk.type("Search", "choke SLAM").soup.select(".rule")
    ] == ["V23 Grappling"]
    assert "No rule says that" in desk.type("Search", "zeppelin").text


def test_a_half_filled_panel_does_not_pass_to_the_next_to_act():
    desk = sample(violence.GAME)
    me = desk.fight.current()
    desk.tap(desk.fight.foes(me)[0].name, "Far", f"Edit {me.name}", "Skip the turn", "Close")
    assert "Tap whom to target" in desk.text


def test_each_choice_of_a_grapple_shows_its_odds():
    desk = sample(violence.GAME).tap("Edit Doc", "Act now", "Melee", "Bandit 1", "Call the dice")
    desk.press(desk.soup.find(id="act")).tap("Face 6", "Face 2")
    assert "Injury Check no worse 56% dead 44%" in desk.text
    assert "Pin 17% Choke 17%" in desk.text
    assert "Throw no worse 17% Injured 46% dead 37%" in desk.tap("Grapple", "Face 3").text
    assert "Injured 28% dead 72%" in desk.tap("Slam", "Lethality, ± dice: more").text


def test_a_roll_past_the_limit_has_no_odds_and_is_refused():
    desk = sample(pigs.GAME)
    traits = (Trait("huge", 10, ("test",)),) * 10
    desk.app.play.edit("Traits", desk.fight.change(1, traits=traits))
    assert not desk.tap("Edit Luz", "Act now", "Test").soup.select(".odds")
    assert "105 dice; a roll has at most 100" in desk.tap("Roll the test").text


def test_a_fight_of_two_hundred_takes_no_more_and_can_still_be_forecast(rules):
    desk = sample(rules)
    desk.app.play.edit("A crowd", joined(desk.fight, desk.fight[7], 190))
    desk.tap("Add combatants", "New enemy", "Add Bandit")
    assert "at most 200 combatants" in desk.text
    desk.tap("Close").send("ask", "forecast")
    assert not [
        it
        for it in desk.buttons()
        if it.get("aria-label", "").endswith(": more") and "Seed" not in it["aria-label"]
    ]


def test_cancelling_a_rolled_action_says_that_redo_brings_it_back():
    desk = sample(pigs.GAME).tap("Edit Hired gun 1", "Act now", "Luz")
    for _ in range(2):
        desk.press(desk.soup.select(".pick-die[aria-pressed=false]")[-1])
    assert "Luz Amparo's best Call is" in desk.text
    desk.press(desk.soup.find(id="act"))
    assert "Redo brings it back" in desk.tap("Edit Teo", "Act now").text
    assert "Luz Amparo must Call" in desk.tap("Redo").text


def test_someone_new_is_armed_and_an_encounter_is_kept_once(rules):
    desk = Desk().tap(f"New fight: {rules.title}", "Add someone", "New enemy")
    assert "Colt Single Action Army" in desk.text
    desk.tap("Add Bandit", "Done", "Keep as an encounter")
    assert [save.prepared for save in desk.app.shelves.heads().values()] == [True]


def test_search_finds_other_forms_of_a_word():
    found = Desk().tap("Rules").type("Search", "grapple").text
    assert "V23 Grappling" in found
    assert "R17 Grapple" in found


def test_a_bandits_sheet_shows_the_morale_that_the_group_rolls_against():
    desk = sample(violence.GAME)
    desk.app.play.edit("Steadier", desk.fight.change(5, morale=8).change(6, morale=6))
    assert desk.tap("Edit Bandit 1").field("Group morale")["value"] == "8"


def test_two_commands_cannot_have_one_name():
    with pytest.raises(ValueError, match="undo"):
        command("undo")


def test_drawing_a_page_changes_nothing(rules):
    desk = sample(rules).tap("Menu", "Fight settings", "Share this fight")
    before = desk.app.view, desk.app.nav.held, desk.app.match.revision, dict(desk.store.texts)
    assert render(desk.app) == desk.page
    assert (desk.app.view, desk.app.nav.held, desk.app.match.revision, desk.store.texts) == before
