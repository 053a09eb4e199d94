"""`--with`: what is refused, what is carried with its cause, and what a wheel brings along."""

import shutil
import zipfile

import pytest

from standoff.site.build.assemble import build_site
from standoff.site.cli import SPARE
from standoff.site.errors import SiteError
from standoff.site.hashing import files_in, fingerprint
from standoff.site.outside_games import add_games
from tests.wheels import NOON, wheel


@pytest.fixture(scope="module")
def built():
    return build_site()


@pytest.fixture
def add(built, tmp_path):
    site = shutil.copytree(built, tmp_path / "site")

    def added(*wheels):
        return {it.distribution: it for it in add_games(site, wheels, built.with_name(SPARE))}

    added.site = site
    return added


@pytest.mark.parametrize(
    ("how", "why"),
    [
        ({"tag": "cp311-cp311-linux_x86_64"}, "native code"),
        ({"files": {"fast.so": ""}}, "native code"),
        ({"needs": ["numpy"]}, "it needs numpy; add its wheel too"),
        ({"needs": ["icepool>=9"]}, "it needs icepool>=9; the site has 2"),
        ({"source": "import pytest\n" + NOON}, "it imports pytest"),
        ({"key": ""}, "no entry point in the group standoff.games"),
        ({"files": {"standoff/api.py": ""}}, "would replace part of Standoff"),
    ],
)
def test_what_could_not_run_is_refused(add, built, tmp_path, how, why):
    with pytest.raises(SiteError, match=f"noon-1.0.*{why}"):
        add(wheel(tmp_path, **how))
    assert fingerprint(add.site) == fingerprint(built)


def test_what_is_no_wheel_is_refused(add, tmp_path):
    cut = wheel(tmp_path)
    cut.write_bytes(cut.read_bytes()[:-30])
    for path, why in ((cut, "not a whole wheel"), (tmp_path / "none.whl", "cannot be read")):
        with pytest.raises(SiteError, match=why):
            add(path)


def test_a_broken_game_is_listed_with_its_cause_and_none_of_its_code(add, tmp_path):
    games = add(
        wheel(tmp_path, "dawn", "raise KeyError('</script>')", key="dawn"),
        wheel(tmp_path, "dusk", "import os; os._exit(1)", key="dusk"),
        wheel(tmp_path, "rival", NOON.replace('"noon"', '"gearing"'), key="gearing"),
        wheel(tmp_path, needs=["standoff>=9"]),
    )
    assert "KeyError" in games["dawn"].trouble
    assert games["dusk"].trouble == "Importing it stops Python."
    assert games["rival"].trouble == "Its key is taken by standoff-gearing."
    assert "needs Standoff >=9" in games["noon"].trouble
    assert "'</script>" not in (add.site / "index.html").read_text()
    assert [it.rpartition("/")[2][:16] for it in files_in(add.site) if it.endswith(".whl")] == [
        "standoff_gearing"
    ]


def test_a_wheel_brings_its_libraries_and_the_standard_modules_that_it_imports(add, tmp_path):
    library = wheel(tmp_path, "helper", "import graphlib", key="")
    needs = ["helper>=1", "pytest; extra == 'test'", "colorama; os_name == 'nt'"]
    game = add(wheel(tmp_path, source="import helper\n" + NOON, needs=needs), library)["noon"]
    assert (game.title, len(game.wheels)) == ("High Noon", 2)
    with zipfile.ZipFile(add.site / game.library) as more:
        assert {"graphlib.pyc", "micropip/__init__.pyc"} <= {*more.namelist()}
    assert all(it in (add.site / "sw.js").read_text() for it in (*game.wheels, game.library))


def test_adding_nothing_changes_nothing(add, built):
    add()
    assert fingerprint(add.site) == fingerprint(built)
