"""R19: hiding."""

from typing import Self

from msgspec.structs import replace

from standoff.rulebooks.revolver.rules.actions import Deed
from standoff.rulebooks.revolver.rules.state import GRAPPLES, HIDDEN, Combat, Figure
from standoff.rulebooks.revolver.rules.telling import HIDES
from standoff.sdk import Ending, Name, Table, no_target
from standoff.sdk.words import within

HID = Ending("done", "{} hides")


def unseen_target(fight: Combat, who: int, whom: int) -> str:
    """Why one cannot go for the other directly."""
    if not (fight.bonds and fight.bond(HIDDEN, whom, who)):
        return no_target(fight, who, whom)
    return f"{fight[whom].name} is hidden from {fight[who].name}, who must move to see them."


def revealed(fight: Combat, who: int, table: Table) -> Combat:
    """Going for someone gives a hider away to all."""
    if not (fight.bonds and fight.bonds_from(who, HIDDEN)):
        return fight
    table.narrate("R19", "{} comes out of hiding.", fight[who])
    return fight.unbind(lambda bond: bond.kind == HIDDEN and bond.who == who)


def concealed(fight: Combat, me: Figure) -> bool:
    """S4: is there something to hide behind? With no places, there is unless the referee says."""
    return not me.place or me.in_cover or fight.scene[me.place].obscured


class Hide(Deed, frozen=True, kw_only=True):
    naming = ("observers",)

    observers: tuple[int, ...]
    place: Name = ""
    concealment: bool = True

    def in_truth(self, fight: Combat) -> Self:
        unseen = (c.id for c in fight.foes(fight[self.actor]) if c.id in fight.unseen())
        return replace(self, observers=(*self.observers, *unseen))

    def label(self, fight: Combat) -> str:
        return f"{fight[self.actor].name} hides"

    def attacks(self, fight: Combat) -> bool:
        return False

    def flaw(self, fight: Combat) -> str:
        return "Nobody can hide from themselves." if self.actor in self.observers else ""

    def oversteps(self, fight: Combat) -> bool:
        return self.concealment and not concealed(fight, fight[self.actor])

    def own_objection(self, fight: Combat) -> str:
        if not self.concealment:
            return "Hiding needs something to hide behind."
        for partner in fight.partners(self.actor, GRAPPLES):  # R17
            if partner in self.observers:
                return f"In a grapple, one cannot hide from {fight[partner].name}."
        if not any(fight[observer].standing for observer in self.observers):
            return "Hiding needs someone to hide from."
        return ""

    def do(self, fight: Combat, table: Table) -> Combat:
        me = fight[self.actor]
        if table.watched:
            table.tell("R19", HIDES, me, within(fight, me.place), outcome=HID(me))
        for observer in self.observers:
            fight = fight.bind(HIDDEN, self.actor, fight[observer].id)
        return fight.change(self.actor, last_seen=self.place)
