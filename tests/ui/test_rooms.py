import subprocess
import sys
from importlib import import_module
from pathlib import Path

import standoff.ui
from standoff.ui.app import COMMANDS, DIALOGS, SCREENS
from standoff.ui.rooms import ON_DEMAND

FIGHT = """
import sys
from tests.desk import Desk
for name in ("sharing.pairing", "storage.seats"):  # the desk's own make-believe links need them
    del sys.modules[f"standoff.library.{name}"]
Desk().tap("Sample fight: Pigs", "Menu").reloaded()
print(*sys.modules)
"""


def loaded_by_a_fight():
    root = Path(standoff.ui.__file__).parents[2]
    env = {"PYTHONPATH": f"{root}:{root.parent}"}
    return subprocess.check_output([sys.executable, "-c", FIGHT], env=env, text=True).split()


def test_every_name_is_loaded_at_the_start_or_can_be_found_later():
    folder, at_the_start = Path(standoff.ui.__file__).parent, loaded_by_a_fight()
    for path in folder.glob("*/*.py"):
        import_module(f"standoff.ui.{path.parent.name}.{path.stem}")
    later = {}
    for registry in (COMMANDS, DIALOGS, SCREENS):
        for name, thing in registry.items():
            module = getattr(thing, "func", thing).__module__
            if module not in at_the_start:
                later.setdefault(module.removeprefix("standoff.ui."), set()).add(name)
    assert later == {module: set(names.split()) for module, names in ON_DEMAND.items()}


def test_a_referee_with_no_seats_loads_none_of_their_code():
    theirs = ("seat", "seats", "pairing", "protocol")
    assert [it for it in loaded_by_a_fight() if set(it.split(".")) & set(theirs)] == []
