"""R6: moving."""

from typing import ClassVar, Literal, Self

from msgspec.structs import replace

from standoff.rulebooks.revolver.rules.state import (
    CLOSE,
    DISTANCE,
    DISTANT,
    FAR,
    GRAPPLES,
    HIDDEN,
    NEARBY,
    Band,
    Combat,
    Figure,
    band,
    feet_in,
)
from standoff.rulebooks.revolver.rules.telling import RUNS, SETS_OFF, WALKS
from standoff.sdk import Action, Table, at_oneself
from standoff.sdk.data import Bond, Serial
from standoff.sdk.scene import no_such_place, off, put_in
from standoff.sdk.turns import MOVES, Timing, out_of_turn
from standoff.sdk.words import the_place

How = Literal["nearby", "far", "distant", "drop", "stand"]

WORDS: dict[How, str] = {
    "nearby": "moves somewhere Nearby",
    "far": "moves somewhere Far",
    "distant": "heads for somewhere Distant, which takes more than this turn",
    "drop": "drops prone",
    "stand": "stands up",
}
REACH: dict[How, Band] = {"nearby": NEARBY, "far": FAR, "distant": DISTANT}


def displaced(fight: Combat, who: int, reach: Band) -> Combat:
    """R5, R17: what going somewhere in this band does to someone's distances and holds."""
    fight = fight.unbind(lambda bond: bond.kind == GRAPPLES and who in (bond.who, bond.whom))
    if fight.scene.places:
        return fight.unbind(lambda bond: bond.kind == DISTANCE and who in (bond.who, bond.whom))
    for other in fight.partners(who, DISTANCE):
        was = band(fight.distance(who, other) or 0, fight.house)
        if was == CLOSE:
            gone = FAR if reach == DISTANT else reach  # no turn goes further than Far
            fight = fight.apart(who, other, feet_in(gone, fight.house))
        elif was <= reach:  # it may have been towards them or away
            fight = fight.part(who, other, (DISTANCE,))
    return fight


def how_far(fight: Combat, me: Figure, to: int) -> How:
    """S5: a move goes by its distance."""
    feet = fight.scene.span(me.place, to).feet
    if feet > fight.house.far_feet:
        return "distant"
    return "nearby" if feet <= fight.house.nearby_feet else "far"


def must_close(fight: Combat, who: int, whom: int, feet: int | None) -> bool:
    """S5: coming Close to someone in the same place is the free move."""
    if feet is None or feet > fight.house.close_feet:
        return False
    together = bool(fight[who].place) and fight[who].place == fight[whom].place
    return together and fight.distance(who, whom) != fight.house.close_feet


def cannot_close(fight: Combat, who: int, whom: int, feet: int | None) -> str:
    if not must_close(fight, who, whom, feet):
        return ""
    me = fight[who]
    if me.pc and not me.grit_left:
        return f"At 0 Grit, {me.name} can move or act, not both."
    if fight.partners(who, GRAPPLES):
        return "Nobody in a grapple can move."
    if me.moved and not me.may_close:
        return f"{me.name} has moved, and is not Close to {fight[whom].name}."
    return ""


def come_to(fight: Combat, who: int, whom: int, feet: int) -> Combat:
    """Note the distance that an Action is made at, closing first if it takes that."""
    if must_close(fight, who, whom, feet):
        fight = displaced(fight, who, NEARBY).change(who, moved=True, may_close=False)
    return fight.apart(who, whom, feet)


class Move(Action[Combat], frozen=True, kw_only=True):
    """A move that leaves the Action, so it can come before it or after."""

    may_name = ("sees", "closes")
    timing: ClassVar[Timing] = "free"

    how: How = "nearby"
    sees: tuple[int, ...] = ()
    """The hiders who can be seen from there."""
    in_cover: bool = False
    to: Serial = 0
    closes: int = 0
    """Whom they end Close to."""

    def named(self) -> tuple[int, ...]:
        return tuple({*self.sees, self.closes}) if self.closes else self.sees

    def attacks(self, fight: Combat) -> bool:
        return False

    def in_truth(self, fight: Combat) -> Self:
        """R19: they find whoever hides where they go. With no places, the referee says."""
        place = self.to or fight[self.actor].place
        there = (
            it.who for it in fight.bonds_on(self.actor, HIDDEN) if fight[it.who].place == place
        )
        return replace(self, sees=tuple(dict.fromkeys((*self.sees, *there)))) if place else self

    def _going(self, fight: Combat) -> str:
        if not self.to:
            return "closes in" if self.closes else WORDS[self.how]
        verb = "moves to" if self._arrives(fight) else "heads for"
        return f"{verb} {fight.scene[self.to].name}"

    def _travelled(self, fight: Combat) -> int:
        me = fight[self.actor]
        return fight.house.far_feet + (me.travelled if me.heading == self.to else 0)

    def _arrives(self, fight: Combat) -> bool:
        feet = fight.scene.span(fight[self.actor].place, self.to).feet
        return self.how != "distant" or self._travelled(fight) >= feet

    def label(self, fight: Combat) -> str:
        return f"{fight[self.actor].name} {self._going(fight)}"

    def described(self, fight: Combat) -> str:
        close = f", Close to {fight[self.closes].name}" if self.closes else ""
        return self.label(fight) + close

    def flaw(self, fight: Combat) -> str:
        return no_such_place(fight, self.to) or at_oneself(self.actor, self.closes)

    def oversteps(self, fight: Combat) -> bool:
        place = self.to or fight[self.actor].place
        seen_afar = any(fight[hider].place != place for hider in self.sees)
        return bool(place) and (seen_afar or (self.in_cover and not fight.scene[place].cover))

    def _too_far(self, fight: Combat) -> str:
        me = fight[self.actor]
        how = how_far(fight, me, self.to) if self.to else self.how
        if how != self.how or (how in ("far", "distant") and self.timing == "free"):
            return f"That is {how.capitalize()}: only a move to Nearby leaves the Action."
        if self.closes and fight[self.closes].place != (self.to or me.place):
            return f"{fight[self.closes].name} is not there."
        return ""

    def objection(self, fight: Combat) -> str:
        me = fight[self.actor]
        if why := fight.cannot_move(me):
            return why
        if not fight.just_acted(me) and out_of_turn(fight, me.id):
            return f"It is not {me.name}'s turn."
        return self._too_far(fight)

    def _tell(self, fight: Combat, table: Table) -> None:
        me = fight[self.actor]
        if not self.to:
            table.tell("R6", "{} {}.", me, self._going(fight), outcome=MOVES(me))
            return
        arriving = WALKS if self.how == "nearby" else RUNS
        ways = arriving if self._arrives(fight) else SETS_OFF
        table.tell("R6", ways, me, the_place(fight.scene[self.to].name), outcome=MOVES(me))

    def resolve(self, fight: Combat, table: Table) -> Combat:
        me, fight = fight[self.actor], fight.gone_on_to(self.actor)
        if table.watched:
            self._tell(fight, table)
        if fight.bonds and self.how != "stand":  # S17: it is made on foot
            fight = off(fight, me.id)
        if self.how in REACH:
            fight = displaced(fight, me.id, REACH[self.how])
        else:
            fight = fight.change(me.id, prone=self.how == "drop")
        if self.to and not self._arrives(fight):
            gone = self._travelled(fight)
            return fight.change(me.id, moved=True, in_cover=False, heading=self.to, travelled=gone)
        for hider in self.sees:
            table.narrate("R19", "{} can now see {}.", me, fight[hider])
            fight = fight.ending(Bond(HIDDEN, hider, me.id))
        fight = put_in(fight, [me.id], self.to) if self.to else fight
        fight = fight.apart(me.id, self.closes, fight.house.close_feet) if self.closes else fight
        may_close = self.how == "nearby" and not self.closes
        return fight.change(me.id, moved=True, may_close=may_close, in_cover=self.in_cover)


class Run(Move, frozen=True):
    """A move that takes the Action."""

    timing = "turn"


class Stay(Action[Combat], frozen=True):
    """Giving up the free move that could follow the Action."""

    timing = "free"

    def label(self, fight: Combat) -> str:
        return f"{fight[self.actor].name} stays put"

    def objection(self, fight: Combat) -> str:
        if fight.may_still_act(self.actor):
            return ""
        return f"{fight[self.actor].name} has no move to give up."

    def resolve(self, fight: Combat, table: Table) -> Combat:
        return fight.change(self.actor, late_move="given up")


def move_to(fight: Combat, me: Figure, to: int, closes: int = 0) -> Move:
    """To a place, or within their own, with no word from the referee."""
    how = how_far(fight, me, to) if to else "nearby"
    place = to or me.place
    sees = tuple(
        bond.who for bond in fight.bonds_on(me.id, HIDDEN) if fight[bond.who].place == place
    )
    cover = fight.scene[place].cover if place else me.in_cover
    kind = Move if how == "nearby" else Run
    return kind(actor=me.id, how=how, sees=sees, in_cover=cover, to=to, closes=closes)
