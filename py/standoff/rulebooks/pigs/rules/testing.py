"""P3: tests."""

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules.pool import PAIRS, Pair, edged_sides, pool_sides, pool_terms
from standoff.rulebooks.pigs.rules.state import Desperado, Firefight, Use
from standoff.sdk import Action, AtLeast, Count, Cue, Name, Roll, Table, Term
from standoff.sdk.data import Modifier, Sides
from standoff.sdk.dice import ACE, Rolled, Stake
from standoff.sdk.turns import ANY_PHASE, FAILS, SUCCEEDS

TEST = Cue[bool]("P3", "test", "test")
TARGET = Cue[int]("P3", "target", "The target")


def endure(table: Table, cue: Cue[bool], me: Desperado, needs: AtLeast) -> bool:
    """Body + Will, as P9, P19 and P20 ask. The cue's slug is that of its edges."""
    terms = pool_terms(me, "endurance", "endurance") if table.watched else ()
    sides = pool_sides(me, "endurance", "endurance")
    if (me.edges or me.tags) and (edges := me.edges_on(cue.slug)):
        sides, terms = edged_sides(me, "endurance", edges), [*terms, *edges]
    return table.roll(Roll(cue, me, sides, needs, pool=terms))


def reaches(table: Table, me: Desperado, pair: Pair, use: Use, target: int, extra: Term) -> bool:
    """P3, with so many d6 more."""
    more = [*me.edges_on("test"), *([extra] if extra.amount else [])]
    sides = pool_sides(me, pair, use, sum(it.amount for it in more))
    terms = pool_terms(me, pair, use) + more
    return table.roll(Roll(TEST, me, sides, AtLeast(target, ACE), pool=terms))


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
    """The default is format: the panel starts from the house's usual target."""
    against: tuple[Sides, ...] = ()
    """The referee's dice, if their Ace is the target."""
    what: Name = ""
    """What is attempted."""

    def label(self, fight: Firefight) -> str:
        name, stats = fight[self.actor].name, " + ".join(PAIRS[self.pair])
        return f"{name} tries {self.what}, with {stats}" if self.what else f"{name} tests {stats}"

    def oversteps(self, fight: Firefight) -> bool:
        return bool(self.extra or self.against)

    def resolve(self, fight: Firefight, table: Table) -> Firefight:
        me, target = applying(fight[self.actor], "test", self.traits), self.target
        if self.against:
            target = table.roll(Roll(TARGET, None, self.against, ACE, public=True))
        passed = reaches(table, me, self.pair, "test", target, Term("referee", self.extra))
        if self.what:
            how, ending = ("it works", SUCCEEDS) if passed else ("it fails", FAILS)
            table.confide(me, "P3", "{} tries {}, and {}.", me, self.what, how, outcome=ending(me))
        elif passed:
            table.confide(me, "P3", "{} makes the attempt, and it works.", me, outcome=SUCCEEDS(me))
        else:
            table.confide(me, "P3", "{} makes the attempt, and falls short.", me, outcome=FAILS(me))
        return fight.put(me)

    def stakes(self, fight: Firefight) -> list[Stake[Firefight]]:
        def judge(after: Firefight, rolled: Rolled) -> str:
            return "success" if rolled.at(TEST) else "failure"

        return [Stake("Test", ("success", "failure"), lambda t: self.resolve(fight, t), judge)]
