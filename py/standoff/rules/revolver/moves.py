"""What someone might do on their turn."""

from collections.abc import Iterator

from standoff.engine.action import Action
from standoff.rules.revolver.aftermath import Outcome, Tend
from standoff.rules.revolver.attack import Attack
from standoff.rules.revolver.hiding import Hide
from standoff.rules.revolver.holds import Escape, Grapple, LetGo, Shove
from standoff.rules.revolver.movement import Move
from standoff.rules.revolver.state import CLOSE, HIDDEN, Combat, Figure


def moves(fight: Combat, me: Figure) -> Iterator[Action[Combat]]:
    who, foes = me.id, fight.foes(me)
    for foe in foes:
        feet, unseen = fight.distance(who, foe.id), fight.bond(HIDDEN, who, foe.id) is not None
        for at, arm in enumerate(me.arms):
            covered = foe.in_cover and not arm.melee
            yield Attack(
                actor=who, target=foe.id, weapon=at, feet=feet, impaired=covered, boosted=unseen
            )
        for contest in (Grapple, Shove, Escape):
            yield contest(actor=who, target=foe.id, feet=CLOSE if feet is None else feet)
    yield from (Tend(actor=who, target=patient.id) for patient in Outcome.patients(fight))
    yield LetGo(actor=who)
    yield Hide(actor=who, observers=tuple(foe.id for foe in foes))
    hiders = tuple(bond.who for bond in fight.bonds_on(who, HIDDEN))
    yield Move(actor=who, sees=hiders, in_cover=me.in_cover)
