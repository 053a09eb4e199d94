"""S16: playing for one's own goal and against the other side's, in any game."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from standoff.engine.rules.deeds.errands import Errands, Intents
from standoff.engine.rules.deeds.riding import GetOn, ride_of
from standoff.engine.rules.deeds.things import Lead, TakeThing, can_be_led
from standoff.engine.rules.tactics import Tactics
from standoff.engine.state.bonds import LEADS, RIDES
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.goals import goal_of, standing_of
from standoff.engine.state.ground import in_sight
from standoff.engine.state.plot import Clock, Goal, Thing

WAITING_AIMS = ("hold", "guard")


class _Plan(Errands):
    def working_towards(self, clock: Clock, why: str) -> Intents:
        yield from self.working(clock, why)
        first = self.first_of(clock)
        if first.worked and self.fight.plot.running(first):
            yield from self.staying_near(first.place, first.name)

    def fetching(self, thing: Thing) -> Intents:
        """One that a foe has is left to the fighting."""
        if lock := self.fight.plot.lock_on(thing.id):
            yield from self.working_towards(lock, f"That is what frees {thing.name}")
        elif not thing.holder and self.is_among_nearest(thing.place, 1):
            why = f"Nobody on their side is nearer to {thing.name}"
            yield from self.doing(thing.place, TakeThing(actor=self.me.id, thing=thing.id), why)
        elif not thing.holder:
            yield from self.staying_near(thing.place, thing.name)

    def _movers_of(self, ward: Combatant) -> list[int]:
        """Those of their side whose move takes this person, or this ride, along."""
        fight, ride = self.fight, ward if ward.seats else ride_of(self.fight, ward.id)
        people = [it.who for it in fight.bonds_on(ward.id, LEADS)]
        if ride and not ride.stopped:
            people += [it.who for it in fight.bonds_on(ride.id, RIDES)]
        if not (ward.seats or can_be_led(ward)):
            people.append(ward.id)
        return [c.id for c in self.friends if c.id in people]

    def collecting(self, ward: Combatant) -> Intents:
        fight, me, why = self.fight, self.me, f"Nobody on their side is nearer to {ward.name}"
        ride = ward if ward.seats else ride_of(fight, ward.id)
        if not (ward.seats or can_be_led(ward)) or fight.bonds_on(ward.id, LEADS):
            return
        if not self.is_among_nearest(ward.place, 1):
            yield from self.staying_near(ward.place, ward.name)
            return
        if ride and not ride.stopped:
            yield from self.doing(ward.place, GetOn(actor=me.id, ride=ride.id), why)
        yield from self.doing(ward.place, Lead(actor=me.id, target=ward.id), why)

    def getting_away(self, goal: Goal) -> Intents:
        fight, thing = self.fight, self.fight.plot.thing(goal.thing)
        holder = fight.everyone().get(thing.holder) if thing else None
        if thing and not (holder and (holder.side in self.sides or holder.bystander)):
            yield from self.fetching(thing)
            return
        bearers: list[int] = []
        for who in (holder.id if holder else 0, goal.person):
            if ward := fight.combatants.get(who):
                if not (movers := self._movers_of(ward)):
                    yield from self.collecting(ward)
                    return
                bearers += movers
        if self.me.id in bearers:
            yield from self.leaving("They have what their side must get away with")
        else:
            yield from self.following(goal, [fight[who] for who in dict.fromkeys(bearers)])

    def following(self, goal: Goal, bearers: list[Combatant]) -> Intents:
        """Enough of the rest leave to make up the number, and the others cover them."""
        fight, me = self.fight, self.me
        for ride in filter(None, (ride_of(fight, it.id) for it in bearers)):
            if not ride.stopped:
                yield from self.boarding(ride, "Their side is leaving on it")
        here = self.ride()
        late = [it for it in bearers if here and ride_of(fight, it.id) != here]
        if here and here.vehicle and late:  # nobody drives it off without them
            if len(fight.bonds_on(here.id, RIDES)) + len(late) < here.seats:
                yield from self.boarding(here, "Their side is leaving on it")
            if not self.seen:
                yield from self.holding(f"No foe is in sight, so they wait for {late[0].name}")
            return
        away = (c for c in fight.waiting.values() if c.left == "away" and not c.bystander)
        wanted = goal.count - len([c for c in away if c.side in self.sides]) - len(bearers)
        others = [c for c in self.friends if c not in bearers]
        others.sort(key=lambda c: (self.distance(c.place, self.way_out(c.place)), c.id))
        way = self.way_out(me.place)
        own = self.distance(me.place, way)[0]
        behind = next((it for it in bearers if self.distance(it.place, way)[0] > own), None)
        if me in others[: max(wanted, 0)] and self.has_a_clear_run():
            yield from self.leaving("Their side needs them to get away too")
        elif behind and not self.seen:
            yield from self.holding(f"No foe is in sight, so they wait for {behind.name}")
        elif not self.seen:
            yield from self.leaving("No foe is in sight, and their side is leaving")

    def hunting(self, person: Combatant) -> Intents:
        """Half of them go, while the rest have anyone to shoot at."""
        if person.bystander or person in self.seen or person.place == self.me.place:
            return
        if not self.seen or self.is_among_nearest(person.place, len(self.friends) // 2):
            yield from self.going(person.place, f"{person.name} is not in sight from here")

    def waiting_out(self, goal: Goal, clock: Clock, theirs: list[Goal]) -> Intents:
        if goal.aim == "guard" and goal.person == self.me.id and not self.cornered:
            yield from self.sheltering("They are the one who must stay standing")
        # If both sides waited for a first shot, it would never come.
        ticks = self.fight.plot.running(self.first_of(clock))
        if not self.seen and (ticks or not any(it.aim in WAITING_AIMS for it in theirs)):
            yield from self.sheltering("No foe is in sight, and time is on their side")

    def for_own_goal(self, goal: Goal, theirs: list[Goal]) -> Intents:
        clock, person = self.fight.plot.clock(goal.clock), self.fight.combatants.get(goal.person)
        if goal.aim == "away":
            yield from self.getting_away(goal)
        elif goal.aim == "down" and person:
            yield from self.hunting(person)
        elif clock and goal.aim in WAITING_AIMS:
            yield from self.working(clock, f"Their side's goal needs {clock.name}")
            for other in theirs if goal.person != self.me.id else ():
                yield from self.interfering(other)
            yield from self.waiting_out(goal, clock, theirs)
        elif clock:
            yield from self.working_towards(clock, f"Their side's goal needs {clock.name}")

    def interfering(self, theirs: Goal) -> Intents:
        """With nobody to shoot at, half of them go for the foes who are at work on their goal."""
        clock = self.fight.plot.clock(theirs.clock)
        if self.seen or not (clock and clock.worked) or (clock.secret and self.me.pc):
            return
        at_work = any(it.place == clock.place for it in self.foes)
        if at_work and self.is_among_nearest(clock.place, max(len(self.friends) // 2, 1)):
            yield from self.going(clock.place, f"A foe can work at {clock.name} there")

    def heading_off(self, theirs: Goal) -> Intents:
        """One of them makes for the runners' way out, if there is nobody to shoot at."""
        fight, thing = self.fight, self.fight.plot.thing(theirs.thing)
        runners = [it for it in self.foes if it.side in fight.friends_of(theirs.side)]
        if theirs.aim != "away" or not runners or self.seen:
            return
        if thing and thing.holder and thing.holder not in [it.id for it in runners]:
            return  # they will not leave without it
        first = next((it for it in runners if thing and it.id == thing.holder), runners[0])
        way = self.way_out(first.place)
        # Whoever has the high ground keeps it.
        low = [c for c in self.friends if way and not fight.scene[c.place].high]
        if low and self.me.id == min(low, key=lambda c: (self.distance(c.place, way), c.id)).id:
            why = "No foe is in sight, and this is their foes' way out"
            yield from self.holding(why) if way == self.me.place else self.going(way, why)


def _open_goal(fight: AnyFight, side: str) -> Goal | None:
    """One that is met or lost leaves only the fighting."""
    goal = goal_of(fight, side)
    return goal if goal and standing_of(fight, goal) == "open" else None


class Aims(NamedTuple):
    """The open goals that someone knows of. A PC knows nothing of a foe's secret one."""

    own: Goal | None
    theirs: list[Goal]


def aims_of(fight: AnyFight, me: Combatant) -> Aims:
    friends = fight.friends_of(me.side)
    others = dict.fromkeys(it.side for it in fight.plot.goals if it.side not in friends)
    goals = (_open_goal(fight, side) for side in others)
    theirs = [it for it in goals if it and not (it.secret and me.pc)]
    return Aims(_open_goal(fight, me.side), theirs)


def errands(
    tactics: Tactics[Any, Any], fight: AnyFight, me: Combatant, foes: list[Any], aims: Aims
) -> Intents:
    """What comes before fighting."""
    plan, (own, theirs) = _Plan(tactics, fight, me, foes), aims
    for clock in fight.plot.clocks:
        if clock.side in plan.sides and not clock.full:
            yield from plan.working(clock, f"Their side wants {clock.name}")
    if own:
        yield from plan.for_own_goal(own, theirs)
    for goal in theirs:
        yield from plan.interfering(goal)
        yield from plan.heading_off(goal)


def _foes_clocks(fight: AnyFight, me: Combatant, theirs: list[Goal]) -> Iterator[Clock]:
    """Those that a foe can work at now, for all that this person knows."""
    plot, friends = fight.plot, fight.friends_of(me.side)
    for clock in plot.clocks:
        if clock.worked and plot.running(clock) and not (clock.secret and me.pc):
            needed = any(
                it.clock == clock.id or (it.thing and it.thing == clock.frees) for it in theirs
            )
            if needed or (clock.side and clock.side not in friends):
                yield clock


def _wanted(
    fight: AnyFight, me: Combatant, seen: list[Any], aims: Aims
) -> Iterator[tuple[list[Any], str]]:
    own, theirs = aims
    if own and own.aim == "down":
        yield [it for it in seen if it.id == own.person], "That is the one they came for"
    for goal in [*theirs, own] if own else theirs:
        if thing := fight.plot.thing(goal.thing):
            yield [it for it in seen if it.id == thing.holder], f"That one has {thing.name}"
    for goal in theirs:
        if goal.person and goal.aim in ("guard", "away"):
            keepers = {goal.person, *(it.who for it in fight.bonds_on(goal.person, LEADS))}
            yield [it for it in seen if it.id in keepers], "The other side's goal hangs on that one"
    for clock in _foes_clocks(fight, me, theirs):
        yield [it for it in seen if it.place == clock.place], f"That one can work at {clock.name}"


def quarry(fight: AnyFight, me: Combatant, foes: list[Any], aims: Aims) -> tuple[list[Any], str]:
    """The foes in sight who matter most, and why."""
    seen = in_sight(fight, me, foes)
    return (
        next((it for it in _wanted(fight, me, seen, aims) if it[0]), ([], "")) if seen else ([], "")
    )
