from standoff.common.stock import GUNS
from standoff.engine.saying.card import Die
from standoff.rulebooks.pigs.rules.state import Desperado, Firefight, piece
from tests.scripted import running


def pc(*faces, name="Luz", weapon="Webley", **fields):
    pool = tuple(Die(8 if face > 6 else 6, face) for face in faces)
    usual = {"role": "pc", "side": "Posse", "guns": (piece(GUNS[weapon]),) if weapon else ()}
    return Desperado(name=name, pool=pool, **usual | fields)


def goon(*faces, name="Gunman", **fields):
    return pc(*faces, name=name, **{"role": "goon", "side": "Gang", **fields})


def fight_of(*people, **fields):
    return running(Firefight, *people, **fields)


def left(combatant):
    return [die.face for die in combatant.pool if not die.spent]


def banked(combatant):
    return [it.sides for it in combatant.banked]
