"""Treatment, passing time, histories and printed sheets."""

import pytest
from msgspec.structs import replace

from standoff.engine.rules.past import without_ids
from standoff.library.campaign.roster import new_entry
from standoff.rulebooks import pigs, revolver, violence
from standoff.rulebooks.pigs.rules.state import Banked
from standoff.rulebooks.revolver.rules.state import Grisly
from standoff.rulebooks.violence.rules.state import Injury
from tests import campaign
from tests.desk import Desk, LimitedStore, sample

END = ("Menu", "End the fight")


def roster_with(rules, **harm):
    me = replace(next(iter(campaign.party(rules).values())).who, name="Wren", **harm)
    entry = new_entry(me, party=campaign.party_of(rules, "Us"))
    return Desk(LimitedStore(campaign.stored({"wren": entry}))).tap("Roster")


def wren(desk):
    return without_ids(desk.app.shelves.entry("wren").who)


def after(desk, span):
    return desk.tap("Time passes", span, "Let ")


def test_v12_a_deadline_counts_down_and_nobody_dies_unasked():
    desk = after(roster_with(violence.GAME, status="dying", deadline="4 hours"), "An hour")
    assert "dead within 2 hours 50 minutes unless" in after(desk, "Ten minutes").text
    before = desk.data()
    assert "First say what becomes of Wren" in desk.tap("Time passes", "A day").text
    assert (desk.send("pass-time").data(), desk.app.notices.current) == (before, None)
    assert "First say" in desk.tap("Dies: Wren", "A week").text
    assert "Wren has died" in desk.tap("A day", "Let a day pass").text
    assert wren(desk).status == "dead"
    assert desk.tap("Undo that").data() == before
    assert wren(desk.tap("Time passes", "Hangs on", "Let ")).status == "dying"


def test_v12_a_deadline_in_the_referees_words_is_the_referees_to_judge():
    desk = roster_with(violence.GAME, status="dying", deadline="sundown")
    assert "First say" in desk.tap("Time passes", "Ten minutes").text


def test_v11_a_tended_wound_mends_to_a_scar_and_a_lost_arm_never_does():
    desk = roster_with(violence.GAME, status="dying", wound="leg", injuries=(Injury("head"),))
    desk.tap("Time passes", "Two weeks", "Tend: Wren")
    assert "Mends: head. leg wound: mends in 14 days." in desk.text
    assert "Wren is on the mend" in desk.tap("Let two weeks pass").text
    assert "Wren has mended" in after(desk, "Two weeks").text
    assert (wren(desk).injuries, "Scars: leg" in desk.tap("Wren").text) == ((), True)
    desk = roster_with(violence.GAME, status="dying", wound="arm severed").tap("Tend")
    assert "arm severed: for good" in after(desk, "A month").text


@pytest.mark.parametrize(("result", "days"), [("Mends in a few", 3), ("Two weeks or more", 14)])
def test_p19_a_doctor_starts_the_recovery_and_it_ends_on_its_day(result, days):
    desk = after(roster_with(pigs.GAME, wounds=("injured",)), "A month")
    assert "Injured: needs a doctor" in desk.text
    desk.tap("See a doctor", result)
    for left in range(days, 0, -1):
        assert f"Injured: mends in {left} day" in desk.text
        after(desk, "A day")
    assert (wren(desk).wounds, wren(desk).recovery, wren(desk).waited) == ((), "", 0)


def test_p18_banked_damage_is_rolled_in_the_roster_and_leaving_it_changes_nothing():
    desk = roster_with(pigs.GAME, banked=(Banked((10, 10)),))
    before = desk.data()
    assert desk.tap("Roll the banked damage", "Dying or dead", "Close").data() == before
    desk.tap("Roll the banked damage", "Dying or dead", "Dying")
    assert (wren(desk).status, wren(desk).banked) == ("dying", ())
    assert "Rolled" in desk.tap("See a doctor", "Roll 5d6").text
    assert (wren(desk).status, wren(desk).real_dice) == ("standing", False)


def test_r15_r16_an_hour_kills_a_day_rests_and_grisly_injuries_count_down():
    injuries = (Grisly("head", 0, 3), Grisly("left arm", 1, 30), Grisly("torso", 2))
    desk = roster_with(revolver.GAME, status="critical", grit_lost=6, injuries=injuries)
    assert "Dead in 50 minutes" in after(desk, "Ten minutes").text
    assert "First say" in desk.tap("Time passes", "An hour").text
    me = wren(desk.tap("Tend", "Three days", "Let "))
    assert (me.status, me.grit_lost, me.waited) == ("standing", 0, 0)
    assert me.injuries == (Grisly("left arm", 1, 27), Grisly("torso", 2))
    assert "Scars: Broken (left arm)" in after(desk, "A month").tap("Wren").text
    assert wren(desk).injuries == injuries[2:]


def test_days_that_pass_while_a_fight_is_open_and_its_new_wounds_both_count():
    desk = roster_with(violence.GAME, injuries=(Injury("head"),)).tap("Home", "New fight: A Life")
    desk.add("Wren").add("Deputy").tap("Start", "Edit Wren", "Add to Injuries", "Close", *END)
    after(desk.tap("Home", "Roster"), "A week").tap("Home", "New fight", "Accept")
    assert wren(desk).injuries == (Injury("head", days=7), Injury())


def shot_down(desk):
    desk.act_as("Ada").tap("Silas", "Call the dice", "Force", "Match", "Match", "Four alike")
    while desk.app.session.prompt:
        desk.press(desk.soup.select_one("#panel .big"))
    return desk


def adas(desk):
    return desk.app.shelves.entry("sample-violence-1").life.history


def test_a_history_is_written_once_follows_undo_and_outlives_the_fight():
    desk = shot_down(sample(violence.GAME).tap("Act as Doc", "Close this panel"))
    desk.tap(*END, "Accept")
    (chapter,) = adas(desk)
    assert ("Put down Silas Crow." in chapter.text, chapter.felled) == (True, 1)
    desk.host.clock += 5
    assert adas(desk.tap("Accept again")) == (chapter,)
    desk.tap("Home", "Sample fight: A Life", *END, "Accept")
    assert len(adas(desk)) == 2
    assert adas(desk.tap("Undo")) == (chapter,)
    desk.tap("Home", "Delete Trouble", "Delete Trouble", "Roster", "Ada")
    assert "1 fight, and 1 put down" in desk.text
    assert adas(desk.tap("Edit the sheet", "Armor: more")) == (chapter,)


def test_a_history_keeps_the_referees_secrets_and_is_shared_only_if_asked():
    desk = sample(violence.GAME).tap("Edit Silas", "A man in black", "Close")
    shot_down(desk).tap(*END, "Accept", "Home", "Roster", "Share Posse")
    assert "Put down A man in black." in adas(desk)[0].text
    plain, whole = desk.shared_text(), desk.tap("Include their history").shared_text()
    other = Desk().send("import", "", plain).tap("Add it")
    assert adas(other) == ()
    (told,) = adas(other.send("import", "", whole).tap("Update mine", "Add it"))
    assert told == adas(desk)[0]._replace(title="A fight")
    named = desk.tap("Include the referee's names for the fights").shared_text()
    assert adas(Desk().send("import", "", named).tap("Add it")) == adas(desk)
    assert "but different" not in desk.send("import", "", whole).text
    assert "but different" not in desk.send("import", "", plain).text


def test_a_printed_sheet_sums_the_pools_and_ticks_what_is_spent():
    gun = replace(next(iter(campaign.party(pigs.GAME).values())).who.guns[0], loaded=4)
    desk = roster_with(pigs.GAME, guns=(gun,), banked=(Banked((8,)),)).tap("The party Us", "Print")
    assert "Firefight6d6+2d8 (Acuity + Will)" in desk.text
    boxes = [it["aria-label"] for it in desk.soup.select(".boxes")]
    assert boxes == ["4 of 6 left", "4 of 4 left", "3 of 4 left", "4 of 4 left"]
    assert "How a round goes" in desk.text


def test_the_aftermath_names_the_winner_and_folds_the_goons_away():
    desk = sample(revolver.GAME).tap("Edit June", "Several…", "All of Posse", "Knocked out")
    desk.tap("Close", *END, "Take a rest")
    board = desk.soup.select_one("#board").get_text(" ")
    assert board.index("Victory for Odessa's riders") < board.index("June") < board.index("Mad")
    assert ("Enemies  6 unhurt" in board, "Rustler" in board) == (True, False)
    assert "Rustler 5" in desk.tap("The rest").soup.select_one("#board").get_text()
