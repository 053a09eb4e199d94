"""A campaign that format 2 stored part way through goes on as if it had always had facts."""

import json
from pathlib import Path

import pytest

from standoff.library.sharing.files import from_file, from_paste
from standoff.ui.shared.people import ailments
from tests.desk import Desk, LimitedStore
from tests.library.test_frozen import holds, read, spelled_out

FOLDER = Path(__file__).parents[1] / "frozen/v2-campaign"
MEANING = json.loads(read(FOLDER, "meaning.json"))
END = ("Menu", "End the fight")


def upgraded():
    return Desk(LimitedStore(json.loads(read(FOLDER, "storage.json"))["storage"]))


def ails(desk, uid):
    return ailments(desk.app.shelves.entry(uid).who)


def everyone(desk):
    return {uid: it.who for uid, it in desk.app.shelves.entries().items()}


@pytest.mark.parametrize("name", ["storage.json", "backup.json", "link.txt"])
def test_it_means_what_it_meant_with_the_same_ids_on_any_device(name):
    parcel = (from_file if name.endswith("json") else from_paste)(read(FOLDER, name))
    assert holds(spelled_out(parcel.entries), MEANING["entries"])
    assert parcel.entries == upgraded().app.shelves.entries()


def test_one_name_in_three_games_is_three_parties_whose_wounds_go_on_mending():
    desk = upgraded().tap("Roster")
    assert len(desk.soup.select("section.block")) == 3
    desk.send("ask", "days", f"party:{desk.app.shelves.entry('violence-1').party.id}")
    desk.tap("A week", "Let a week")
    assert ails(desk, "violence-1") == [
        "head, inhibits shooting: mends in 4 days",
        "arm severed: for good",
    ]
    assert ails(desk, "pigs-1") == ["Injured: mends in 11 days"]


def test_an_older_link_doubles_no_wound_and_makes_nobody_dying_again():
    desk = upgraded()
    before = everyone(desk)
    desk.send("import", "", read(FOLDER, "early-link.txt")).tap("Update mine", "Add it")
    assert everyone(desk) == before


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (
            "violence",
            [
                "head, inhibits shooting: mends in 11 days",
                "arm severed: for good",
                "left leg: mends in 14 days",
            ],
        ),
        ("pigs", ["Banked 1d10, yet to be rolled", "Injured: mends in 11 days"]),
        (
            "revolver",
            [
                "Grit 4 of 6: back after a rest",
                "Brawn 8 of 10: back when the referee says",
                "Broken (left arm): mends in 27 days",
                "Crushed (torso): for good",
                "Concussed (head): mends in 9 days",
            ],
        ),
    ],
)
def test_a_paused_fight_adds_only_its_own_wounds_and_can_be_undone(game, expected):
    desk = upgraded().send("open", MEANING["fights"][f"{game} paused"])
    before = everyone(desk)
    assert ails(desk.tap(*END, "Accept", "Accept again"), f"{game}-1") == expected
    assert everyone(desk.tap("Undo")) == before


@pytest.mark.parametrize("game", ["violence", "pigs", "revolver"])
def test_an_accept_of_format_2_is_undone_redone_and_made_again(game):
    desk, uid = upgraded().send("open", MEANING["fights"][f"{game} accepted"]), f"{game}-4"
    before = everyone(desk)

    def fights():
        return len([it for it in desk.app.shelves.entry(uid).life.history if it.fight])

    assert (ails(desk.tap("Undo"), uid), fights()) == ([], 0)
    assert (everyone(desk.tap("Redo")), fights()) == (before, 1)
    assert (everyone(desk.tap("Accept again")), fights()) == (before, 1)
    desk.tap("Undo", "Undo", "Accept into")
    assert fights() == 1
    assert len([it for it in ails(desk, uid) if not it.startswith("Grit")]) == 1
