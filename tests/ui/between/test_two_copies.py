"""Whenever two copies of a person meet, nobody is doubled, healed or raised from the dead."""

import pytest
from msgspec.structs import replace

from standoff.library.campaign.abridging import abridged
from standoff.library.campaign.chapters import Chapter
from standoff.library.campaign.editing import set_right
from standoff.library.campaign.roster import MOST_CHAPTERS
from standoff.library.sharing.links import SHARED, to_link
from standoff.library.sharing.parcel import Parcel
from standoff.library.storage.packs import ready_made
from standoff.rulebooks import pigs, revolver, violence
from standoff.rulebooks.pigs.rules.state import Banked
from standoff.rulebooks.violence.rules.state import Injury
from standoff.ui.shared.people import ailments
from tests import campaign
from tests.air import Air
from tests.desk import Desk, LimitedStore
from tests.ui.seats.test_seats import paired

ADA, BEN = "9f3a1c07be52", "41d8e6b2a90c"
END = ("Menu", "End the fight")
DYING = {"status": "dying", "deadline": "4 hours"}


def with_party(rules=violence.GAME, **options):
    return Desk(LimitedStore(campaign.stored(campaign.party(rules))), **options)


def set_up(desk, rules=violence.GAME):
    desk.send("new-fight", rules.key).send("add-party", campaign.party_of(rules).id)
    enemy = next(iter(ready_made(rules, desk.app.shelves.era(desk.app.party)).values()))
    return desk.add(enemy.who.name).type("Name of the fight", "Depot")


def started(desk=None, rules=violence.GAME):
    return set_up(desk or with_party(rules), rules).tap("Start the fight")


def fighter(desk, uid=ADA):
    return next(c for c in desk.fight.combatants.values() if c.origin == uid)


def befalls(desk, uid=ADA, **fields):
    desk.app.tap(
        lambda: desk.app.play.edit("Harm", desk.fight.change(fighter(desk, uid).id, **fields))
    )
    desk.paint()
    return desk


def fires(desk, rounds, reloading=False):
    gun, *others = fighter(desk).guns
    return befalls(desk, guns=((gun.reloaded() if reloading else gun).fired(rounds), *others))


def who(desk, uid=ADA):
    return desk.app.shelves.entry(uid).who


def ails(desk, uid=ADA):
    return ailments(who(desk, uid))


def history(desk, name="Ada"):
    return desk.send("go", "roster").tap(name).soup.select_one(".chapters").get_text(" ")


def passes(desk, span):
    return desk.send("go", "roster").tap("Time passes", span, "Let ")


def back_in(desk):
    return desk.send("go", "fight")


def link(desk):
    text = desk.send("go", "roster").tap("Share The Regulators").shared_text()
    desk.tap("Close")
    return text


def takes(desk, text):
    return desk.send("import", "", text).tap("Add it")


def two_runs(one, other, rules=violence.GAME):
    """The roster after both are accepted, which must be the same in either order."""
    found = []
    for order in (1, -1):
        desk, runs = set_up(with_party(rules), rules).tap("Keep as an encounter"), []
        for harm in (one, other):
            harm(desk.tap("Home", "Start Depot")).tap(*END)
            runs.append(desk.app.view.fight)
        for uid in runs[::order]:
            desk.send("open", uid).tap("Accept")
        found.append(desk)
    assert sorted(ails(found[0])) == sorted(ails(found[1]))
    return found


def test_dead_in_one_run_and_dying_in_another_is_dead():
    for desk in two_runs(lambda it: befalls(it, status="dead"), lambda it: befalls(it, **DYING)):
        assert who(desk).status == "dead"
        assert "Tend" not in desk.tap("Home", "Roster").text


def test_down_in_two_runs_leaves_both_wounds_and_the_sooner_deadline():
    desk, _ = two_runs(
        lambda it: befalls(it, wound="arm severed", status="dying", deadline="10 minutes"),
        lambda it: befalls(it, wound="torso", **DYING),
    )
    wounds = ["arm severed: for good", "torso: mends in 28 days"]
    assert ails(desk) == ["Dying: dead within 10 minutes unless tended", *wounds]
    assert ails(desk.tap("Home", "Roster", "Tend")) == wounds


def test_rounds_fired_and_sticks_thrown_in_two_runs_add_up():
    for desk in two_runs(lambda it: fires(it, 4), lambda it: fires(it, 1)):
        assert who(desk).guns[0].loaded == 10
    desk = with_party().tap("Roster", "Ada", "Edit the sheet")
    for _ in range(3):
        desk.tap("Add to Explosives", "Stick")
    set_up(desk).tap("Keep as an encounter")
    runs = [desk.tap("Home", "Start Depot").app.view.fight for _ in range(2)]
    for uid in runs:
        befalls(desk.send("open", uid), explosives=fighter(desk).explosives[1:]).tap(*END, "Accept")
    assert len(who(desk).explosives) == 1


def test_a_gun_reloaded_in_a_fight_ends_as_the_fight_left_it_and_costs_its_spares_once():
    desk = with_party().tap("Roster", "Ada", "Edit the sheet", "Winchester 1873,", "Count spare")
    desk.type("Spare rounds", "20").type("Winchester 1873 rounds", "5").tap("Done")
    passes(fires(started(desk), 12, reloading=True), "A day")
    gun = who(back_in(desk).tap(*END, "Accept")).guns[0]
    assert (gun.loaded, gun.spare) == (3, 10)


def test_a_stale_copy_that_comes_back_changes_only_what_was_edited():
    mine = befalls(befalls(started(), injuries=(Injury("head"),)), BEN, wound="leg", **DYING)
    theirs = takes(Desk(), link(mine.tap(*END, "Accept")))
    passes(mine.tap("Tend: Ben"), "Two weeks")
    before = {uid: who(mine, uid) for uid in (ADA, BEN)}
    theirs.tap("Ada", "Edit the sheet", "Armor: more", "Done")
    mine.send("import", "", link(theirs))
    assert mine.soup.select_one("li .hint").get_text() == "Armor: 0 → 1"
    mine.tap("Add it")
    assert (who(mine), who(mine, BEN)) == (replace(before[ADA], armor=1), before[BEN])
    assert (
        ails(mine, BEN) == ails(takes(theirs, link(mine)), BEN) == ["leg wound: mends in 14 days"]
    )


def test_an_accept_undone_a_day_later_and_made_again_keeps_the_wound_its_date():
    desk = passes(befalls(started(), injuries=(Injury(),)).tap(*END, "Accept"), "A day")
    assert ails(back_in(desk).tap("Undo")) == []
    assert ails(desk.tap("Accept")) == ["Injury: mends in 13 days"]


def test_an_undone_accept_is_undone_on_the_other_device_too():
    mine = befalls(started(), status="dead").tap(*END, "Accept")
    theirs = takes(Desk(), stale := link(mine))
    assert who(takes(back_in(mine).tap("Undo"), stale)).status == "standing"
    assert who(takes(theirs, link(mine))).status == "standing"


def test_tended_in_the_roster_and_in_the_aftermath_is_one_wound():
    desk = befalls(started(), wound="leg", **DYING).tap(*END, "Accept", "Home", "Roster", "Tend")
    back_in(passes(desk, "A week")).tap("Tend", "Accept again")
    assert ails(desk) == ["leg wound: mends in 21 days"]
    assert ails(desk.tap("Undo")) == ["leg wound: mends in 21 days"]


def test_banked_dice_rolled_in_the_roster_and_in_the_aftermath_are_one_wound():
    desk = befalls(started(rules=pigs.GAME), banked=(Banked((8,)),)).tap(*END, "Accept")
    desk.tap("Home", "Roster", "Roll the banked damage", "Roll 1d8")
    back_in(desk).tap("Roll the banked damage", "Accept again")
    assert (who(desk).wounds, who(desk).banked) == (("injured",), ())
    assert ails(desk.tap("Undo", "Undo", "Undo")) == []


def test_a_new_wound_in_pigs_needs_a_doctor_again():
    treated = {"wounds": ("injured",), "recovery": "Mends in a few days"}
    desk = started(rules=pigs.GAME)
    other = desk.app.view.fight
    befalls(started(desk, pigs.GAME), **treated).tap(*END, "Accept")
    befalls(desk.send("open", other), wounds=("injured",)).tap(*END, "Accept")
    assert (len(who(desk).wounds), ails(desk)) == (2, ["Injured ×2: needs a doctor"])


@pytest.mark.parametrize(("in_bed", "outlook"), [("A day", "12 days"), ("Two weeks", "3 days")])
def test_a_new_wound_in_pigs_never_shortens_a_recovery(in_bed, outlook):
    """So hardy that the doctor's roll is the quick one."""
    laid_up = {"wounds": ("chest",), "recovery": "Two weeks or more in bed", "body": 20}
    desk = befalls(started(rules=pigs.GAME), **laid_up).tap(*END, "Accept")
    befalls(started(passes(desk, "A day"), pigs.GAME), banked=(Banked((8,)),))
    desk.tap(*END, "Roll the banked damage", "Accept")
    assert ails(passes(desk, in_bed)) == ["Chest, injured: needs a doctor"]
    desk.tap("See a doctor", "Roll ")
    assert ails(desk) == [f"Chest, injured: mends in {outlook}"]


def seated(rules=violence.GAME, name="Ada"):
    air = Air()
    referee = started(with_party(rules, air=air), rules).tap("Menu", "Players' devices")
    seat = paired(air, referee, name, LimitedStore(campaign.stored(campaign.party(rules))))

    def take_home():
        air.settle(referee, seat)
        return seat.tap(f"Take {name}")

    return referee.tap("Close"), take_home


@pytest.mark.parametrize("taps", [(), ("Accept",)])
def test_the_dead_go_home_dead(taps):
    referee, take_home = seated()
    befalls(referee, status="dead").tap(*END, *taps)
    assert "Ada Quill is in your roster. Dead." in take_home().text
    assert who(take_home()).status == "dead"


def test_taking_someone_home_brings_the_fights_that_were_skipped_and_none_of_their_names():
    referee, take_home = seated()
    passes(befalls(referee, injuries=(Injury("head"),)).tap(*END, "Accept"), "Three days")
    started(referee)
    befalls(referee, injuries=(*fighter(referee).injuries, Injury("leg"))).tap(*END)
    seat = take_home()
    assert ails(seat) == ["head: mends in 11 days", "leg: mends in 14 days"]
    assert "Depot" not in str(seat.store.texts)


def test_taken_home_before_and_after_the_damage_roll_is_only_injured():
    referee, take_home = seated(pigs.GAME, "Luz")
    befalls(referee, banked=(Banked((8,)),)).tap(*END)
    assert ails(take_home()) == ["Banked 1d8, yet to be rolled"]
    referee.tap("Roll the banked damage")
    assert ails(take_home()) == ["Injured: needs a doctor"]


def test_the_referees_accept_outranks_what_was_taken_home_before_it():
    referee, take_home = seated(pigs.GAME, "Luz")
    befalls(referee, banked=(Banked((8,)),)).tap(*END)
    seat = take_home()
    referee.tap("Roll the banked damage", "Accept")
    assert ails(takes(seat, link(referee))) == ["Injured: needs a doctor"]


def test_a_gun_renamed_during_a_pause_has_still_been_fired():
    desk = fires(started(), 1).tap("Home", "Roster", "Ada", "Edit the sheet", "Winchester 1873,")
    back_in(desk.send("entry", "guns.0.name", "Betsy")).tap(*END, "Accept")
    assert [(it.name, it.loaded) for it in who(desk).guns] == [("Betsy", 14)]


def test_someone_deleted_during_a_pause_returns_only_if_asked_and_to_their_party():
    desk = back_in(started().tap("Home", "Roster", "Ada", "Delete")).tap(*END, "Accept")
    assert desk.app.shelves.entry(ADA) is None
    entries = desk.tap("Bring Ada Quill back", "Accept again").app.shelves.entries()
    assert entries[ADA].party == entries[BEN].party


@pytest.mark.parametrize("opened", [False, True])
def test_a_kept_encounter_leaves_out_the_dead_and_the_deleted_and_says_so(opened):
    desk = set_up(with_party()).tap("Keep as an encounter", "Start the fight")
    befalls(desk, status="dead").tap(*END, "Accept", "Home", "Roster", "Ben", "Delete", "Home")
    if opened:
        desk.send("open", next(uid for uid, it in desk.app.shelves.heads().items() if it.prepared))
    else:
        desk.tap("Start Depot")
    assert "Ada Quill is dead, and is left out. Ben Tallow has been deleted" in desk.text
    if opened:
        desk.tap("Start the fight")
    assert not {ADA, BEN} & {c.origin for c in desk.fight.combatants.values()}
    assert history(desk.tap(*END, "Accept")).count("Died") == 1
    assert desk.app.shelves.entry(BEN) is None


def test_a_wound_given_in_an_encounter_is_given_once_however_often_it_is_run():
    desk = befalls(set_up(with_party()), injuries=(Injury("limp"),)).tap("Keep as an encounter")
    for _ in range(2):
        desk.tap("Home", "Start Depot", *END, "Accept")
    assert ails(desk) == ["limp: mends in 14 days"]


def test_a_copy_of_a_fight_is_the_same_fight():
    desk = fires(started(), 2).tap(*END)
    shared = desk.tap("Menu", "Fight settings", "Share this fight").shared_text()
    desk.tap("Close", "Accept").send("import", "", shared).tap("Keep mine", "Add it")
    assert who(desk.tap("Depot (copy)", "Accept")).guns[0].loaded == 13


def test_healing_leaves_a_lost_arm_lost_and_is_in_the_history():
    desk = befalls(started(), wound="arm severed", injuries=(Injury("head"),), **DYING)
    desk.tap(*END, "Accept", "Home", "Roster", "The party", "Heal everyone")
    assert "What lasts stays. Ada Quill: arm severed: for good." in desk.text
    assert ails(desk) == ["arm severed: for good"]
    assert "Healed minute 29000000 Status: Down, dying → Standing; loses head" in " ".join(
        history(desk).split()
    )


def test_a_condition_with_no_duration_stays_until_it_is_removed(rules):
    desk = started(rules=rules).send("ask", "who", "1").tap("Add to Conditions", "Other")
    desk.send("who", "tags.0.name", "Cursed").tap("Add to Conditions", "Stunned")
    uid = desk.send("who", "tags.1.rounds", "3").fight[1].origin
    assert "is Cursed" in desk.tap("Close", *END).text
    passes(desk.tap("Accept"), "A month").tap("The party", "Heal everyone")
    assert ails(desk, uid) == ["Cursed"]
    assert [tag.name for tag in fighter(started(desk, rules), uid).tags] == ["Cursed"]
    assert ails(desk.send("ask", "entry", uid).tap("Remove Cursed"), uid) == []


@pytest.mark.parametrize(
    ("rules", "harm", "expected"),
    [
        (violence.GAME, {"injuries": (Injury(),)}, ["Injury: mends in 12 days"]),
        (
            pigs.GAME,
            {"wounds": ("cut",), "recovery": "Mends in a few days"},
            ["Cut: mends in 1 day"],
        ),
        (revolver.GAME, {"grit_lost": 2}, []),
    ],
)
def test_forty_eight_hours_are_two_days(rules, harm, expected):
    desk = befalls(started(rules=rules), **harm).tap(*END, "Accept")
    for _ in range(48):
        desk.send("ask", "days", f"party:{campaign.party_of(rules).id}", paint=False)
        desk.send("field", "span", "60", paint=False).send("pass-time", paint=False)
    assert ails(desk) == expected
    assert "Day 3" in desk.send("go", "roster").text


def test_care_in_the_aftermath_is_in_the_history():
    desk = befalls(started(), **DYING).tap(*END, "Tend", "Accept")
    assert "Ada Quill is tended, and out of danger." in history(desk)
    desk = befalls(started(rules=pigs.GAME), wounds=("injured",)).tap(
        *END, "See a doctor", "Accept"
    )
    assert who(desk).recovery.lower() in history(desk, "Luz")


def test_the_referees_edits_are_told_as_one():
    desk = with_party().tap(
        "Roster", "Ada", "Edit the sheet", "Add to Injuries", "left arm", "Done"
    )
    assert (
        " ".join(history(desk).split()) == "By the referee's word minute 29000000 Gains left arm."
    )


def test_a_long_campaign_still_fits_a_chat_message_and_brings_a_stale_copy_up_to_date():
    mine = befalls(started(), BEN, wound="arm severed", **DYING).tap(*END, "Accept")
    stale = takes(Desk(), link(mine))
    mine.tap("Tend")
    for n in range(12):
        mine.host.clock += 10_007
        started(mine)
        hurt = (*fighter(mine).injuries, Injury(description=f"wound {n}"))
        passes(fires(befalls(mine, injuries=hurt), 3).tap(*END, "Accept"), "A week")
    short = link(mine)
    assert len(short) <= 2000
    for theirs in (takes(Desk(), short), takes(stale, short)):
        assert (who(theirs), who(theirs, BEN)) == (who(mine), who(mine, BEN))
        assert "Day 85" in theirs.text
    before = mine.data()
    assert takes(mine, link(stale)).data() == before


def test_past_the_limit_the_oldest_chapters_give_way_and_nothing_that_ails_them_does():
    entry = campaign.party(violence.GAME)[ADA]
    entry = set_right(entry, replace(entry.who, injuries=(Injury("eye", days=0),)), "first", 1)
    filler = (
        Chapter(f"c{n}", "fight", made=1000 + 2 * n, text="Won.") for n in range(MOST_CHAPTERS)
    )
    entry = replace(entry, chapters=(*entry.chapters, *filler))
    entry = set_right(entry, replace(entry.who, armor=2), "last", 2000)
    assert len(entry.chapters) < MOST_CHAPTERS
    assert (ailments(entry.who), entry.who.armor) == (["eye: for good"], 2)


def summed_up(desk):
    entries = {uid: abridged(it, 0) for uid, it in desk.app.shelves.entries().items()}
    assert any(it.stands_for for it in entries[ADA].chapters)
    return to_link("", SHARED, Parcel(entries))


def test_a_summary_keeps_the_wounds_that_its_sender_never_knew_of():
    mine, theirs = with_party(), with_party()
    befalls(started(theirs), injuries=(Injury("theirs"),)).tap(*END, "Accept")
    passes(fires(started(mine), 1).tap(*END, "Accept"), "Three days")
    befalls(started(mine), injuries=(Injury("mine"),)).tap(*END, "Accept")
    both = ["mine: mends in 14 days", "theirs: mends in 11 days"]
    assert sorted(ails(takes(theirs, summed_up(mine)))) == both
    assert sorted(ails(takes(mine, summed_up(theirs)))) == both
    assert sorted(ails(passes(takes(mine, link(theirs)), "A week"))) == [
        "mine: mends in 7 days",
        "theirs: mends in 4 days",
    ]


def test_a_death_that_went_home_and_was_undone_neither_stays_nor_comes_back():
    referee, take_home = seated()
    befalls(referee, status="dead").tap(*END)
    hearsay = link(seat := take_home())
    assert who(takes(referee.tap("Undo", "Undo"), hearsay)).status == "standing"
    assert who(takes(seat, link(back_in(referee).tap(*END, "Accept")))).status == "standing"


def test_fighting_on_after_an_accept_charges_only_what_is_new():
    desk = passes(fires(started(), 5).tap(*END, "Accept"), "A day")
    fires(back_in(desk).tap("Fight on"), 1).tap(*END, "Accept")
    assert who(desk).guns[0].loaded == 14
    desk = passes(befalls(started(rules=revolver.GAME), grit_lost=2).tap(*END, "Accept"), "A day")
    assert who(befalls(back_in(desk), grit_lost=3).tap("Accept")).grit_lost == 1
    assert who(befalls(desk, grit_lost=1).tap("Accept")).grit_lost == 0


def test_it_is_said_when_someone_stays_dead_in_spite_of_this_fight():
    desk = befalls(started(), **DYING).tap(*END, "Accept", "Home", "Roster", "Too late")
    assert "Ada Quill is dead in the roster and stays so" in back_in(desk).tap("Tend").text
    assert "Still dead in the roster, by other events: Ada" in desk.tap("Undo", "Undo").text


def test_bringing_someone_back_into_the_roster_is_undone():
    desk = back_in(started().tap(*END, "Accept", "Home", "Roster", "Ada", "Delete"))
    assert desk.tap("Bring Ada", "Accept again", "Undo").app.shelves.entry(ADA) is None
    assert desk.tap("Redo").app.shelves.entry(ADA)


def test_a_party_with_many_added_rows_fits_a_chat_message():
    desk = with_party()
    for uid in desk.app.shelves.entries():
        desk.send("ask", "entry", uid)
        for name, value in [
            ("guns", "Webley"),
            ("guns", "Sharps"),
            ("blades", "Axe"),
            ("blades", "Club"),
            ("skills", "skill"),
        ]:
            desk.host.clock += 7
            desk.send("entry", f"{name}.add", value, paint=False)
    short, before = link(desk), desk.data()
    assert len(short) <= 2000
    assert who(takes(Desk(), short)) == who(desk)
    assert takes(desk, short).data() == before


def test_a_device_that_gets_a_summary_after_every_fight_keeps_only_the_latest():
    mine, theirs = passes(with_party(), "A day"), with_party()
    for n in range(6):
        started(mine)
        befalls(mine, injuries=(*fighter(mine).injuries, Injury(f"{n}"))).tap(*END, "Accept")
        assert who(takes(theirs, summed_up(passes(mine, "Three days")))) == who(mine)
    assert len([it for it in theirs.app.shelves.entry(ADA).chapters if it.stands_for]) == 1
