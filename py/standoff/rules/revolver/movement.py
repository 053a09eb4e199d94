"""R6: moving."""

from typing import ClassVar, Literal

from standoff.engine.action import Action, Timing
from standoff.engine.outcomes import MOVES
from standoff.engine.table import Table
from standoff.rules.revolver.state import (
    CLOSE,
    DISTANCE,
    DISTANT,
    FAR,
    GRAPPLES,
    HIDDEN,
    NEARBY,
    Combat,
    band,
)

How = Literal["nearby", "far", "distant", "drop", "stand"]

WORDS: dict[How, str] = {
    "nearby": "moves somewhere Nearby",
    "far": "moves somewhere Far",
    "distant": "heads for somewhere Distant, which takes more than this turn",
    "drop": "drops prone",
    "stand": "stands up",
}
REACH: dict[How, int] = {"nearby": NEARBY, "far": FAR, "distant": DISTANT}


def displaced(fight: Combat, who: int, reach: int) -> Combat:
    """R5, R17: what going somewhere in this band does to someone's distances and holds."""
    fight = fight.unbind(lambda bond: bond.kind == GRAPPLES and who in (bond.who, bond.whom))
    for other in fight.partners(who, DISTANCE):
        was = band(fight.distance(who, other) or 0)
        if was == CLOSE:
            fight = fight.apart(who, other, min(reach, FAR))  # no turn goes further than Far
        elif was <= reach:  # it may have been towards them or away
            fight = fight.part(who, other, (DISTANCE,))
    return fight


class Move(Action[Combat], frozen=True, kw_only=True):
    """A move that leaves the Action, so it can come before it or after."""

    timing: ClassVar[Timing] = "free"
    naming = ("sees",)
    how: How = "nearby"
    sees: tuple[int, ...] = ()
    """The hiders who can be seen from there."""
    in_cover: bool = False

    def label(self, fight: Combat) -> str:
        return f"{fight[self.actor].name} {WORDS[self.how]}"

    def objection(self, fight: Combat) -> str:
        me = fight[self.actor]
        if fight.partners(me.id, GRAPPLES):  # R17
            return "Nobody in a grapple can move."
        if me.pc and not me.grit_left and me.id in fight.acted:  # R14
            return f"At 0 Grit, {me.name} can move or act, not both."
        if me not in fight.next_up() and not (me.standing and fight.acted[-1:] == (me.id,)):
            return f"It is not {me.name}'s turn."
        return f"{me.name} has moved this round." if me.moved else ""

    def resolve(self, fight: Combat, table: Table) -> Combat:
        me = fight[self.actor]
        table.tell("R6", "{} {}.", me, WORDS[self.how], outcome=MOVES(me))
        for hider in self.sees:
            table.tell("R19", "{} can now see {}.", me, fight[hider])
            fight = fight.unbind(lambda b: (b.kind, b.who, b.whom) == (HIDDEN, hider, me.id))  # noqa: B023
        if self.how in REACH:
            fight = displaced(fight, me.id, REACH[self.how])
        else:
            fight = fight.change(me.id, prone=self.how == "drop")
        return fight.change(me.id, moved=True, in_cover=self.in_cover)


class Run(Move, frozen=True):
    """A move that takes the Action."""

    timing = "turn"
