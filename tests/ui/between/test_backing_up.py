import pytest

from tests import campaign
from tests.desk import Desk, LimitedStore

NEVER, MADE = "No backup has been made yet", "Last backup: minute 29000000"


def at_the_backups():
    return Desk(LimitedStore(campaign.roster(3))).tap("Back up")


@pytest.mark.parametrize("button", ["Download a backup", "Copy it as text"])
def test_a_backup_counts_only_once_it_has_left(button):
    desk = at_the_backups()
    desk.host.lets_out = False
    assert "not saved" in desk.tap(button).text or "would not copy" in desk.text
    assert NEVER in desk.send("ask").text
    desk.host.lets_out = True
    assert MADE in desk.tap(button).text


@pytest.mark.parametrize("entries", [0, 1])
def test_a_restored_device_knows_of_the_backup_that_it_came_from(entries):
    text = at_the_backups().tap("Copy it as text").host.clipboard
    other = Desk(LimitedStore(campaign.roster(entries))).send("import", "", text).tap("Add it")
    assert MADE in other.send("go", "data").text
