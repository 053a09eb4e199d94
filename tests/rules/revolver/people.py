from standoff.rulebooks.revolver.rules.state import Combat, Figure, Weapon
from tests.scripted import running

PISTOL, KNIFE, AXE = Weapon("Pistol"), Weapon("Knife", 6, 5, True), Weapon("Axe", 8, 5, True)


def pc(weapon=PISTOL, name="June", **fields):
    return Figure(name=name, weapons=(weapon,), **{"role": "pc", "side": "Posse", **fields})


def enemy(weapon=PISTOL, name="Rustler", **fields):
    return pc(weapon, name, **{"role": "goon", "side": "Gang", **fields})


def fight_of(*people, **fields):
    return running(Combat, *people, **fields)
