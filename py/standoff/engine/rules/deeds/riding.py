"""S13, S17: rides, and getting away."""

from typing import Any, TypeVar

from msgspec.structs import replace

from standoff.engine.dice.table import Table
from standoff.engine.rules.arrivals import held_back
from standoff.engine.rules.deeds.deed import FREE, Deed
from standoff.engine.rules.deeds.effort import Cost, effort_in
from standoff.engine.rules.legality import at_oneself, no_target
from standoff.engine.saying.outcomes import MOVES, Ending
from standoff.engine.saying.places import towards
from standoff.engine.state.bonds import RIDES
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Serial
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.ground import not_beside, party_of, put_in
from standoff.engine.words import listed

F = TypeVar("F", bound=AnyFight)

ON, OFF = Ending("done", "{} gets on"), Ending("done", "{} gets off")
AWAY = Ending("away", "{} gets away")
CARRIED_OFF = Ending("done", "{} is carried off")
MOUNTS = ("{} mounts up.", "{} swings into the saddle.")
BOARDS = ("{} climbs aboard.", "{} scrambles aboard.")
DRIVES = ("{} drives {}.", "{} drives hard, {}.", "{} takes the whole load {}.")
GALLOPS = ("{} rides {}.", "{} gallops {}.", "{} spurs on {}.")
LEAVES = ("{} gets away{}.", "{} is gone{}.", "{} gets clean away{}.")


def ride_of(fight: AnyFight, who: int) -> Combatant | None:
    return next((fight[it.whom] for it in fight.bonds_from(who, RIDES)), None)


def rides_here(fight: AnyFight, me: Combatant) -> list[Combatant]:
    return [c for c in fight.standing() if c.seats and c.place == me.place and c is not me]


def no_seat(fight: AnyFight, me: Combatant, ride: Combatant) -> str:
    if fight.bond(RIDES, me.id, ride.id):
        return ""
    riders, friends = fight.bonds_on(ride.id, RIDES), fight.friends_of(me.side)
    if len(riders) >= ride.seats:
        return f"There is no seat left on {ride.name}."
    if any(fight[it.who].side not in friends and not fight[it.who].bystander for it in riders):
        return f"A foe has {ride.name}."
    return no_target(fight, me.id, ride.id) or not_beside(fight, me, ride)


def cannot_go(fight: AnyFight, ride: Combatant) -> str:
    if ride.stopped:
        return f"{ride.name} is stopped."
    return f"{ride.name} has moved this round." if ride.id in fight.turns.acted else ""


def off(fight: F, who: int) -> F:
    me = fight[who]
    if not fight.bonds_from(who, RIDES):
        return fight
    fight = fight.unbind(lambda it: it.kind == RIDES and it.who == who)
    return fight.put(me.with_cover(fight.scene[me.place].cover)) if me.place else fight


def aboard(fight: AnyFight, who: int, ride: int) -> AnyFight:
    fight = off(fight, who).bind(RIDES, who, ride)
    return fight.put(fight[who].with_cover(True)) if fight[ride].vehicle else fight


class GetOn(Deed, frozen=True, kw_only=True):
    """It is part of a move, whoever makes that."""

    rule, tab = "S17", "Get on"
    naming = ("ride",)

    ride: int

    def cost(self, fight: AnyFight) -> Cost[Any, Any]:
        effort = effort_in(fight)
        return replace(FREE, cannot=effort.cannot_board or effort.move.cannot)

    def wording(self, fight: AnyFight) -> tuple[str, str]:
        return "get", f"on {fight[self.ride].name}"

    def flaw(self, fight: AnyFight) -> str:
        return at_oneself(self.actor, self.ride) if fight[self.ride].seats else "That is no ride."

    def own_objection(self, fight: AnyFight) -> str:
        return no_seat(fight, fight[self.actor], fight[self.ride])

    def do(self, fight: AnyFight, table: Table) -> AnyFight:
        me = fight[self.actor]
        table.tell("S17", BOARDS if fight[self.ride].vehicle else MOUNTS, me, outcome=ON(me))
        return aboard(fight, me.id, self.ride)


class GetOff(Deed, frozen=True):
    rule, tab = "S17", "Get off"

    def cost(self, fight: AnyFight) -> Cost[Any, Any]:
        return FREE

    def wording(self, fight: AnyFight) -> tuple[str, str]:
        return "get", "off"

    def own_objection(self, fight: AnyFight) -> str:
        return "" if ride_of(fight, self.actor) else f"{fight[self.actor].name} is on foot."

    def do(self, fight: AnyFight, table: Table) -> AnyFight:
        table.tell(
            "S17",
            ("{} gets down.", "{} jumps down."),
            fight[self.actor],
            outcome=OFF(fight[self.actor]),
        )
        return off(fight, self.actor)


class Drive(GetOn, frozen=True, kw_only=True):
    tab = "Ride"
    placing = ("to",)

    to: Serial

    def cost(self, fight: AnyFight) -> Cost[Any, Any]:
        effort = effort_in(fight)
        return effort.driving(fight, fight[self.ride], self.to) if effort.driving else effort.move

    def wording(self, fight: AnyFight) -> tuple[str, str]:
        ride = fight[self.ride]
        return "drive" if ride.vehicle else "ride", f"{ride.name} to {fight.scene[self.to].name}"

    def flaw(self, fight: AnyFight) -> str:
        return super().flaw(fight) if self.to else "A ride needs somewhere to go."

    def own_objection(self, fight: AnyFight) -> str:
        ride = fight[self.ride]
        if self.to not in effort_in(fight).ride_reaches(fight, ride):
            return f"{ride.name} cannot reach {fight.scene[self.to].name} in one move."
        return super().own_objection(fight) or cannot_go(fight, ride)

    def do(self, fight: AnyFight, table: Table) -> AnyFight:
        me, ride = fight[self.actor], fight[self.ride]
        where = towards(fight.scene[self.to].name)
        table.tell("S17", DRIVES if ride.vehicle else GALLOPS, me, where, outcome=MOVES(me))
        return put_in(aboard(fight, me.id, ride.id), [ride.id], self.to).end_turn(ride.id)


def _is_taken(fight: AnyFight, me: Combatant, by: Combatant) -> bool:
    """A bystander is, from a side whose goal is to get them away."""
    friends = fight.friends_of(by.side)
    if not me.bystander:
        return me.side not in friends
    wanted_by = [it.side for it in fight.plot.goals if (it.aim, it.person) == ("away", me.id)]
    return bool(wanted_by) and not any(side in friends for side in wanted_by)


class GetAway(Deed, frozen=True):
    """With their ride if it can go, everyone aboard, and whoever any of them has with them."""

    rule, tab = "S13", "Get away"

    def cost(self, fight: AnyFight) -> Cost[Any, Any]:
        return effort_in(fight).move

    def _going(self, fight: AnyFight) -> list[int]:
        ride = ride_of(fight, self.actor)
        first = [self.actor, ride.id] if ride and not ride.stopped else [self.actor]
        return sorted(party_of(fight, first), key=lambda who: (who != self.actor, who))

    def wording(self, fight: AnyFight) -> tuple[str, str]:
        others = listed(fight[who].name for who in self._going(fight)[1:])
        return "get", f"away with {others}" if others else "away"

    def own_objection(self, fight: AnyFight) -> str:
        me, ride = fight[self.actor], ride_of(fight, self.actor)
        if not (me.place and fight.scene[me.place].way_out):
            return "This is no way out."
        return cannot_go(fight, ride) if ride and not ride.stopped else ""

    def do(self, fight: AnyFight, table: Table) -> AnyFight:
        bearers = {it.holder for it in fight.plot.things}  # the last leads the headline
        for me in [fight[who] for who in sorted(self._going(fight), key=bearers.__contains__)]:
            things = listed(it.name for it in fight.plot.things if it.holder == me.id)
            taken = _is_taken(fight, me, fight[self.actor])
            if taken or not me.standing:
                table.tell("S13", "{} is carried off.", me, outcome=CARRIED_OFF(me))
            elif not me.seats:
                table.tell("S13", LEAVES, me, things and f" with {things}", outcome=AWAY(me))
            fight = fight.change(me.id, left="taken" if taken else "away", keeping_down=False)
        return fight

    def resolve(self, fight: AnyFight, table: Table) -> AnyFight:
        return held_back(super().resolve(fight, table), fight.turns.round)
