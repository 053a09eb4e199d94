"""A game of one rule, from a distribution of its own, gets all that the others have."""

import shutil
import sys

import pytest

import standoff
from standoff.catalog import GAMES
from standoff.library.format import to_text
from tests.desk import Desk
from tests.wheels import NOON, wheel


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a wheel where Python finds it, or with none takes them all away."""
    packages = tmp_path / "packages"
    packages.mkdir()
    monkeypatch.syspath_prepend(packages)
    own = {key: GAMES[key] for key in GAMES.titles()}

    def installed(*wheels):
        shutil.rmtree(packages)
        packages.mkdir()
        for it in wheels:
            shutil.unpack_archive(it, packages, "zip")
        monkeypatch.syspath_prepend(packages)  # which also drops the importers' caches
        sys.modules.pop("noon", None)
        monkeypatch.setattr(GAMES, "_found", None)
        monkeypatch.setattr(GAMES, "_loaded", dict(own))

    yield installed
    sys.modules.pop("noon", None)


@pytest.fixture
def noon(install, tmp_path):
    install(it := wheel(tmp_path))
    return it


def fought(desk):
    desk.tap("Sample fight: High Noon", "Bandit 1").send("act").tap(
        "Menu", "End the fight", "Accept"
    )
    return desk.tap("Home")


def test_it_is_listed_and_played_from_python(noon):
    assert standoff.games()[-1] == "noon"
    match = standoff.new("noon", seed=1)
    match.add("Kit", pc=True, aim=2)
    match.add("Bandit")
    match.play(match.suggest())
    assert str(match.odds(match.suggest())["Bandit"]["+1 wounds"]) == "5/6"
    while not match.over:
        match.play(match.suggest())
    assert standoff.load(match.link()).people == match.people
    assert sum(standoff.sample("noon").forecast(20).wins.values()) == 20


def test_it_has_panels_odds_forecasts_links_and_the_roster(noon):
    desk = Desk().tap("Sample fight: High Noon", "Bandit 2")
    assert "no change 50% +1 wounds 50%" in desk.text
    assert "Posse win" in desk.tap("Menu", "How does this go?").text
    desk.tap("Close", "Edit Ada").type("Wounds", "1").type("Aim", "3").tap("Close")
    link = (
        desk.tap("Bandit 2")
        .send("act")
        .tap("Menu", "Fight settings", "Share this fight")
        .shared_text()
    )
    other = Desk().send("import", "", link).tap("Add it", "Sample fight ").reloaded()
    assert other.fight == desk.fight
    assert other.fight[4].wounds == 1
    assert "N1 Shooting" in other.tap("Menu", "End the fight", "Accept", "Home", "Rules").text
    assert "Wounds 1" in other.tap("Home", "Roster", "Ada").text
    assert not other.tap("Heal").soup.select(".ailment")
    assert "3 Aim" in other.tap("Print").text


def test_a_player_takes_their_turn_and_sees_no_enemys_sheet(noon):
    desk = Desk().tap("Sample fight: High Noon", "Edit Bandit 1").type("Aim", "7").tap("Close")
    assert "Aim 7" in desk.text
    desk.send("players", "show")
    assert "Aim 7" not in desk.text
    desk.tap("Bandit 1").press(desk.soup.find(id="act"))
    assert desk.fight.turns.acted == (1,)


def test_without_it_its_link_is_refused_and_its_records_wait(noon, install):
    desk = fought(Desk())
    link, data = desk.tap("Share Sample fight").shared_text(), desk.data()
    desk.tap("Close")
    install()
    without = Desk(desk.store)
    assert "3 fights or characters need the game “noon”" in without.text
    assert "This needs the game “noon”" in Desk().send("import", "", link).text
    without.tap("Sample fight: Revolver", "Home", "Back up", "Download a backup")
    assert data.items() <= without.data().items()
    (backup,) = without.host.downloads.values()
    moved = Desk().send("import", "", backup).tap("Add it")
    assert data.items() <= moved.data().items()
    install(noon)
    for again in (Desk(moved.store), Desk().send("import", "", backup).tap("Add it")):
        assert sorted(it.who.name for it in again.app.shelves.entries().values()) == ["Ada", "Ben"]
        assert again.tap("Sample fight Run").fight.key == "noon"
        assert not again.app.shelves.survey()


def test_a_backup_from_a_site_with_it_is_kept_by_one_without(noon, install):
    desk = fought(Desk()).tap("Back up", "Download a backup")
    (backup,) = desk.host.downloads.values()
    install()
    without = Desk().send("import", "", backup).tap("Add it")
    install(noon)
    again = Desk(without.store).app.shelves
    (uid,) = again.heads()
    assert to_text(again.load(uid, whole_log=True).fight) == to_text(desk.fight)
    assert again.entries().keys() == desk.app.shelves.entries().keys()


def test_a_backup_can_write_only_records(install):
    install()
    backup = '{"standoff": 3, "data": {"preferences": {}, "dormant": {"standoff:seats": "{}"}}}'
    assert "standoff:seats" not in Desk().send("import", "", backup).tap("Add it").store.texts


@pytest.mark.parametrize(
    ("how", "why"),
    [
        ({"source": "1 / 0"}, "It fails to import. ZeroDivisionError"),
        ({"source": "raise SystemExit(3)"}, "It fails to import. SystemExit"),
        ({"source": "GAME = 1"}, "noon:GAME is not a Game"),
        ({"source": NOON.replace("aim: Count = 0", "aim: Count")}, "needs a default"),
        ({"key": "dusk"}, "its tag is 'noon'"),
        ({"key": "pigs"}, "Its key is taken by standoff"),
        ({"needs": ["standoff>=9"]}, "It needs Standoff >=9"),
    ],
)
def test_a_broken_game_is_named_and_the_others_run(install, tmp_path, how, why):
    install(wheel(tmp_path, **how))
    with pytest.warns(UserWarning, match=why):
        assert standoff.games() == ["violence", "pigs", "revolver"]
    desk = Desk()
    assert why in desk.text
    assert desk.tap("Sample fight: Pigs").fight.key == "pigs"
    if "key" not in how:
        with pytest.raises(standoff.Illegal, match=why):
            standoff.sample("noon")
