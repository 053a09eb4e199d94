"""What someone might do on their turn."""

from collections.abc import Iterator

from standoff.rulebooks.revolver.rules.aftermath import Outcome, Tend
from standoff.rulebooks.revolver.rules.attack import Attack, striking_distance
from standoff.rulebooks.revolver.rules.hiding import Hide, concealed
from standoff.rulebooks.revolver.rules.holds import Escape, Grapple, LetGo, Shove
from standoff.rulebooks.revolver.rules.movement import Stay, move_to
from standoff.rulebooks.revolver.rules.state import Combat, Figure
from standoff.sdk import Action


def moves(fight: Combat, me: Figure) -> Iterator[Action[Combat]]:
    who, foes = me.id, fight.foes(me)
    if fight.may_still_act(who):
        yield Stay(actor=who)
        yield from (
            move_to(fight, me, to) for to in (0, *(it.id for it in fight.nearby_places(me)))
        )
        return
    for foe in foes:
        yield from (Attack.at(fight, me, foe, weapon) for weapon in range(len(me.arms)))
        for contest in (Grapple, Shove, Escape):
            yield contest(actor=who, target=foe.id, feet=striking_distance(fight, me, foe, True))
    yield from (Tend(actor=who, target=patient.id) for patient in Outcome.patients(fight))
    yield LetGo(actor=who)
    yield Hide(actor=who, observers=tuple(foe.id for foe in foes), concealment=concealed(fight, me))
    for place in (0, *(it.id for it in fight.scene.places if it.id != me.place)):
        yield move_to(fight, me, place)
