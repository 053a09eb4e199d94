from standoff.common.stock import GUNS
from standoff.rulebooks.violence.rules.state import Gunfight, Gunhand, firearm
from tests.scripted import running

COLT = "Colt Single Action Army"


def gun(name=COLT, trained=False):
    return firearm(GUNS[name], trained)


def pc(weapon=COLT, trained=False, name="Ada", **fields):
    fields.setdefault("guns", (gun(weapon, trained),) if weapon else ())
    return Gunhand(name=name, **{"role": "pc", "side": "Posse", **fields})


def goon(weapon=COLT, trained=False, name="Bandit", **fields):
    return pc(weapon, trained, name, **{"role": "goon", "side": "Gang", **fields})


def fight_of(*people, **fields):
    return running(Gunfight, *people, **fields)


def match(dice):
    return [1] * dice


def no_match(dice):
    return list(range(1, dice + 1))
