"""S14: taking things up, and carrying or leading people."""

from typing import Any

from msgspec.structs import replace

from standoff.engine.dice.table import Table
from standoff.engine.rules.deeds.deed import FREE, Deed
from standoff.engine.rules.deeds.effort import Cost
from standoff.engine.rules.legality import at_oneself, no_target
from standoff.engine.saying.outcomes import Outcome
from standoff.engine.state.bonds import LEADS
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Serial
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.ground import not_beside
from standoff.engine.state.plot import Thing
from standoff.engine.words import capitalised, listed


def _done(me: Combatant, headline: str) -> Outcome:
    return Outcome("done", me.id, f"{{}} {headline}")


class OfAThing(Deed, frozen=True, kw_only=True):
    rule = "S14"

    thing: Serial

    def it(self, fight: AnyFight) -> Thing:
        thing = fight.plot.thing(self.thing)
        assert thing
        return thing

    def flaw(self, fight: AnyFight) -> str:
        return "" if fight.plot.thing(self.thing) else "There is no such thing."

    def own_objection(self, fight: AnyFight) -> str:
        me, thing = fight[self.actor], self.it(fight)
        return "" if thing.holder == me.id else f"{me.name} does not have {thing.name}."


class TakeThing(OfAThing, frozen=True):
    tab = "Take"

    def wording(self, fight: AnyFight) -> tuple[str, str]:
        return "take", self.it(fight).name

    def own_objection(self, fight: AnyFight) -> str:
        thing = self.it(fight)
        if lock := fight.plot.lock_on(thing.id):
            return f"{capitalised(thing.name)} must wait for {lock.name}."
        lies_here = not thing.holder and thing.place == fight[self.actor].place
        return "" if lies_here else f"{capitalised(thing.name)} is not lying here."

    def do(self, fight: AnyFight, table: Table) -> AnyFight:
        me, thing = fight[self.actor], self.it(fight)
        table.tell(
            "S14",
            ("{} takes {}.", "{} snatches up {}.", "{} gets hold of {}."),
            me,
            thing.name,
            outcome=_done(me, f"has {thing.name}"),
        )
        return fight.with_thing(replace(thing, holder=me.id))


class DropThing(OfAThing, frozen=True):
    tab = "Drop"

    def cost(self, fight: AnyFight) -> Cost[Any, Any]:
        return FREE

    def wording(self, fight: AnyFight) -> tuple[str, str]:
        return "drop", self.it(fight).name

    def do(self, fight: AnyFight, table: Table) -> AnyFight:
        me, thing = fight[self.actor], self.it(fight)
        table.tell("S14", "{} drops {}.", me, thing.name, outcome=_done(me, f"drops {thing.name}"))
        return fight.with_thing(replace(thing, holder=0, place=me.place))


class HandOver(OfAThing, frozen=True, kw_only=True):
    tab = "Hand over"
    naming = ("target",)

    target: int

    def wording(self, fight: AnyFight) -> tuple[str, str]:
        return "hand", f"{self.it(fight).name} to {fight[self.target].name}"

    def flaw(self, fight: AnyFight) -> str:
        return super().flaw(fight) or at_oneself(self.actor, self.target)

    def own_objection(self, fight: AnyFight) -> str:
        far = not_beside(fight, fight[self.actor], fight[self.target])
        return super().own_objection(fight) or no_target(fight, self.actor, self.target) or far

    def do(self, fight: AnyFight, table: Table) -> AnyFight:
        me, other, thing = fight[self.actor], fight[self.target], self.it(fight)
        has = _done(other, f"has {thing.name}")
        table.tell("S14", "{} hands {} to {}.", me, thing.name, other, outcome=has)
        return fight.with_thing(replace(thing, holder=other.id))


def can_be_led(me: Combatant) -> bool:
    return (me.bystander and not me.seats) or me.status not in ("standing", "fled")


class Lead(Deed, frozen=True, kw_only=True):
    """One at a time, so whoever they had is let go."""

    rule, tab = "S14", "Carry"
    naming = ("target",)

    target: int

    def wording(self, fight: AnyFight) -> tuple[str, str]:
        other = fight[self.target]
        return "lead" if other.standing else "carry", other.name

    def flaw(self, fight: AnyFight) -> str:
        return at_oneself(self.actor, self.target)

    def own_objection(self, fight: AnyFight) -> str:
        other = fight[self.target]
        if not can_be_led(other):
            return "Only a bystander, or someone who is Down, can be led or carried."
        if fight.bonds_on(other.id, LEADS):
            return f"Someone has {other.name} already."
        return not_beside(fight, fight[self.actor], other)

    def do(self, fight: AnyFight, table: Table) -> AnyFight:
        me, other = fight[self.actor], fight[self.target]
        said = "{} takes {} by the arm." if other.standing else "{} picks {} up."
        table.tell(
            "S14", said, me, other, outcome=Outcome("done", other.id, "{} is taken along", me.id)
        )
        free = fight.unbind(
            lambda it: it.kind == LEADS and (it.who == me.id or it.whom == other.id)
        )
        return free.bind(LEADS, me.id, other.id)


class SetDown(Deed, frozen=True):
    rule, tab = "S14", "Set down"

    def cost(self, fight: AnyFight) -> Cost[Any, Any]:
        return FREE

    def wording(self, fight: AnyFight) -> tuple[str, str]:
        names = listed(fight[it.whom].name for it in fight.bonds_from(self.actor, LEADS))
        return "let", f"go of {names or 'nobody'}"

    def own_objection(self, fight: AnyFight) -> str:
        has_someone = fight.bonds_from(self.actor, LEADS)
        return "" if has_someone else f"{fight[self.actor].name} has nobody with them."

    def do(self, fight: AnyFight, table: Table) -> AnyFight:
        me = fight[self.actor]
        for bond in fight.bonds_from(me.id, LEADS):
            table.tell(
                "S14", "{} lets go of {}.", me, fight[bond.whom], outcome=_done(me, "lets go")
            )
        return fight.unbind(lambda it: it.kind == LEADS and it.who == me.id)
