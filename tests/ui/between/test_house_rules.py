"""House rules and packs, on the screens."""

import re

from tests.desk import Desk
from tests.packs.manual import PACK

VIOLENCE = "A Life of Violence"


def with_pack(text=PACK, desk=None):
    return (desk or Desk()).send("import", "", text).tap("Add it")


def editor(desk):
    return desk.tap("Menu", "Fight settings", "Numbers, moves")


def test_a_number_shows_its_odds_is_marked_in_the_reference_and_goes_back():
    desk = editor(Desk().tap(f"Sample fight: {VIOLENCE}")).tap("Skill roll V32")
    desk.send("number", "skill_target", "7")
    assert re.search(
        r"skill.*: \d+% → \d+%", desk.soup.select_one(".consequence").text, re.IGNORECASE
    )
    assert "By the house" in desk.tap("Compare forecasts").text
    assert desk.text.count("1,000 of 1,000 runs") == 2
    rules = desk.tap("Close", "Menu", "Rules").text
    assert "7, where the book has 8" in rules
    assert "{" not in rules
    desk = editor(desk.tap("Back to the fight")).tap("Book: 8")
    assert desk.fight.house == type(desk.fight.house)()
    assert desk.tap("Close", "Undo").fight.house.skill_target == 7
    assert desk.tap("Home", f"New fight: {VIOLENCE}").fight.house.skill_target == 8


def test_a_fight_keeps_its_rules_when_the_pack_changes_goes_or_was_never_there():
    desk = with_pack().tap(f"Encounters: {VIOLENCE}", "Set up A glint", "Start the fight")
    fight, link = desk.fight, desk.tap("Menu", "Fight settings", "Share this fight").shared_text()
    with_pack(PACK.replace("skill_target = 7", "skill_target = 5"), desk)
    assert len(desk.app.shelves.packs()) == 1
    assert desk.tap(f"New fight: {VIOLENCE}").fight.house.skill_target == 5
    desk.tap("Home", "House rules", "Remove Dust", "Home")
    assert desk.tap(f"New fight: {VIOLENCE}").fight.house.skill_target == 8
    assert desk.tap("Home", "A glint").fight == fight
    assert with_pack(link).tap("A glint").fight.custom.moves == fight.custom.moves != ()


def test_a_move_of_ones_own_gives_its_condition_from_a_seat_and_that_takes_a_die():
    desk = with_pack(re.sub("(?m)^(test|failure) = .*", "", PACK))
    desk.tap(f"New fight: {VIOLENCE}").add_pc("Kit").add("Bandit")
    desk.tap("Posse", "Start the fight").send("players", "show").tap("Intimidate", "Bandit")
    desk.press(desk.soup.find(id="act"))
    assert "Bandit is Shaken" in desk.text
    assert "Shaking" not in desk.text
    desk.leave_the_players().act_as("Bandit").tap("Shoot", "Kit")
    assert "Shaking" in desk.soup.find(id="panel").text


def test_two_packs_may_use_one_name_and_overwrite_nothing():
    other = PACK.replace("Dust and nerve", "Salt").replace("morale = 5", "morale = 9")
    desk = with_pack(other.replace("capacity = 1", "capacity = 2"), with_pack())
    desk.tap(f"New fight: {VIOLENCE}", "Add combatants")
    for at in (0, 1):
        desk.press(desk.soup.select("[aria-label='One more Bushwhacker']")[at])
    assert sorted(c.morale for c in desk.fight.standing()) == [5, 9]
    guns = {it.name: it.capacity for it in desk.app.weapons.guns if "Scoped" in it.name}
    assert guns == {"Scoped Sharps": 1, "Scoped Sharps (Salt)": 2}


def test_a_party_plays_by_its_own_pack():
    desk = with_pack().tap("House rules", "New fights play by Dust", "Home", "Roster")
    desk.tap(f"New character: {VIOLENCE}", "Keep", "The party", "Dust and nerve", "Done", "Home")
    assert desk.tap(f"New fight: {VIOLENCE}").fight.house.skill_target == 8
    assert desk.tap("Add combatants", "Posse").fight.house.skill_target == 7
    desk.tap("Done", "Home", f"Encounters: {VIOLENCE}", "Set up Last call")
    assert desk.fight.custom.pack == "Dust and nerve"
    desk.tap("Home", "Roster", "Stranger", "Edit the sheet", "Add to Skills", "Done")
    assert "needing 7" in desk.tap("The party", "Print").text


def test_ones_own_encounter_goes_in_a_pack_and_packs_go_in_backups():
    desk = Desk().tap(f"Encounters: {VIOLENCE}", "Set up Last call").type("Name of", "Mine")
    enemies = [c for c in desk.fight.standing() if not c.pc]
    desk.tap("Keep as an encounter", "Home", "House rules", f"New pack: {VIOLENCE}")
    desk.tap("Name and contents", "Mine", "Done", "Home", "Back up", "Download a backup")
    (backup,) = desk.host.downloads.values()
    other = with_pack(backup).tap(f"Encounters: {VIOLENCE}", "Set up Mine")
    assert [c for c in other.fight.standing() if not c.pc] == enemies


def test_today_has_modern_templates_and_strangers(rules):
    desk = Desk().tap("Armory", "Today", "Home", f"New fight: {rules.title}", "Add combatants")
    assert "Patrol officer" in desk.text
    assert rules.templates()[0].name not in desk.text
    for _ in range(12):
        sheet = desk.tap("Roll me a stranger").soup.select_one(".poster").text
        assert not re.search("Henry|Colt|Winchester|Sharps|Mauser|Schofield|Coach", sheet)
