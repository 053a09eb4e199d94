"""R7–R13: Attacks, Gambits and Spells."""

from functools import cache

from standoff.rulebooks.revolver.rules.actions import Deed
from standoff.rulebooks.revolver.rules.checks import CHECK, Check, MakeCheck
from standoff.rulebooks.revolver.rules.harm import HARMS, assumed, damaged, harm_done
from standoff.rulebooks.revolver.rules.hiding import revealed, unseen_target
from standoff.rulebooks.revolver.rules.movement import cannot_close, come_to
from standoff.rulebooks.revolver.rules.state import (
    BANDS,
    CLOSE,
    GRAPPLES,
    HIDDEN,
    NEARBY,
    Combat,
    Figure,
    Weapon,
    band,
)
from standoff.sdk import SUM, Count, Cue, Data, Ending, Name, Roll, Table, Term, at_oneself, total
from standoff.sdk.data import Line, Modifier, Sides, Tag
from standoff.sdk.dice import Rolled, Stake
from standoff.sdk.scene import lie, out_of_sight
from standoff.sdk.turns import FAILS

DAMAGE = Cue[int]("R8", "damage", "damage")
GAMBIT = Cue[bool]("R13", "gambit", "{} Check")
MISSED, HIT = Ending("miss", "{} is missed"), Ending("hurt", "{} is hit")
GAMBIT_WORKS, GAMBIT_FAILS = (
    Ending("held", "The Gambit works on {}"),
    Ending("failure", "{} loses the Gambit"),
)
CASTS = Ending("done", "{} casts a Spell")

SHIFT = 3


class Gambit(Data, frozen=True):
    check: Check
    effect: Line = ""
    consequence: Line = ""
    counter: Line = ""
    """The referee's consequence, in place of the player's."""
    tag: bool = False


@cache
def damage_terms(impaired: bool, boosted: bool) -> tuple[Term, ...]:
    """R9–R11: each counts once, and together they cancel."""
    terms = []
    if impaired:
        terms.append(Term("Impaired", -SHIFT, ignored=boosted))
    if boosted:
        terms.append(Term("Boosted", SHIFT, ignored=impaired))
    return tuple(terms)


def deal(
    fight: Combat,
    by: int,
    whom: int,
    sides: tuple[int, ...],
    terms: tuple[Term, ...],
    table: Table,
    *,
    nonlethal: bool = False,
) -> Combat:
    me, target = fight[by], fight[whom]
    roll = Roll(DAMAGE, me, sides, SUM, on=target, modifiers=terms, public=True)
    damage = table.roll(roll) + total(terms)
    said = "{} takes {} from {}."
    if damage < 1:
        damage, said = 1, "{} takes the least, {}, from {}."
    if table.watched:
        table.tell("R8", said, target, damage, me, outcome=HIT(target, me))
    referee = fight.house.referee_at_no_grit
    return fight.put(damaged(target, damage, me, table, nonlethal=nonlethal, referee=referee))


def damage_stake(fight: Combat, action: Deed, whom: int, most: int) -> Stake[Combat]:
    target = fight[whom]

    def judge(after: Combat, rolled: Rolled) -> str:
        return harm_done(target, after[whom])

    assumes = assumed(target, most, fight.house.referee_at_no_grit)
    return Stake(target.name, HARMS, lambda table: action.resolve(fight, table), judge, assumes)


def striking_distance(fight: Combat, me: Figure, target: Figure, melee: bool) -> int:
    """R5, S5: to strike, one closes with someone in the same place. Unknown, it is what suits."""
    feet = fight.distance(me.id, target.id)
    if feet is None:
        return CLOSE if melee else NEARBY
    return CLOSE if melee and me.place and me.place == target.place else feet


class Attack(Deed, frozen=True, kw_only=True):
    naming = ("target",)
    rows = {"weapon": ("actor", "arms")}

    target: int
    weapon: Count = 0
    feet: Count | None = None
    impaired: bool = False
    boosted: bool = False
    nonlethal: bool = False
    modifier: Modifier = 0
    to_hit: Check | None = None
    gambit: Gambit | None = None

    @classmethod
    def at(cls, fight: Combat, me: Figure, target: Figure, weapon: int) -> "Attack":
        """With no word from the referee."""
        melee = me.arms[weapon].melee
        return cls(
            actor=me.id,
            target=target.id,
            weapon=weapon,
            feet=striking_distance(fight, me, target, melee),
            impaired=not melee and lie(fight, me, target).cover,
            boosted=fight.bond(HIDDEN, me.id, target.id) is not None,
        )

    def arm(self, fight: Combat) -> Weapon:
        return fight[self.actor].arms[self.weapon]

    def terms(self) -> tuple[Term, ...]:
        terms = damage_terms(self.impaired or self.nonlethal, self.boosted)  # R12
        return (*terms, Term("referee", self.modifier)) if self.modifier else terms

    def label(self, fight: Combat) -> str:
        verb = "tries a Gambit on" if self.gambit else "attacks"
        return f"{fight[self.actor].name} {verb} {fight[self.target].name}"

    def described(self, fight: Combat) -> str:
        return f"{self.label(fight)} with {self.arm(fight).name}"

    def flaw(self, fight: Combat) -> str:
        return at_oneself(self.actor, self.target)

    def oversteps(self, fight: Combat) -> bool:
        usual = self.at(fight, fight[self.actor], fight[self.target], self.weapon)
        if self.modifier or self.gambit or self.feet != usual.feet:
            return True
        return (self.impaired, self.boosted) != (usual.impaired, usual.boosted)

    def _hindered(self, fight: Combat) -> bool:
        return self.impaired and (not self.boosted or fight.house.cancelled_forbids)

    def not_nonlethal(self, fight: Combat) -> str:
        """R12."""
        if not self.arm(fight).melee:
            return "not with a ranged weapon"
        if self._hindered(fight):
            return "not when Impaired"
        return "not with a Gambit" if self.gambit else ""

    def no_gambit(self, fight: Combat) -> str:
        """R13."""
        if self._hindered(fight):
            return "not when Impaired"
        return "not when Nonlethal" if self.nonlethal else ""

    def beyond_range(self, fight: Combat) -> bool:
        feet = self.feet
        if feet is None and fight.scene.places:
            feet = fight.distance(self.actor, self.target)
        return feet is not None and band(feet) > self.arm(fight).range

    def own_objection(self, fight: Combat) -> str:
        me = fight[self.actor]
        arm = me.arms[self.weapon]
        if why := unseen_target(fight, me.id, self.target):
            return why
        why = cannot_close(fight, me.id, self.target, self.feet)
        if why := why or out_of_sight(fight, me, fight[self.target]):
            return why
        if fight.bonds and not arm.melee and fight.partners(me.id, GRAPPLES):  # R17
            return "No ranged Attack can be made in a grapple."
        if self.beyond_range(fight) and (arm.melee or not self.to_hit):
            return f"The Range of {arm.name} is {BANDS[arm.range]}."
        if self.nonlethal and (why := self.not_nonlethal(fight)):
            return f"Nonlethal: {why}."
        if self.gambit and (why := self.no_gambit(fight)):
            return f"Gambit: {why}."
        return ""

    def do(self, fight: Combat, table: Table) -> Combat:
        me = fight[self.actor]
        arm = me.arms[self.weapon]
        if self.feet is not None:
            fight = come_to(fight, me.id, self.target, self.feet)
            if me.weapon != self.weapon:
                fight = fight.change(me.id, weapon=self.weapon)
        fight = revealed(fight, me.id, table)
        hits = self.to_hit is None or self.to_hit.passed(me, CHECK, table)
        if not hits:
            table.tell(
                "R8",
                "{} misses {}.",
                me,
                fight[self.target],
                outcome=MISSED(fight[self.target], me),
            )
        if self.gambit:
            hits = hits and self.gambit.check.passed(me, GAMBIT, table)
            fight = self._terms_met(fight, self.gambit, hits, table)
        if not hits:
            return fight
        sides = (arm.die,) * arm.dice
        return deal(fight, me.id, self.target, sides, self.terms(), table, nonlethal=self.nonlethal)

    def _terms_met(self, fight: Combat, gambit: Gambit, won: bool, table: Table) -> Combat:
        """R13."""
        if won:
            who, what = fight[self.target], gambit.effect
            said = "The Gambit works on {}: {}."
            outcome = GAMBIT_WORKS(who, fight[self.actor])
        else:
            who, what = fight[self.actor], gambit.counter or gambit.consequence
            said = "The Gambit fails, and {} pays: {}."
            outcome = GAMBIT_FAILS(who)
        table.tell("R13", said, who, what or "as agreed", outcome=outcome)
        if gambit.tag and what:
            return fight.change(who.id, tags=(*who.tags, Tag(what)))
        return fight

    def stakes(self, fight: Combat) -> list[Stake[Combat]]:
        arm = self.arm(fight)
        harm = damage_stake(fight, self, self.target, arm.die * arm.dice + total(self.terms()))
        if not self.gambit:
            return [harm]

        def judge(after: Combat, rolled: Rolled) -> str:
            return "works" if rolled.at(GAMBIT) else "fails"

        return [Stake("The Gambit", ("works", "fails"), harm.play, judge), harm]


class Spell(Deed, frozen=True, kw_only=True):
    """R7."""

    may_name = ("target",)
    name: Name = ""
    check: Check | None = None
    target: int = 0
    damage: tuple[Sides, ...] = ()

    def label(self, fight: Combat) -> str:
        at = f" at {fight[self.target].name}" if self.damage else ""
        return f"{fight[self.actor].name} casts {self.name or 'a Spell'}{at}"

    def named(self) -> tuple[int, ...]:
        return (self.target,) if self.target or self.damage else ()

    def oversteps(self, fight: Combat) -> bool:
        return bool(self.damage)

    def own_objection(self, fight: Combat) -> str:
        if not self.target:
            return ""
        unseen = unseen_target(fight, self.actor, self.target)
        return unseen or out_of_sight(fight, fight[self.actor], fight[self.target])

    def do(self, fight: Combat, table: Table) -> Combat:
        me = fight[self.actor]
        fight = revealed(fight, me.id, table) if self.damage else fight
        table.tell("R7", "{} casts {}.", me, self.name or "a Spell", outcome=CASTS(me))
        if self.check and not self.check.passed(me, CHECK, table):
            table.tell("R7", "{}'s Spell fails.", me, outcome=FAILS(me))
            return fight
        return deal(fight, me.id, self.target, self.damage, (), table) if self.damage else fight

    def stakes(self, fight: Combat) -> list[Stake[Combat]]:
        if self.damage:
            return [damage_stake(fight, self, self.target, sum(self.damage))]
        return MakeCheck(actor=self.actor, check=self.check).stakes(fight) if self.check else []
