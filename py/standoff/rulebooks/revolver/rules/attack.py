"""R7–R13: Attacks, Gambits and Spells."""

from collections.abc import Sequence
from functools import cache

from standoff.rulebooks.revolver.rules.actions import Deed
from standoff.rulebooks.revolver.rules.checks import CHECK, Check, MakeCheck
from standoff.rulebooks.revolver.rules.harm import HARMS, assumed, damaged, harm_done, most_felt
from standoff.rulebooks.revolver.rules.hiding import revealed, unseen_target
from standoff.rulebooks.revolver.rules.movement import cannot_close, come_to, must_close
from standoff.rulebooks.revolver.rules.numbers import Numbers
from standoff.rulebooks.revolver.rules.state import (
    BANDS,
    GRAPPLES,
    HIDDEN,
    RANGE_SLUGS,
    Combat,
    Figure,
    Weapon,
    band,
)
from standoff.rulebooks.revolver.rules.telling import (
    GRAZES,
    HITS,
    MISSES,
    tell_attack,
    what_lands,
)
from standoff.rulebooks.revolver.rules.weapons import arms_of
from standoff.sdk import SUM, Count, Cue, Data, Ending, Name, Roll, Table, Term, at_oneself, total
from standoff.sdk.data import Line, Modifier, Sides, Tag
from standoff.sdk.dice import Rolled, Stake
from standoff.sdk.scene import lie, out_of_sight
from standoff.sdk.turns import FAILS
from standoff.sdk.words import within

DAMAGE = Cue[int]("R8", "damage", "damage")
GAMBIT = Cue[bool]("R13", "gambit", "{} Check")
MISSED, HIT = Ending("miss", "{} is missed"), Ending("hurt", "{} is hit")
FELLING = Ending("hurt", "{} is hit", quiet=True)
GAMBIT_WORKS, GAMBIT_FAILS = (
    Ending("held", "The Gambit works on {}"),
    Ending("failure", "{} loses the Gambit"),
)
UNTOUCHED = Ending("miss", "{} is missed", quiet=True)
CASTS = Ending("done", "{} casts a Spell")


class Gambit(Data, frozen=True):
    check: Check
    effect: Line = ""
    consequence: Line = ""
    counter: Line = ""
    """The referee's consequence, in place of the player's."""
    tag: bool = False


@cache
def damage_terms(impaired: bool, boosted: bool, less: int, more: int) -> tuple[Term, ...]:
    """R9–R11: each counts once, and together they cancel."""
    terms = []
    if impaired:
        terms.append(Term("Impaired", -less, ignored=boosted))
    if boosted:
        terms.append(Term("Boosted", more, ignored=impaired))
    return tuple(terms)


def _tell_damage(
    fight: Combat, me: Figure, target: Figure, what: str, plain: int, damage: int, table: Table
) -> None:
    """`plain` is the sum without edges. An enemy's show only by the harm that they do."""
    house = fight.house
    least = house.least_damage
    bare = max(plain, least)
    wasted = not me.pc and min(bare, damage) >= most_felt(target, house)
    told = bare if wasted else damage
    if damage < target.grit_left:
        ways, place = GRAZES if told <= least else HITS, within(fight, target.place)
        place = "" if target.place == me.place else place
        table.tell("R8", ways, target, told, place, what, outcome=HIT(target, me))
    else:  # what becomes of someone who was standing is the news
        ending = FELLING if target.standing else HIT
        table.tell("R8", "{} takes {} from {}.", target, told, me, outcome=ending(target, me))
    if told != damage:
        table.confide(me, "R8", "With {}'s edges it is {}, to the same effect.", me, damage)


def deal(
    fight: Combat,
    by: int,
    whom: int,
    sides: tuple[int, ...],
    terms: tuple[Term, ...],
    table: Table,
    *,
    edges: Sequence[Term] = (),
    nonlethal: bool = False,
    what: str = "The Spell",
) -> Combat:
    me, target = fight.combatants[by], fight.combatants[whom]
    modifiers, least = (*terms, *edges), fight.house.least_damage
    roll = Roll(DAMAGE, me, sides, SUM, on=target, modifiers=modifiers, public=True)
    plain = table.roll(roll) + total(terms) if terms else table.roll(roll)
    damage = max(plain + total(edges) if edges else plain, least)
    if table.watched:
        _tell_damage(fight, me, target, what, plain, damage, table)
    return fight.put(damaged(target, damage, me, fight.house, table, nonlethal=nonlethal))


def edges_at(
    fight: Combat, me: Figure, roll: str, whom: int, feet: int | None, arm: Weapon | None = None
) -> list[Term]:
    """Those on a roll against someone. With no feet given, the fight says how far off they are."""
    own = arm.edges if arm else ()
    if not (own or me.edges or me.tags):
        return []
    if feet is None:
        feet = striking_distance(fight, me, fight[whom], bool(arm and arm.melee))
    return me.edges_on(roll, RANGE_SLUGS[band(feet, fight.house)], own)


def damage_stake(fight: Combat, action: Deed, whom: int, most: int) -> Stake[Combat]:
    target = fight[whom]

    def judge(after: Combat, rolled: Rolled) -> str:
        return harm_done(target, after[whom])

    assumes = assumed(target, max(most, fight.house.least_damage), fight.house.referee_at_no_grit)
    return Stake(target.name, HARMS, lambda table: action.resolve(fight, table), judge, assumes)


def striking_distance(fight: Combat, me: Figure, target: Figure, melee: bool) -> int:
    """R5, S5: to strike, one closes with someone in the same place. Unknown, it is what suits."""
    feet, house = fight.distance(me.id, target.id), fight.house
    if feet is None:
        return house.close_feet if melee else house.nearby_feet
    return house.close_feet if melee and me.place and me.place == target.place else feet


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
        melee, ground = me.arms[weapon].melee, lie(fight, me, target)
        # Between places it is the scene's word alone, which is quicker to have.
        afar = ground.feet and max(ground.feet, fight.house.close_feet + 1)
        return cls(
            actor=me.id,
            target=target.id,
            weapon=weapon,
            feet=afar or striking_distance(fight, me, target, melee),
            impaired=not melee and ground.cover,
            boosted=bool(fight.bonds and fight.bond(HIDDEN, me.id, target.id)),
        )

    def arm(self, fight: Combat) -> Weapon:
        return arms_of(fight.combatants[self.actor], fight.house)[self.weapon]

    def named(self) -> tuple[int, ...]:
        return (self.target,)

    def attacks(self, fight: Combat) -> bool:
        return True

    def edges(self, fight: Combat, roll: str) -> list[Term]:
        return edges_at(fight, fight[self.actor], roll, self.target, self.feet, self.arm(fight))

    def terms(self, house: Numbers) -> tuple[Term, ...]:
        impaired = self.impaired or self.nonlethal  # R12
        terms = damage_terms(impaired, self.boosted, house.impaired, house.boosted)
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

    def beyond_range(self, fight: Combat, arm: Weapon | None = None) -> bool:
        feet = self.feet
        if feet is None and fight.scene.places:
            feet = fight.distance(self.actor, self.target)
        return feet is not None and band(feet, fight.house) > (arm or self.arm(fight)).range

    def own_objection(self, fight: Combat) -> str:
        me, target = fight.combatants[self.actor], fight.combatants[self.target]
        arm = self.arm(fight)
        if (fight.bonds or not target.standing) and (why := unseen_target(fight, me.id, target.id)):
            return why
        if me.place == target.place:
            why = cannot_close(fight, me.id, target.id, self.feet)
        else:
            why = out_of_sight(fight, me, target)
        if why:
            return why
        if fight.bonds and not arm.melee and fight.partners(me.id, GRAPPLES):  # R17
            return "No ranged Attack can be made in a grapple."
        if self.beyond_range(fight, arm) and (arm.melee or not self.to_hit):
            return f"The Range of {arm.name} is {BANDS[arm.range]}."
        if self.nonlethal and (why := self.not_nonlethal(fight)):
            return f"Nonlethal: {why}."
        if self.gambit and (why := self.no_gambit(fight)):
            return f"Gambit: {why}."
        return ""

    def do(self, fight: Combat, table: Table) -> Combat:
        me, target = fight.combatants[self.actor], fight.combatants[self.target]
        arm = self.arm(fight)
        house, edges = fight.house, edges_at(fight, me, "damage", self.target, self.feet, arm)
        if fight.bonds:
            fight = revealed(fight, me.id, table)
        if table.watched:
            tell_attack(fight, me, arm, must_close(fight, me.id, target.id, self.feet), table)
        if self.feet is not None:
            if me.place == target.place:  # no distance is kept between places
                fight = come_to(fight, me.id, target.id, self.feet)
            if me.weapon != self.weapon:
                fight = fight.change(me.id, weapon=self.weapon)
        hits = self.to_hit is None or self.to_hit.passed(
            me, CHECK, house, table, self.edges(fight, "to_hit")
        )
        if not hits:
            table.tell("R8", MISSES, target, what_lands(arm), outcome=MISSED(target, me))
        if self.gambit:
            on_target = hits
            hits = hits and self.gambit.check.passed(
                me, GAMBIT, house, table, self.edges(fight, "gambit")
            )
            if on_target and not hits:
                table.tell("R13", "{} is untouched.", target, outcome=UNTOUCHED(target, me))
            fight = self._terms_met(fight, self.gambit, hits, table)
        if not hits:
            return fight
        sides = (arm.die,) * arm.dice
        return deal(
            fight,
            me.id,
            self.target,
            sides,
            self.terms(house),
            table,
            edges=edges,
            nonlethal=self.nonlethal,
            what=what_lands(arm),
        )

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
        added = total((*self.terms(fight.house), *self.edges(fight, "damage")))
        harm = damage_stake(fight, self, self.target, arm.die * arm.dice + added)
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

    def attacks(self, fight: Combat) -> bool:
        return bool(self.damage)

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
        if self.check and not self.check.passed(me, CHECK, fight.house, table):
            table.tell("R7", "{}'s Spell fails.", me, outcome=FAILS(me))
            if self.damage:
                target = fight[self.target]
                table.tell("R7", "{} is untouched.", target, outcome=UNTOUCHED(target, me))
            return fight
        if not self.damage:
            return fight
        return deal(fight, me.id, self.target, self.damage, (), table, edges=self._edges(fight))

    def _edges(self, fight: Combat) -> list[Term]:
        return edges_at(fight, fight[self.actor], "damage", self.target, None)

    def stakes(self, fight: Combat) -> list[Stake[Combat]]:
        if self.damage:
            most = sum(self.damage) + total(self._edges(fight))
            return [damage_stake(fight, self, self.target, most)]
        return MakeCheck(actor=self.actor, check=self.check).stakes(fight) if self.check else []
