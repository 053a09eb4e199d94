"""A fight and the roster each hold a copy of a person, and neither may overwrite the other."""

from collections import Counter
from random import Random

import pytest

from standoff.rulebooks import pigs, revolver, violence
from tests import campaign
from tests.desk import Desk, LimitedStore, sample
from tests.soak import many

ADA = "9f3a1c07be52"
PARTY = campaign.party_of(violence.GAME).id
END = ("Menu", "End the fight")


def set_up(rules=violence.GAME, enemy="Deputy"):
    desk = Desk(LimitedStore(campaign.stored(campaign.party(rules))))
    desk.tap(f"New fight: {rules.title}", "Add combatants", "The Regulators", "Done")
    return desk.add(enemy).type("Name of the fight", "Depot")


def started(*args):
    return set_up(*args).tap("Start the fight")


def ada(desk):
    return desk.app.shelves.entry(ADA).who


def guns(who):
    return [(it.gun.name, it.loaded) for it in who.guns]


def test_what_the_roster_gained_meanwhile_stays_and_the_fights_changes_are_shown_first():
    desk = started().tap("Edit Ada", "Winchester 1873 rounds: less", "Armor: more")
    desk.type("Notes", "limps").tap(
        "Close", "Home", "Roster", "Ada", "Edit the sheet", "Add to Guns", "Sharps"
    )
    desk.type("Notes", "owes Ben").tap("Done", "Home", "Depot", *END)
    assert "Ada Quill Winchester 1873 rounds: 15 → 14; Armor: 0 → 1; notes change" in desk.text
    assert ada(desk).armor == 0
    after = ada(desk.tap("Accept"))
    assert guns(after) == [("Winchester 1873", 14), ("Sharps", 1)]
    assert (after.armor, after.notes) == (1, "owes Ben\nlimps")


def test_undo_and_redo_of_an_accept_reach_the_roster(rules):
    desk = sample(rules).tap(*END, "Accept into the roster")
    accepted = desk.app.shelves.entries()
    assert "roster untouched" in desk.tap("Undo").text
    assert desk.app.shelves.entries() == {}
    assert desk.reloaded().tap("Redo").app.shelves.entries() == accepted
    desk = desk.reloaded().tap("Undo", "Accept into the roster", "Accept again")
    assert desk.app.shelves.entries() == accepted
    assert len(accepted) == 4


def test_undoing_an_accept_keeps_what_was_edited_since():
    desk = sample(violence.GAME).tap("Edit Ada", "Add to Injuries", "Close", *END, "Accept")
    desk.tap(
        "Home", "Roster", "Ada", "Edit the sheet", "Armor: more", "Done", "Home", "Trouble", "Undo"
    )
    ((uid, entry),) = desk.app.shelves.entries().items()
    assert (entry.who.armor, entry.who.injuries) == (1, ())
    assert len(desk.tap("Accept").app.shelves.entry(uid).who.injuries) == 1


def test_what_happens_after_accepting_is_shown_as_waiting():
    desk = started().tap("Edit Ada", "Down, dying", "Close", *END, "Accept")
    assert "Put it away without these changes" not in desk.text
    assert "Status: Down, dying → Dead" in desk.tap("Too late").text
    assert "Put it away without these changes" in desk.text
    assert ada(desk.tap("Accept again")).status == "dead"


def test_two_fights_that_wound_one_person_both_count():
    desk = set_up(revolver.GAME, "Rustler").tap("Keep as an encounter")
    fights = []
    for _ in range(2):
        desk.tap("Home", "Start Depot", "Edit June", "Grit: less", "Close", *END)
        fights.append(desk.app.view.fight)
    for uid in fights:
        desk.send("open", uid).tap("Accept")
    assert ada(desk).grit_lost == 2


def test_a_pc_made_in_an_encounter_joins_once_and_carries_wounds():
    desk = Desk().tap("New fight: A Life").add_pc("Wren").add("Deputy")
    desk.type("Name of the fight", "Depot").tap("Keep as an encounter")
    for wounds in (1, 2):
        desk.tap("Home", "Start Depot", "Edit Wren", "Add to Injuries", "Close", *END, "Accept")
        (entry,) = desk.app.shelves.entries().values()
        assert len(entry.who.injuries) == wounds


def test_a_shared_fight_and_its_partys_link_give_everyone_once():
    sender = started().tap(*END)
    fight = sender.tap("Menu", "Fight settings", "Share this fight").shared_text()
    party = sender.tap("Close", "Home", "Roster", "Share The Regulators").shared_text()
    desk = Desk().send("import", "", fight).tap("Add it", "Depot", "Accept")
    desk.send("import", "", party).tap("Update mine", "Add it")
    assert desk.app.shelves.entries().keys() == sender.app.shelves.entries().keys()


@pytest.mark.parametrize("opened", [False, True])
def test_an_encounter_follows_the_roster_with_its_own_choices_and_starts_as_shown(opened):
    desk = set_up().tap("Edit Ada", "Winchester 1873 rounds: less", "Add to Guns", "Henry", "Close")
    desk.tap("Keep as an encounter", "Home", "Roster", "Ada", "Edit the sheet", "Add to Injuries")
    desk.type("Name", "Ada Smith").tap("Done", "Enemies: A Life", "Deputy", "Armor: more").type(
        "Name", "Marshal"
    )
    desk.tap("Done", "Home")
    shown = desk.tap("Depot").fight if opened else None
    fight = desk.tap("Start the fight" if opened else "Start Depot").fight
    for it in filter(None, (shown, fight)):
        assert (it[1].name, len(it[1].injuries)) == ("Ada Smith", 1)
        assert guns(it[1]) == [("Winchester 1873", 14), ("Henry", 15)]
        assert (it[7].name, it[7].armor) == ("Marshal", 1)


def test_cover_and_traits_set_in_an_encounter_last_to_its_start():
    desk = set_up(pigs.GAME, "Hired gun").tap("Edit Luz", "Out of cover", "Close")
    desk.tap("2d8 knows every road", "Keep as an encounter", "Home", "Start Depot")
    (luz,) = (c for c in desk.fight.combatants.values() if c.origin == ADA)
    assert (luz.exposed, len(luz.pool)) == (True, 10)


def edited_link():
    sender = Desk(LimitedStore(campaign.stored(campaign.party(violence.GAME))))
    return sender.tap(
        "Roster", "Ada", "Edit the sheet", "Armor: more", "Done", "Share The Regulators"
    ).shared_text()


def wounded_here():
    desk = Desk(LimitedStore(campaign.stored(campaign.party(violence.GAME))))
    return (
        desk.tap("Roster", "Ada", "Edit the sheet", "Add to Injuries")
        .type("Notes", "a traitor")
        .tap("Done")
    )


def test_update_mine_says_what_differs_keeps_wounds_and_notes_and_can_be_undone():
    desk = wounded_here()
    before = desk.data()
    desk.send("import", "", edited_link()).tap("Update mine")
    assert desk.soup.select_one("li .hint").get_text() == "Armor: 0 → 1"
    after = ada(desk.tap("Add it"))
    assert (after.armor, len(after.injuries), after.notes) == (1, 1, "a traitor")
    assert desk.tap("Undo that").data() == before


def test_keep_mine_puts_the_copy_in_another_party():
    desk = wounded_here().send("import", "", edited_link()).tap("Keep mine", "Add it")
    parties = Counter(entry.party_name for entry in desk.app.shelves.entries().values())
    assert parties == {"The Regulators": 6, "The Regulators (copy)": 1}


def test_copying_someone_to_the_roster_twice_gives_one_entry():
    desk = sample(violence.GAME).tap("Edit Silas", "Copy to the roster", "Copy to the roster")
    assert len(desk.app.shelves.entries()) == 1


@pytest.mark.parametrize("seed", range(many(4, 24)))
def test_any_mix_of_fights_edits_imports_accepts_and_undo_loses_and_doubles_nothing(seed):
    """Each change is a wound or a note with a name of its own, so all can be accounted for."""
    random, desk = Random(seed), started().tap(*END)
    fights, expected = [desk.app.view.fight], set()
    link = desk.send("ask", "share", f"party:{PARTY}").shared_text()
    desk.send("ask").send("new-fight", "violence").send("add-party", PARTY)
    desk.add_pc("Wren").add("Deputy").tap("Start the fight", *END)
    fights.append(desk.app.view.fight)
    floors = {uid: desk.app.shelves.load(uid).at for uid in fights}

    def wound(do, name, count):
        desk.send(do, "injuries.add", "Injury", paint=False)
        desk.send(do, f"injuries.{count}.part", name, paint=False).send("ask", paint=False)

    for step in range(40):
        what, uid = random.choice("ffrriaauuy"), random.choice(fights)
        desk.send("open", uid, paint=False)
        if what == "f":
            desk.send("ask", "who", "1", paint=False)
            wound("who", f"fight {step}", len(desk.fight[1].injuries))
        elif what == "r":
            desk.send("ask", "entry", ADA, paint=False)
            wound("entry", f"roster {step}", len(ada(desk).injuries))
            expected.add(f"roster {step}")
        elif what == "i":
            desk.send("import", "", link, paint=False).send("field", "update", "update")
            desk.send("accept", paint=False)
        elif what == "a":
            desk.send("carry", paint=False)
        elif what == "y":
            desk.send("redo", paint=False)
        elif desk.app.session.history.at > floors[uid]:
            desk.send("undo", paint=False)
        assert not (desk.app.notices.current and desk.app.notices.current.error)
    parts = list(expected)
    for uid in fights:
        desk.send("open", uid).send("carry")
        parts += [it.part for it in desk.fight[1].injuries]
    assert sorted(it.part for it in ada(desk).injuries) == sorted(parts)
    names = Counter(entry.who.name for entry in desk.app.shelves.entries().values())
    assert (len(names), set(names.values())) == (7, {1})
