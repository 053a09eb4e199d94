"""A party has a game, a name, members, a date and an era."""

from standoff.rulebooks import pigs, violence
from standoff.rulebooks.violence.rules.state import Injury
from tests import campaign
from tests.desk import Desk, LimitedStore
from tests.ui.between.test_two_copies import (
    ADA,
    BEN,
    END,
    ails,
    befalls,
    link,
    passes,
    set_up,
    started,
    takes,
    who,
    with_party,
)


def heads(desk):
    return [" ".join(it.get_text().split()) for it in desk.send("go", "roster").soup.select("h2")]


def test_two_games_parties_of_one_name_keep_their_own_time():
    others = {f"p{uid}": it for uid, it in campaign.party(pigs.GAME).items()}
    desk = Desk(LimitedStore(campaign.stored(campaign.party(violence.GAME) | others)))
    assert sorted(it[-5:] for it in heads(passes(desk, "A week"))) == ["Day 1", "Day 8"]


def test_its_name_is_changed_in_one_place_and_a_stale_link_does_not_change_it_back():
    desk = with_party()
    stale = link(desk)
    desk.tap("The party").type("Name", "The Dry Fork Six")
    assert heads(takes(desk, stale)) == ["The Dry Fork Six A Life of Violence · Day 1"]


def test_someone_who_changes_party_neither_mends_nor_relapses_and_then_keeps_its_time():
    desk = befalls(started(), injuries=(Injury(),)).tap(*END, "Accept")
    passes(desk, "Three days").tap("Ada", "Edit the sheet").type("Party", "Strays").tap("Done")
    assert ails(desk) == ["Injury: mends in 11 days"]
    desk.tap("Time passes for The Regulators", "A month", "Let ")
    desk.tap("Ada", "Edit the sheet", "The Regulators", "Done")
    assert ails(desk) == ["Injury: mends in 11 days"]
    assert ails(passes(desk, "A day")) == ["Injury: mends in 10 days"]
    assert heads(desk) == ["The Regulators A Life of Violence · Day 35"]


def test_whoever_sits_out_joins_neither_a_new_fight_nor_a_kept_one():
    desk = set_up(with_party()).tap("Keep as an encounter", "Home", "Roster", "The party", "Ben")
    assert "Sitting out" in desk.tap("Done").text
    assert "Ben Tallow is sitting out, and is left out." in desk.tap("Home", "Start Depot").text
    for fight in (desk.fight, started(desk).fight):
        assert {ADA, BEN} & {c.origin for c in fight.combatants.values()} == {ADA}


def test_its_era_is_its_own():
    desk = with_party().tap("Roster", "The party", "Today", "Done")
    assert "Glock" in desk.tap("Ada", "Edit the sheet", "Add to Guns").text
    assert "Glock" in started(desk).tap("Edit Ada", "Add to Guns").text
    desk.tap("Close", "Home", "Sample fight: A Life", "Edit Ada", "Add to Guns")
    assert "Glock" not in desk.text


def test_time_is_taken_back_later_and_what_has_happened_since_stays():
    desk = befalls(started(), injuries=(Injury("old"),), status="dying").tap(*END, "Accept")
    desk.tap("Home", "Roster", "Time passes", "Two weeks", "Dies", "Let ")
    befalls(started(desk), BEN, injuries=(Injury("new"),)).tap(*END, "Accept")
    stale = link(desk)
    desk = desk.reloaded().tap("The party", "Take back two weeks")
    assert "Take back" not in desk.text
    assert who(takes(desk, stale)).status == "dying"
    desk.tap("Tend")
    assert ails(passes(desk, "A day"), BEN) == ["new: mends in 13 days"]
    assert heads(desk) == ["The Regulators A Life of Violence · Day 2"]


def test_the_roster_opens_on_the_characters_with_each_games_templates_a_tap_away(rules):
    desk, template = with_party(rules).tap("Roster"), rules.templates()[0].name
    assert len(desk.soup.select(".item")) == 6
    listed = [it.b.get_text() for it in desk.tap(f"Enemies: {rules.title}").soup.select(".item")]
    assert (template in listed, len(listed)) == (True, len(rules.templates()))


def test_a_name_and_a_date_that_arrive_with_one_member_reach_them_all():
    mine = befalls(started(), BEN, injuries=(Injury(),)).tap(*END, "Accept")
    theirs = takes(Desk(), mine.send("ask", "share", f"entry:{ADA}").shared_text())
    passes(theirs, "A week").tap("The party").type("Name", "New")
    mine.send("import", "", theirs.send("ask", "share", f"entry:{ADA}").shared_text())
    assert "moves on to Day 8" in mine.text
    assert ails(mine.tap("Add it"), BEN) == ["Injury: mends in 7 days"]
    assert mine.app.shelves.entry(BEN).party_name == "New"


def test_those_first_met_in_a_shared_fight_join_their_own_party_when_it_comes():
    sender = started().tap(*END)
    desk = takes(
        Desk(), sender.tap("Menu", "Fight settings", "Share this fight").shared_text()
    ).tap("Depot", "Accept")
    assert heads(takes(desk, link(sender))) == ["The Regulators A Life of Violence · Day 1"]


def test_each_copy_of_a_party_has_a_name_and_a_calendar_of_its_own():
    desk = passes(befalls(started(), injuries=(Injury(),)).tap(*END, "Accept"), "A week")
    stale = link(desk)
    desk.tap("Ada", "Edit the sheet", "Armor: more")
    for _ in range(2):
        desk.send("import", "", stale).tap("Keep mine", "Add it")
    desk.tap("The party The Regulators", "Take back a week")
    assert [it.replace("A Life of Violence · ", "") for it in heads(desk)] == [
        "The Regulators Day 1",
        "The Regulators (copy 2) Day 8",
        "The Regulators (copy) Day 8",
    ]


def test_duplicates_have_names_of_their_own_and_go_back_in_time_with_their_party():
    desk = passes(befalls(started(), injuries=(Injury("old"),)).tap(*END, "Accept"), "A week")
    ada = who(desk).name
    uid = next(uid for uid, it in desk.app.shelves.entries().items() if it.who.name == ada)
    desk.send("duplicate", uid).send("duplicate", uid).tap("Done", "The party", "Take back a week")
    everyone = [it.who for it in desk.app.shelves.entries().values()]
    hurt = {it.name: it.injuries for it in everyone if it.injuries}
    assert hurt == dict.fromkeys([ada, f"{ada} (copy)", f"{ada} (copy 2)"], who(desk).injuries)
