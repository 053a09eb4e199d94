"""S16: playing for one's own goal and against the other side's, in any game."""

from collections.abc import Iterator
from typing import Any

from standoff.engine.rules.action import Action
from standoff.engine.rules.deeds.effort import effort_in
from standoff.engine.rules.deeds.hiding import KeepDown
from standoff.engine.rules.deeds.riding import Drive, GetAway, GetOn, no_seat, ride_of, rides_here
from standoff.engine.rules.deeds.things import Lead, TakeThing, can_be_led
from standoff.engine.rules.deeds.working import Work
from standoff.engine.rules.tactics import Intent, Tactics
from standoff.engine.rules.turns import Pass
from standoff.engine.state.bonds import LEADS, RIDES
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.goals import goal_of
from standoff.engine.state.ground import in_sight
from standoff.engine.state.plot import Clock, Goal, Thing

Intents = Iterator[Intent[Any]]

HANDS_TO_A_CLOCK = 2


class _Plan:
    """What one person can do for their side. It goes by places, which everyone can see."""

    def __init__(
        self, tactics: Tactics[Any, Any], fight: AnyFight, me: Combatant, foes: list[Any]
    ) -> None:
        self.tactics, self.fight, self.me, self.foes = tactics, fight, me, foes
        self.sides = fight.friends_of(me.side)
        self.friends = [c for c in fight.fighters() if c.side in self.sides]

    def feet(self, one: int, other: int) -> int:
        return self.fight.scene.span(one, other).feet if one and other else 0

    def is_among_nearest(self, place: int, how_many: int) -> bool:
        nearest = sorted(self.friends, key=lambda c: (self.feet(c.place, place), c.id))
        return any(c.id == self.me.id for c in nearest[:how_many])

    def way_out(self, place: int) -> int:
        ways = (it.id for it in self.fight.scene.places if it.way_out)
        return min(ways, key=lambda it: self.feet(place, it), default=0)

    def _ride(self) -> Combatant | None:
        """The one that they are on, or else one of their side's that is here."""
        fight, me = self.fight, self.me
        free = (
            it
            for it in rides_here(fight, me)
            if it.side in self.sides and not no_seat(fight, me, it)
        )
        ride = ride_of(fight, me.id) or next(free, None)
        return None if ride is None or ride.stopped else ride

    def going(self, place: int, why: str) -> Intents:
        fight, me, ride = self.fight, self.me, self._ride()
        if ride:
            now = self.feet(me.place, place)
            nearer = [
                it
                for it in effort_in(fight).ride_reaches(fight, ride)
                if self.feet(it, place) < now
            ]
            if nearer:
                to = min(nearer, key=lambda it: self.feet(it, place))
                yield Intent(Drive(actor=me.id, ride=ride.id, to=to), why)
                if ride_of(fight, me.id):  # it has moved already, and they stay aboard
                    return
        for move in self.tactics.going(fight, me, place):
            yield Intent(move, why)

    def doing(self, place: int, deed: Action[Any], why: str) -> Intents:
        if self.me.place == place or not place:
            yield Intent(deed, why)
        else:
            yield from self.going(place, why)

    def working(self, clock: Clock, why: str) -> Intents:
        """Or at whichever must be full before it starts."""
        plot = self.fight.plot
        for _ in plot.clocks:
            first = plot.clock(clock.after) if clock.starts == "after" else None
            clock = first if first and not first.full else clock
        hands = min(HANDS_TO_A_CLOCK, clock.segments - clock.filled, max(len(self.friends) // 2, 1))
        if clock.worked and plot.running(clock) and self.is_among_nearest(clock.place, hands):
            yield from self.doing(clock.place, Work(actor=self.me.id, clock=clock.id), why)

    def leaving(self, why: str) -> Intents:
        me, ride = self.me, self._ride()
        if not (way := self.way_out(me.place)):
            return
        if way == me.place and ride and not ride_of(self.fight, me.id):
            yield Intent(GetOn(actor=me.id, ride=ride.id), why)
        yield from self.doing(way, GetAway(actor=me.id), why)

    def fetching(self, thing: Thing) -> Intents:
        if lock := self.fight.plot.lock_on(thing.id):
            yield from self.working(lock, f"That is what frees {thing.name}")
        elif not thing.holder and self.is_among_nearest(thing.place, 1):
            take = TakeThing(actor=self.me.id, thing=thing.id)
            yield from self.doing(
                thing.place, take, f"Nobody on their side is nearer to {thing.name}"
            )

    def getting_away(self, goal: Goal) -> Intents:
        fight, me, everyone = self.fight, self.me, self.fight.everyone()
        thing, person = fight.plot.thing(goal.thing), everyone.get(goal.person)
        bearers = []
        if thing and not (thing.holder and everyone[thing.holder].side in self.sides):
            yield from self.fetching(thing)
            return
        if thing:
            bearers.append(thing.holder)
        if person and not person.left and person.id in fight.combatants:
            escort = [it.who for it in fight.bonds_on(person.id, LEADS)]
            escort += [
                it.who
                for ride in fight.bonds_from(person.id, RIDES)
                for it in fight.bonds_on(ride.whom, RIDES)
            ]
            escort = [
                who for who in escort if fight[who].side in self.sides and not fight[who].bystander
            ]
            if can_be_led(person) and not escort:
                if self.is_among_nearest(person.place, 1):
                    why = f"Nobody on their side is nearer to {person.name}"
                    yield from self.doing(person.place, Lead(actor=me.id, target=person.id), why)
                return
            bearers += escort or [person.id]
        if me.id in bearers:
            yield from self.leaving("They have what their side must get away with")
            return
        gone = [
            c
            for c in fight.waiting.values()
            if c.left == "away" and c.side in self.sides and not c.bystander
        ]
        here = [who for who in bearers if who in fight.combatants]
        others = [c for c in self.friends if c.id not in bearers]
        others.sort(key=lambda c: (self.feet(c.place, self.way_out(c.place)), c.id))
        if me in others[: max(goal.count - len(gone) - len(here), 0)]:
            yield from self.leaving("Their side needs them to get away too")

    def holding(self, why: str) -> Intents:
        """Time is on their side, so nobody goes looking for a fight."""
        yield Intent(KeepDown(actor=self.me.id), why)
        yield Intent(Pass(actor=self.me.id), why)

    def for_own_goal(self, goal: Goal) -> Intents:
        fight, me = self.fight, self.me
        clock, person = fight.plot.clock(goal.clock), fight.combatants.get(goal.person)
        if goal.aim == "away":
            yield from self.getting_away(goal)
        elif goal.aim == "down" and person and not in_sight(fight, me, [person]):
            if not any(it.place == me.place for it in self.foes):
                yield from self.going(person.place, f"{person.name} is not in sight from here")
        elif clock:
            yield from self.working(clock, f"Their side's goal needs {clock.name}")
        if (
            goal.aim == "guard"
            and goal.person == me.id
            and not any(it.place == me.place for it in self.foes)
        ):
            yield from self.holding("They are the one who must stay standing")
        if goal.aim in ("hold", "guard") and not in_sight(fight, me, self.foes):
            yield from self.holding("No foe is in sight, and time is on their side")

    def heading_off(self, theirs: Goal) -> Intents:
        """One of them makes for the runners' way out, if there is nobody to shoot at."""
        runners = [it for it in self.foes if it.side in self.fight.friends_of(theirs.side)]
        if theirs.aim != "away" or not runners or in_sight(self.fight, self.me, self.foes):
            return
        way = self.way_out(runners[0].place)
        if way and self.is_among_nearest(way, 1):
            why = "No foe is in sight, and this is their way out"
            yield from self.holding(why) if way == self.me.place else self.going(way, why)


def _foes_goals(fight: AnyFight, me: Combatant) -> list[Goal]:
    """Those that they know of: a PC knows nothing of a secret one."""
    others = (it for it in fight.sides() if it not in fight.friends_of(me.side))
    goals = (goal_of(fight, side) for side in others)
    return [it for it in goals if it and not (it.secret and me.pc)]


def errands(tactics: Tactics[Any, Any], fight: AnyFight, me: Combatant, foes: list[Any]) -> Intents:
    """What comes before fighting."""
    plan, own = _Plan(tactics, fight, me, foes), goal_of(fight, me.side)
    for clock in fight.plot.clocks:
        if clock.side in plan.sides and not clock.full:
            yield from plan.working(clock, f"Their side wants {clock.name}")
    if own:
        yield from plan.for_own_goal(own)
    for theirs in _foes_goals(fight, me):
        yield from plan.heading_off(theirs)


def quarry(fight: AnyFight, me: Combatant, foes: list[Any]) -> tuple[list[Any], str]:
    """The foes in sight who matter most, and why."""
    seen, own, plot = in_sight(fight, me, foes), goal_of(fight, me.side), fight.plot
    wanted: list[tuple[list[Any], str]] = []
    if own and own.aim == "down":
        wanted.append(([it for it in seen if it.id == own.person], "That is the one they came for"))
    for goal in [*_foes_goals(fight, me), *([own] if own else [])]:
        thing, clock = plot.thing(goal.thing), plot.clock(goal.clock)
        if thing:
            wanted.append(
                ([it for it in seen if it.id == thing.holder], f"That one has {thing.name}")
            )
        if goal is own:
            continue
        if goal.aim in ("guard", "away"):
            ward = [
                it for it in seen if it.id == goal.person or fight.bond(LEADS, it.id, goal.person)
            ]
            wanted.append((ward, "The other side's goal hangs on that one"))
        if thing and not clock:
            clock = plot.lock_on(thing.id)
        if clock and clock.worked:
            hands = [it for it in seen if it.place == clock.place]
            wanted.append((hands, f"That one can work at {clock.name}"))
    return next((it for it in wanted if it[0]), ([], ""))
