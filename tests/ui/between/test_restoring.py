"""A backup must always restore: all that is whole comes back, and the rest is named first."""

import json
from functools import cache

import pytest
from msgspec.structs import replace

from standoff.common.stock import STOCK
from standoff.engine.state.armory import Armory, Gun
from standoff.library.format import to_text
from standoff.library.preferences import Preferences
from standoff.library.storage.saves import FIGHT, LOG
from standoff.library.storage.shelves import ARMORY, ASIDE, PREFERENCES
from standoff.library.store import ENTRY
from standoff.rulebooks import pigs, violence
from standoff.ui import routes
from standoff.ui.home.importing import import_file
from tests import campaign
from tests.desk import Desk, LimitedStore, sample


def armory_with(*guns):
    return {ARMORY: to_text(replace(STOCK, guns=(*STOCK.guns, *guns)))}


@cache
def stored():
    texts = campaign.roster(3) | campaign.finished_fights(3) | armory_with(Gun("Pepperbox"))
    return texts | {PREFERENCES: to_text(Preferences("dark", backed_up=29_000_000))}


def backup_of(desk):
    return desk.send("backup", "copy").host.clipboard


def record_of(key):
    return FIGHT + key.removeprefix(LOG).partition(":")[0] if key.startswith(LOG) else key


DAMAGE = {
    "cut": lambda text: text[:-20],
    "emptied": lambda text: "",
    "changed": lambda text: text[:30] + "\x00{" + text[32:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_with_any_one_key_damaged_a_backup_restores_everything_else(damage):
    for key, text in stored().items():
        desk = Desk(LimitedStore(stored() | {key: DAMAGE[damage](text)}))
        other = Desk().send("import", "", backup_of(desk))
        assert "will not open" in desk.app.notices.current.text
        assert "1 item cannot be read, and will be left out" in other.text
        whole = {it: text for it, text in stored().items() if record_of(it) != record_of(key)}
        assert whole.items() <= other.tap("Add it").data().items()


def test_a_damaged_record_inside_a_backup_costs_only_itself_and_is_named():
    plain = json.loads(backup_of(Desk(LimitedStore(stored()))))
    plain["data"]["fights"]["old1"]["chunks"][0] = "AAAA"
    desk = Desk().send("import", "", json.dumps(plain))
    assert "A fight, “Old fight 1”. It is damaged" in desk.text
    assert sorted(desk.tap("Add it").app.shelves.heads()) == ["old0", "old2"]


def test_an_older_good_backup_repairs_any_damaged_key_and_its_text_is_kept():
    good = backup_of(Desk(LimitedStore(stored())))
    for key, text in stored().items():
        desk = Desk(LimitedStore(stored() | {key: text[:-20]}))
        data = desk.send("import", "", good).tap("Add it").data()
        assert stored().items() <= data.items()
        (aside,) = (json.loads(text) for it, text in data.items() if it.startswith(ASIDE))
        assert aside["storage"][key] == text[:-20]


def test_a_backup_that_does_not_fit_offers_the_roster_and_the_newest_fights():
    full = sample(pigs.GAME, store=LimitedStore(stored()))
    text, desk = backup_of(full), Desk()
    desk.store.room = full.store.size() // 2 + 10_000
    assert "Not all of it fits here" in desk.send("import", "", text).text
    chosen = len(desk.soup.select(".toggle[aria-pressed=true]:has(small)"))
    heads = desk.tap("Add it").app.shelves.heads()
    assert len(desk.app.shelves.entries()) == 3
    assert full.app.view.fight in heads
    assert len(heads) == chosen < 4


def test_unreadable_preferences_block_no_house_rule():
    desk = Desk(LimitedStore({PREFERENCES: "{"})).tap(
        "New fight: A Life", "House rules", "Roll off", "Close"
    )
    assert desk.tap("Home", "New fight: A Life").fight.house.roll_off


def test_a_damaged_entry_is_listed_on_the_first_screen():
    key = ENTRY + "entry0"
    assert "A roster entry, “Ada Quill 0”" in Desk(LimitedStore({key: stored()[key][:-9]})).text


@pytest.mark.parametrize("other_plays", [False, True])
def test_unsaved_steps_outlast_another_windows_turn_at_writing(other_plays):
    desk = sample(violence.GAME).tap("Edit Ada")
    desk.store.room = desk.store.size()
    desk.type("Notes", "x" * 4000).tap("Close")
    second = desk.reloaded()
    if other_plays:
        desk.store.room *= 10
        second.tap("Edit Ben", "Armor: more")
    assert "steps that are not saved" in desk.send("dismiss").text
    assert desk.tap("Take over here").fight[1].notes == "x" * 4000
    assert ("Not saved" in desk.text) != other_plays
    armors = sorted(it.fight[2].armor for it in desk.app.shelves.heads().values())
    assert armors == ([1, 2] if other_plays else [1])


def custom_guns(desk):
    return [gun.name for gun in desk.app.shelves.armory.guns if gun not in STOCK.guns]


def test_restoring_joins_the_two_armories():
    theirs = backup_of(Desk(LimitedStore(armory_with(Gun("Pepperbox")))))
    played = sample(violence.GAME).send("import", "", theirs).tap("Add it")
    assert (custom_guns(played), played.app.notices.current.text) == (["Pepperbox"], "Added.")
    mine = Desk(LimitedStore(armory_with(Gun("LeMat")))).send("import", "", theirs).tap("Add it")
    assert custom_guns(mine) == ["LeMat", "Pepperbox"]
    assert "here already" in mine.send("import", "", theirs).tap("Add it").text


def test_two_guns_with_one_name_are_both_offered(rules):
    armory = Armory((Gun("Colt"), Gun("Colt", capacity=5)))
    desk = sample(rules, store=LimitedStore({ARMORY: to_text(armory)})).send("ask", "who", "1")
    desk.tap("Place and whole sheet")
    desk.tap("Add to Weapons" if "Weapons" in desk.text else "Add to Guns")
    assert [it["data-value"] for it in desk.soup.select(".rows-field .chip")] == [
        "Colt",
        "Colt (2)",
    ]


@pytest.mark.parametrize(
    ("content", "why"), [(b"", "It is empty"), (b"\x89PNG\r\n\x1a\n\xff", "does not hold text")]
)
def test_a_file_that_is_no_backup_says_what_it_is(content, why):
    import_file((desk := Desk()).app, len(content), content)
    assert why in desk.app.notices.current.text


def links():
    desk = Desk(LimitedStore(campaign.roster(2)))
    return [desk.send("ask", "share", f"entry:entry{n}").shared_text() for n in range(2)]


def test_every_link_in_a_paste_is_taken_or_named():
    one, other = links()
    desk = Desk().send("import", "", f"Ada: {one}\nand Ben: {other}\n{one[:-30]}")
    assert "2 roster entries" in desk.text
    assert "Link 3. It is" in desk.text


def test_a_link_opened_on_a_players_snapshot_waits_until_it_is_left():
    view = sample(violence.GAME).send("ask", "share", "players:").shared_text()
    desk, link = Desk(route=view[view.index("#") :]), links()[0]
    routes.go_back(desk.app, link[link.index("#") :])
    desk.paint()
    assert "A link is waiting" in desk.text
    assert "1 roster entry" in desk.leave_the_players().text


def test_a_file_name_keeps_its_combining_marks():
    desk = Desk().tap("New fight: Revolver").type("Name of the fight", "हिन्दी / 2")
    desk.tap("Menu", "Fight settings", "Share this fight", "Save as a file")
    assert list(desk.host.downloads) == ["हिन्दी-2.json"]
