import os
import shutil
import subprocess
import sys
from pathlib import Path

import standoff

PLAY = """
import standoff
from tests.desk import Desk
match = standoff.sample("duel", seed=1)
while not match.over:
    match.play(match.suggest())
desk = Desk().tap("Sample fight: Duel", "Rival")
assert "miss 67% dead 33%" in desk.text
desk = desk.tap("Menu", "How does this go?")
assert "Us win" in desk.text
link = desk.tap("Close", "Fire", "Menu", "Share this fight").shared_text()
other = Desk().send("import", "", link).tap("Add it", "Fight").reloaded()
assert other.fight == desk.fight
assert "D1 Shooting" in other.tap("Menu", "End the fight", "Accept", "Home", "Rules").text
print(other.tap("Home", "Roster").type("Search", "hero").soup.select_one(".item b").get_text())
assert "1 fight" in other.tap("Hero").text
assert "Hero" in other.tap("Print").text
"""


def test_a_fourth_rule_set_takes_one_folder_and_one_line(tmp_path):
    rules = shutil.copytree(Path(standoff.__file__).parent, tmp_path / "standoff") / "rules"
    (rules / "duel").mkdir()
    shutil.copy(Path(__file__).with_name("duel.py"), rules / "duel/__init__.py")
    registry = rules / "registry.py"
    registry.write_text(registry.read_text().replace("FOLDERS = [\n", 'FOLDERS = [\n    "duel",\n'))
    paths = os.pathsep.join([str(tmp_path), str(Path(__file__).parents[2])])
    done = subprocess.run(
        [sys.executable, "-c", PLAY],
        env={**os.environ, "PYTHONPATH": paths},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.stderr, done.stdout) == ("", "Hero\n")
