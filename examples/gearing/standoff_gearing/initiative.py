"""G1: the order of turns."""

from standoff.sdk import SUM, Cue, Roll, Table
from standoff.sdk.turns import Opening, RoundOpening, next_round
from standoff_gearing.people import Fighter, Violence

INITIATIVE = Cue[int]("G1", "initiative", "initiative")


def _rolls_with(me: Fighter) -> object:
    return me.id if me.pc and not me.group else (me.side, me.group)


class NewRound(RoundOpening[Violence], frozen=True):
    def resolve(self, fight: Violence, table: Table) -> Violence:
        fight, faces = next_round(fight, table), dict[object, int]()
        for me in fight.fighters():
            if _rolls_with(me) not in faces:
                faces[_rolls_with(me)] = table.roll(Roll(INITIATIVE, me, (20,), SUM))
        everyone = fight.combatants.values()
        order = sorted(everyone, key=lambda c: (-faces.get(_rolls_with(c), 0), not c.pc))
        return fight.having(order=tuple(c.id for c in order))


class Start(Opening[Violence], frozen=True):
    def new_round(self) -> NewRound:
        return NewRound()
