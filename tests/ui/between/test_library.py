import pytest

from standoff.rulebooks import revolver, violence
from tests import campaign
from tests.desk import Desk, LimitedStore, sample

ADA = "9f3a1c07be52"


def with_party(rules=violence.GAME):
    return Desk(LimitedStore(campaign.stored(campaign.party(rules))))


def names(desk):
    return [item.b.get_text() for item in desk.soup.select(".item")]


def test_create_edit_duplicate_search_and_delete_with_undo():
    desk = Desk().tap("Roster", "New character: Revolver").type("Name", "Wren").type("Party", "Us")
    desk.tap("Whole sheet").type("Notes", "owes the marshal")
    desk.tap("Done", "Wren", "Duplicate", "Done")
    assert names(desk.type("Search", "MARSHAL")) == ["Wren", "Wren (copy)"]
    before = desk.data()
    assert names(desk.tap("Wren", "Delete")) == ["Wren (copy)"]
    assert desk.tap("Undo that").data() == before


def test_a_ready_made_template_can_be_edited_and_deleted():
    desk = (
        Desk()
        .tap("Roster", "Enemies: A Life", "Bandit")
        .type("Name", "Outlaw")
        .tap("Done", "Delete Deputy")
    )
    listed = names(desk.reloaded())
    assert ("Outlaw" in listed, "Bandit" in listed, "Deputy" in listed) == (True, False, False)


def test_an_encounter_starts_in_one_tap_with_todays_wounds_and_stays_prepared():
    desk = with_party().tap("New fight: A Life", "Add combatants", "The Regulators", "Done")
    desk.tap("Add combatants", "One more Deputy", "Done").type("Name of the fight", "Depot")
    desk.tap(
        "Keep as an encounter",
        "Home",
        "Roster",
        "Ada",
        "Edit the sheet",
        "Add to Injuries",
        "Done",
        "Home",
    )
    desk.tap("Start Depot")
    assert (desk.fight.phase, len(desk.fight.combatants), len(desk.fight[1].injuries)) == (
        "fight",
        7,
        1,
    )
    assert "Start Depot" in str(desk.tap("Home").soup)


def test_the_aftermath_carries_only_when_accepted_and_healing_clears_it():
    desk = with_party(revolver.GAME).tap(
        "New fight: Revolver", "Add combatants", "The Regulators", "Done"
    )
    desk.tap("Add combatants", "One more Rustler", "Done", "Start the fight")
    desk.tap("Edit June", "Grit: less", "Prone", "Close", "Edit Big Amos", "Dead", "Close")
    desk.tap("Home", "Roster", "June", "Edit the sheet").type("Notes", "edited meanwhile").tap(
        "Done"
    )
    fight = next(
        uid for uid, save in desk.app.shelves.heads().items() if save.fight.phase == "fight"
    )
    desk.send("open", fight).tap("Menu", "End the fight")
    assert desk.app.shelves.entries()[ADA].who.grit_lost == 0
    roster = desk.tap("Accept into the roster").app.shelves.entries()
    june = roster[ADA].who
    assert (june.grit_lost, june.prone, june.notes) == (1, False, "edited meanwhile")
    healed = desk.tap("Home", "Roster", "The party", "Heal everyone").app.shelves.entries()
    assert sorted(it.who.status for it in healed.values()) == ["dead"] + ["standing"] * 5
    assert healed[ADA].who.grit_lost == 0


def test_accepting_twice_adds_the_samples_pcs_once(rules):
    desk = sample(rules).tap("Menu", "End the fight", "Accept into the roster", "Accept again")
    assert len(desk.app.shelves.entries()) == 4


def test_several_fights_pause_and_finished_ones_stay_readable():
    desk = sample(violence.GAME).tap("Menu", "End the fight", "Put it away", "Home")
    desk.tap("Sample fight: Revolver", "Home", "Sample fight: Pigs", "Home")
    assert len(names(desk)) == 3
    assert "initiative" in desk.tap("Trouble at Dry Fork", "Whole log").text


def test_the_armory_is_editable_and_sheets_keep_their_own_copy():
    desk = with_party().tap("Armory", "Winchester 1873").type("Holds", "12")
    desk.tap("Home", "Roster", "Ada", "Edit the sheet", "Add to Guns", "Winchester 1873")
    assert [it.gun.capacity for it in desk.app.shelves.entries()[ADA].who.guns] == [15, 12]


def test_sheets_print(rules):
    desk = with_party(rules).tap("Roster", "The party", "Print")
    sheets = desk.soup.select(".sheet")
    assert len(sheets) == 6
    assert all(len(sheet.select("dt")) >= 3 for sheet in sheets)


def test_the_report_keeps_names_as_text():
    desk = sample(violence.GAME).tap("Edit Ada").type("Name", "1. *[x](http://y)* <b>")
    text = desk.tap("Close", "Menu", "End the fight", "Recap", "The full log").shared_text()
    assert r"- 1\. \*\[x\](http\://y)\* \<b\> (Posse): unhurt" in text
    assert "  - Ben Tallow: initiative, 1d6: " in text
    assert "## Round 1\n\n- The fight begins\n" in text


def party_link(desk):
    link = desk.tap("Roster", "Share The Regulators").shared_text()
    desk.tap("Close")
    return link


def test_a_party_of_six_fits_a_chat_message_and_is_added_only_when_accepted(rules):
    sender = with_party(rules)
    link = party_link(sender)
    assert len(link) < 2000
    receiver = Desk(route=link[link.index("#") :])
    assert "6 roster entries" in receiver.text
    assert receiver.data() == {}
    assert receiver.tap("Add it").data() == sender.data()


@pytest.mark.parametrize(
    ("choice", "listed"),
    [
        ("Keep mine", ["Ada Smith", "Ada Quill (copy)"]),
        ("Update mine", ["Ada Smith"]),
        ("Replace mine", ["Ada Quill"]),
    ],
)
def test_a_character_already_here_is_updated_or_copied(choice, listed):
    desk = with_party()
    link = party_link(desk)
    desk.tap("Ada", "Edit the sheet").type("Name", "Ada Smith").send("import", "", link)
    assert "already here, and yours is the newer" in desk.text
    assert names(desk.tap(choice, "Add it").type("Search", "Ada")) == listed
    assert len(desk.app.shelves.entries()) == 5 + len(listed)


def test_a_link_that_is_too_long_says_so_and_offers_a_file():
    desk = Desk(LimitedStore(campaign.live(campaign.long_fight(violence.GAME, 200))))
    assert "too big for a QR code" in desk.tap("Menu", "Fight settings", "Share this fight").text
    assert "too long for some chat messages" in desk.text
    (text,) = desk.tap("Save as a file").host.downloads.values()
    other = Desk().send("import", "", text).tap("Add it", "Trouble at Dry Fork")
    assert (other.fight, other.app.session.history.at) == (desk.fight, desk.app.session.history.at)


def test_the_last_backup_is_shown_and_safari_users_are_told_to_install():
    desk = Desk().tap("Back up and restore")
    assert "No backup has been made yet" in desk.text
    desk.host.keeping = "ios safari"
    assert "Last backup: minute 29000000" in desk.tap("Copy it as text").text
    assert "Add to Home Screen" in desk.text


def test_the_roster_holds_two_thousand():
    desk = Desk(LimitedStore(campaign.roster(2000)))
    link, before = party_link(with_party()), desk.data()
    assert "at most 2,000 entries" in desk.send("import", "", link).tap("Add it").text
    assert "at most 2,000 entries" in desk.send("new-entry", "pigs").tap("Keep").text
    assert desk.data() == before
