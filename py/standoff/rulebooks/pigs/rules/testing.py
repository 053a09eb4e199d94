"""P3: tests."""

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules.pool import PAIRS, Pair, pool_sides, pool_terms
from standoff.rulebooks.pigs.rules.state import Desperado, Firefight, Use
from standoff.sdk import Action, AtLeast, Count, Cue, Roll, Table, Term
from standoff.sdk.data import Modifier, Sides
from standoff.sdk.dice import ACE, Rolled, Stake
from standoff.sdk.turns import ANY_PHASE, FAILS, SUCCEEDS

TEST = Cue[bool]("P3", "test", "test")
TARGET = Cue[int]("P3", "target", "The target")


def endure(table: Table, cue: Cue[bool], me: Desperado, needs: AtLeast) -> bool:
    """Body + Will, as P9, P19 and P20 ask."""
    terms = pool_terms(me, "endurance", "endurance") if table.watched else ()
    sides = pool_sides(me, "endurance", "endurance")
    return table.roll(Roll(cue, me, sides, needs, pool=terms))


def applying(me: Desperado, use: Use, chosen: tuple[int, ...]) -> Desperado:
    """P2: remember which Traits apply to a kind of roll."""
    traits = (
        replace(
            it, applies=tuple(sorted({*it.applies, use} if at in chosen else {*it.applies} - {use}))
        )
        for at, it in enumerate(me.traits)
    )
    return replace(me, traits=tuple(traits))


class Test(Action[Firefight], frozen=True, kw_only=True):
    __test__ = False  # for pytest, which collects by name
    timing = "free"
    phases = ANY_PHASE
    rows = {"traits": ("actor", "traits")}

    pair: Pair
    traits: tuple[int, ...] = ()
    extra: Modifier = 0
    target: Count = 9
    against: tuple[Sides, ...] = ()
    """The referee's dice, if their Ace is the target."""

    def label(self, fight: Firefight) -> str:
        return f"{fight[self.actor].name} tests {' + '.join(PAIRS[self.pair])}"

    def oversteps(self, fight: Firefight) -> bool:
        return bool(self.extra or self.against)

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        me, target = applying(fight[self.actor], "test", self.traits), self.target
        if self.against:
            target = table.roll(Roll(TARGET, None, self.against, ACE, public=True))
        terms = pool_terms(me, self.pair, "test")
        if self.extra:
            terms.append(Term("referee", self.extra))
        sides = pool_sides(me, self.pair, "test", self.extra)
        if table.roll(Roll(TEST, me, sides, AtLeast(target, ACE), pool=terms)):
            table.confide(me, "P3", "{} reaches {}.", me, target, outcome=SUCCEEDS(me))
        else:
            table.confide(me, "P3", "{} falls short of {}.", me, target, outcome=FAILS(me))
        return fight.put(me)

    def stakes(self, fight: Firefight) -> list[Stake[Firefight]]:
        def judge(after: Firefight, rolled: Rolled) -> str:
            return "success" if rolled.at(TEST) else "failure"

        return [Stake("Test", ("success", "failure"), lambda t: self.resolve(fight, t), judge)]
