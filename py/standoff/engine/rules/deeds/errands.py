"""The pieces of a plan for a goal: who should go, how they get there, and how they wait."""

from collections.abc import Iterator
from typing import Any

from standoff.engine.rules.action import Action
from standoff.engine.rules.deeds.effort import effort_in
from standoff.engine.rules.deeds.hiding import KeepDown
from standoff.engine.rules.deeds.riding import Drive, GetAway, GetOn, no_seat, ride_of, rides_here
from standoff.engine.rules.deeds.working import Work
from standoff.engine.rules.tactics import Intent, Tactics, steps_to
from standoff.engine.rules.turns import Pass
from standoff.engine.state.bonds import RIDES
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.ground import adjoining, in_sight
from standoff.engine.state.plot import Clock
from standoff.engine.state.scene import MOST_PLACES

Intents = Iterator[Intent[Any]]

HANDS_TO_A_CLOCK = 2


class Errands:
    """What one person can do for their side. It goes by places, which everyone can see."""

    def __init__(
        self, tactics: Tactics[Any, Any], fight: AnyFight, me: Combatant, foes: list[Any]
    ) -> None:
        self.tactics, self.fight, self.me, self.foes = tactics, fight, me, foes
        self.sides = fight.friends_of(me.side)
        self.friends = [c for c in fight.fighters() if c.side in self.sides]
        self.seen = in_sight(fight, me, foes)
        self.cornered = bool(me.place) and any(it.place == me.place for it in foes)
        """A foe in the same place comes before any errand on foot."""
        self._steps: dict[int, dict[int, int]] = {}

    def distance(self, start: int, place: int) -> tuple[int, int]:
        """In moves and then in feet, since the nearest by feet may have no way there."""
        if not (start and place):
            return 0, 0
        if place not in self._steps:
            self._steps[place] = steps_to(self.fight, lambda it: it == place)
        return self._steps[place].get(start, MOST_PLACES), self.fight.scene.span(start, place).feet

    def is_among_nearest(self, place: int, how_many: int) -> bool:
        nearest = sorted(self.friends, key=lambda c: (self.distance(c.place, place), c.id))
        return any(c.id == self.me.id for c in nearest[:how_many])

    def way_out(self, place: int) -> int:
        ways = (it.id for it in self.fight.scene.places if it.way_out)
        return min(ways, key=lambda it: self.distance(place, it), default=0)

    def ride(self) -> Combatant | None:
        """The one that they are on, or else one of their side's that is here and can go."""
        fight, me = self.fight, self.me
        if own := ride_of(fight, me.id):
            return None if own.stopped else own
        free = (it for it in rides_here(fight, me) if it.side in self.sides and not it.stopped)
        return next((it for it in free if not no_seat(fight, me, it)), None)

    def _waits_for_a_friend(self, ride: Combatant) -> bool:
        """There is a seat for one who is here on foot, and has yet to act."""
        fight = self.fight
        others = [it for it in fight.bonds_on(ride.id, RIDES) if it.who != self.me.id]
        here = (c for c in self.friends if c.place == ride.place and c.id != self.me.id)
        on_foot = (c for c in here if c.id not in fight.turns.acted and not ride_of(fight, c.id))
        return len(others) + 1 < ride.seats and any(on_foot)

    def boarding(self, ride: Combatant, why: str) -> Intents:
        if not ride_of(self.fight, self.me.id):
            yield Intent(GetOn(actor=self.me.id, ride=ride.id), why)

    def _staying_aboard(self) -> Intents:
        """With a foe in sight they fight from where they sit."""
        if not self.seen:
            yield Intent(Pass(actor=self.me.id), "No foe is in sight, and they stay aboard")

    def going(self, place: int, why: str) -> Intents:
        fight, me, ride = self.fight, self.me, self.ride()
        if ride:
            reach = effort_in(fight).ride_reaches(fight, ride)
            to = min(reach, key=lambda it: self.distance(it, place), default=me.place)
            if self.distance(to, place) < self.distance(me.place, place):
                if self._waits_for_a_friend(ride):
                    yield from self.boarding(ride, why)
                else:
                    yield Intent(Drive(actor=me.id, ride=ride.id, to=to), why)
                if ride_of(fight, me.id):
                    yield from self._staying_aboard()
                    return
        if not self.cornered:
            yield from (Intent(move, why) for move in self.tactics.going(fight, me, place))

    def doing(self, place: int, deed: Action[Any], why: str) -> Intents:
        if place not in (0, self.me.place):
            yield from self.going(place, why)
        elif not self.cornered:
            yield Intent(deed, why)

    def first_of(self, clock: Clock) -> Clock:
        """It, or whichever must be full before it starts."""
        plot = self.fight.plot
        for _ in plot.clocks:
            first = plot.clock(clock.after) if clock.starts == "after" else None
            clock = first if first and not first.full else clock
        return clock

    def working(self, clock: Clock, why: str) -> Intents:
        clock = self.first_of(clock)
        if not (clock.worked and self.fight.plot.running(clock)):
            return
        hands = min(HANDS_TO_A_CLOCK, clock.segments - clock.filled, max(len(self.friends) // 2, 1))
        if self.is_among_nearest(clock.place, hands):
            yield from self.doing(clock.place, Work(actor=self.me.id, clock=clock.id), why)

    def _making_for_a_ride(self, way: int, why: str) -> Intents:
        """One of their own with a seat free, in an adjoining place that is on their way."""
        fight, me = self.fight, self.me
        for ride in fight.standing():
            theirs = ride.seats and ride.side in self.sides and not ride.stopped
            if theirs and len(fight.bonds_on(ride.id, RIDES)) < ride.seats:
                nearer = self.distance(ride.place, way)[0] < self.distance(me.place, way)[0]
                if nearer and fight.scene.span(me.place, ride.place).adjoin:
                    yield from self.going(ride.place, why)

    def has_a_clear_run(self) -> bool:
        """Their next move towards the way out does not leave them on foot in a foe's sight."""
        here, way = self.me.place, self.way_out(self.me.place)
        if not self.seen or here == way or self.ride():
            return True
        moves = self.distance(here, way)[0]
        ahead = (it for it in adjoining(self.fight, self.me) if self.distance(it, way)[0] < moves)
        return any(self.fight.scene[it].conceals for it in ahead)

    def leaving(self, why: str) -> Intents:
        me, ride, way = self.me, self.ride(), self.way_out(self.me.place)
        if way and way != me.place:
            if not ride:
                yield from self._making_for_a_ride(way, why)
            yield from self.going(way, why)
        elif way:
            if ride and ride.id not in self.fight.turns.acted:
                yield from self.boarding(ride, why)
            if not (ride and self._waits_for_a_friend(ride)):
                yield Intent(GetAway(actor=me.id), why)
            if ride_of(self.fight, me.id):
                yield from self._staying_aboard()

    def holding(self, why: str) -> Intents:
        """Where they are. Nobody goes looking for a fight."""
        yield Intent(KeepDown(actor=self.me.id), why)
        yield Intent(Pass(actor=self.me.id), why)

    def sheltering(self, why: str) -> Intents:
        """As `holding`, from a place that conceals them if one adjoins."""
        fight, me = self.fight, self.me
        if me.place and not fight.scene[me.place].conceals:
            taken = {it.place for it in self.foes}
            for place in adjoining(fight, me):
                if fight.scene[place].conceals and place not in taken:
                    yield from (Intent(it, why) for it in self.tactics.going(fight, me, place))
            if self.seen:  # with nowhere to hide, they had better fight
                return
        yield from self.holding(why)

    def staying_near(self, place: int, what: str) -> Intents:
        """For those with no errand of their own, and nobody to shoot at."""
        if self.seen or not place:
            return
        why = f"No foe is in sight, so they stay near {what}"
        if self.distance(self.me.place, place)[0] > 1:
            yield from self.going(place, why)
        else:
            yield from self.holding(why)
