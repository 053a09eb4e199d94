"""V20, V21: hand-to-hand."""

from typing import Self

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.edges import DEALT, IN_MELEE
from standoff.rulebooks.violence.rules.exposure import Deed, cease_fire
from standoff.rulebooks.violence.rules.harm import injure, injury_check, other_penalty
from standoff.rulebooks.violence.rules.melee.defending import ask_defence
from standoff.rulebooks.violence.rules.melee.grappling import (
    GRAPPLE,
    Pair,
    grapple,
    grapple_stake,
    victim_stake,
)
from standoff.rulebooks.violence.rules.melee.intent import beaten, beaten_as
from standoff.rulebooks.violence.rules.sightline import remembering
from standoff.rulebooks.violence.rules.state import EDGE, MELEE, Gunfight, Gunhand, Stance
from standoff.rulebooks.violence.rules.words.deeds import with_the
from standoff.rulebooks.violence.rules.words.harm import BLOW
from standoff.sdk import SUM, Cue, Ending, Roll, Table, Term, at_oneself, no_target, total
from standoff.sdk.dice import Rolled, Stake
from standoff.sdk.gear import Blade
from standoff.sdk.house import Edges
from standoff.sdk.scene import not_beside, put_in

EXCHANGE = Cue[int]("V20", "exchange", "exchange")
CHECK_OR_GRAPPLE = Cue[bool]("V23", "whether", "{} wins unarmed. Injury Check or grapple?")
CLOSES = Ending("done", "{} closes in", quiet=True, shown="move")

LEVEL = (
    "{0} and {1} trade blows, and both are hurt.",
    "{0} and {1} fight hand to hand, and neither comes off whole.",
    "{0} and {1} hurt each other, and neither gives way.",
)
AHEAD = (
    "{0} gets the better of {1}{2}, though both are hurt.",
    "{0} is hurt, but drives {1} back{2}.",
    "Both are hurt, but {0} has the best of it against {1}{2}.",
)
OVERWHELMS = ("{0} overwhelms {1}{2}.", "{0} is too much for {1}{2}.", "{0} beats {1} outright{2}.")


def wielded(fight: Gunfight, me: Gunhand) -> Blade | None:
    if me.disarmed or not 0 <= me.stance.blade < len(me.blades):
        return None
    return None if fight.weapon_arm_locked(me.id) else me.blades[me.stance.blade]


def _reach(fight: Gunfight, me: Gunhand) -> int:
    blade = wielded(fight, me)
    return blade.reach if blade else 0


def _blade_edges(fight: Gunfight, me: Gunhand) -> Edges:
    blade = wielded(fight, me)
    return blade.edges if blade else ()


def modifiers(fight: Gunfight, me: Gunhand, other: Gunhand) -> list[Term]:
    terms = []
    if me.training:
        terms.append(Term("training", fight.house.training_bonus))
    if me.experience:
        terms.append(Term("experience", fight.house.experience_bonus))
    if _reach(fight, me) > _reach(fight, other):
        terms.append(Term("reach", fight.house.reach_bonus))
    if edge := fight.bond(EDGE, me.id, other.id):  # V25, V26
        terms.append(Term("grapple", edge.value))
    return terms + other_penalty(fight, me) + me.edges_on(IN_MELEE, weapon=_blade_edges(fight, me))


def _throw(fight: Gunfight, me: Gunhand, other: Gunhand, judged: int) -> Roll[int]:
    terms = modifiers(fight, me, other)
    if judged:
        terms.append(Term("referee", judged))
    return Roll(EXCHANGE, me, (fight.house.melee_die,), SUM, on=other, modifiers=terms, public=True)


def _lead(mine: Roll[int], theirs: Roll[int], table: Table) -> int:
    ahead = total(mine.modifiers) - total(theirs.modifiers)
    lead = table.apart(lambda table: ahead + table.roll(mine) - table.roll(theirs))
    table.rolled.note(EXCHANGE, lead)
    return lead


def exchange(fight: Gunfight, blow: "Melee", table: Table) -> Gunfight:
    """V20. `one` and `other` stay as they were, so this Injury is not "already Injured"."""
    one, other = fight[blow.actor], fight[blow.target]
    if fight.bonds and fight.helpless(other.id):  # V29: they can do nothing, so nothing is rolled
        table.rolled.note(EXCHANGE, 0)
        table.narrate("V29", "{} strikes {}, who is held fast.", one, other)
        hurt = injure(fight, other.id, one, table, cause=BLOW.summed_up())
        return beaten(hurt, one.id, other.id, table)
    mine = _throw(fight, one, other, blow.mine.modifier)
    lead = _lead(mine, _throw(fight, other, one, blow.theirs.modifier), table)
    victor, loser = (one, other) if lead >= 0 else (other, one)
    fight = fight.part(one.id, other.id, (EDGE,))
    # With their own total, the difference would give the players an enemy's modifiers.
    table.confide(None, "V20", "A difference of {} between {} and {}.", abs(lead), victor, loser)
    weapon = with_the(victor, wielded(fight, victor)) if table.watched else ""
    if abs(lead) >= fight.house.down_margin:
        table.narrate("V20", OVERWHELMS, victor, loser, weapon)
        hurt = injure(fight, loser.id, victor, table, cause=BLOW.summed_up())
        return beaten(hurt, victor.id, loser.id, table)
    if abs(lead) >= fight.house.check_margin:
        table.narrate("V20", AHEAD, victor, loser, weapon)
    else:
        table.narrate("V20", LEVEL, one, other)
    # Players hear no summary that names someone unseen.
    cause = BLOW if one.hidden or other.hidden else BLOW.summed_up()
    fight = injure(fight, victor.id, loser, table, cause=cause)
    fight = injure(fight, loser.id, victor, table, cause=cause)
    if abs(lead) < fight.house.check_margin:
        return fight
    return _press(fight, Pair(victor, loser), blow.armor, table)


def _press(fight: Gunfight, pair: Pair, armor: bool, table: Table) -> Gunfight:
    """Between the two margins: an Injury Check, or V23 if an unarmed victor likes."""
    victor, loser = pair

    def check(table: Table) -> Gunfight:
        edges, injured = (
            victor.edges_on(DEALT, "close", _blade_edges(fight, victor)),
            bool(loser.injuries),
        )
        down = injury_check(table, fight.house, victor, loser, edges, injured=injured, armor=armor)
        return beaten(fight, victor.id, loser.id, table) if down else fight

    def stakes(grapples: bool) -> list[Stake[Gunfight]]:
        return (
            [grapple_stake(fight, pair)]
            if grapples
            else victim_stake(fight, loser.id, "Injury Check", check)
        )

    options = {False: "Injury Check", True: "Grapple"}
    if wielded(fight, victor) is None and table.choose(
        CHECK_OR_GRAPPLE, options, False, about=(victor,), owner=victor, stakes=stakes
    ):
        return grapple(fight, pair, table)
    return check(table)


class Melee(Deed, frozen=True, kw_only=True):
    """Contact, or the next exchange of two who are locked. It takes both their turns (V21)."""

    naming = ("target",)

    target: int
    mine: Stance = Stance()
    theirs: Stance = Stance()
    armor: bool = False
    asks: bool = False
    """The defender makes their own choices. Otherwise the referee has made them here."""

    def flaw(self, fight: Gunfight) -> str:
        return at_oneself(self.actor, self.target)

    def attacks(self, fight: Gunfight) -> bool:
        return True

    def usually_exposed(self, fight: Gunfight) -> bool:
        return not fight.partners(self.actor, MELEE)

    def oversteps(self, fight: Gunfight) -> bool:
        judged = self.armor or bool(self.mine.modifier)
        return judged or not self.asks or super().oversteps(fight)

    def own_objection(self, fight: Gunfight) -> str:
        return no_target(fight, self.actor, self.target) or self.out_of_reach(fight)

    def out_of_reach(self, fight: Gunfight) -> str:
        return not_beside(fight, fight[self.actor], fight[self.target])

    def defended(self, fight: Gunfight, table: Table) -> Self:
        """With no choice left to ask for."""
        if not self.asks:
            return self
        # A stance that is simply the one they had brings no modifier from an earlier exchange.
        kept = self.mine == fight[self.actor].stance
        mine = self.mine.unjudged() if kept else self.mine
        return replace(self.met(fight, table), mine=mine, asks=False)

    def met(self, fight: Gunfight, table: Table) -> Self:
        """With the defender's choices in it. Those already fighting keep their stance."""
        me, target = fight[self.actor], fight[self.target]
        if fight.in_melee(target.id):
            return replace(self, theirs=target.stance.unjudged())
        return replace(self, theirs=ask_defence(fight, target, me, False, table).stance)

    def wording(self, fight: Gunfight) -> tuple[str, str]:
        return "fight", f"{fight[self.target].name} hand to hand"

    def locked_objection(self, fight: Gunfight) -> str:
        locked = self.target in fight.partners(self.actor, MELEE)
        return "" if locked else super().locked_objection(fight)

    def squared_up(self, fight: Gunfight) -> Gunfight:
        if place := fight[self.target].place:  # S5
            fight = put_in(fight, [self.actor], place)
        fight = remembering(fight, self.actor, self.target, "close")
        fight = fight.change(self.actor, stance=self.mine.unjudged())
        fight = fight.change(
            self.target, stance=self.theirs.unjudged(), unaware=False, keeping_down=False
        )
        fight = cease_fire(fight, self.target)
        if self.target not in fight.partners(self.actor, MELEE):
            fight = fight.bind(MELEE, self.actor, self.target)
        return fight.end_turn(self.target)

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        blow, me, place = self.defended(fight, table), fight[self.actor], fight[self.target].place
        if place != me.place:
            table.tell("S5", "{} reaches {}.", me, fight.scene[place].name, outcome=CLOSES(me))
        return exchange(blow.squared_up(fight), blow, table)

    def own_stakes(self, fight: Gunfight) -> list[Stake[Gunfight]]:
        blow = self.defended(fight, Table())
        ready = blow.squared_up(fight)
        me, other = ready[self.actor], ready[self.target]

        def judge(after: Gunfight, rolled: Rolled) -> str:
            fallen = [after[c.id] for c in (other, me) if c.standing and after[c.id].down]
            if EXCHANGE not in rolled or GRAPPLE in rolled:
                return ""
            return f"{fallen[0].name} {beaten_as(fallen[0])}" if fallen else "both Injured"

        ends = [f"{c.name} {end}" for c in (other, me) for end in ("subdued", "Down", "dead")]
        return [
            Stake(
                "Exchange",
                ("both Injured", *ends),
                lambda table: exchange(ready, blow, table),
                judge,
                "no grapple, no wound roll",
            )
        ]
