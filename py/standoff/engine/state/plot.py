"""S14–S16: what a fight is for, and when it is decided."""

from collections.abc import Collection
from itertools import count
from typing import Annotated, Literal, Self, TypeVar
from zlib import crc32

from msgspec import Meta
from msgspec.structs import replace

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Count, Data, Name, Notes, Serial, Title
from standoff.engine.state.turns import TakingTurns

C = TypeVar("C", bound=Combatant)

MOST_SEGMENTS, MOST_OF_EACH = 12, 12
Aim = Literal["away", "fill", "hold", "down", "guard"]
Start = Literal["now", "attack", "after"]


class Thing(Data, frozen=True):
    id: Serial
    name: Title
    """As it is in a sentence, such as "the sack"."""
    place: Serial = 0
    holder: Serial = 0


class Clock(Data, frozen=True):
    id: Serial
    name: Title
    """As it is after "until" or "finish", such as "dawn" or "the vault"."""
    segments: Annotated[int, Meta(ge=1, le=MOST_SEGMENTS)] = 4
    filled: Annotated[int, Meta(ge=0, le=MOST_SEGMENTS)] = 0
    worked: bool = False
    """It ticks when someone in its place works at it, and not at the end of each round."""
    place: Serial = 0
    test: Name = ""
    side: Name = ""
    """Whose tactics work at it, besides those whose goal needs it."""
    starts: Start = "now"
    after: Serial = 0
    secret: bool = False
    line: Notes = ""
    """To be read aloud when it fills."""
    frees: Serial = 0
    """The thing that cannot be taken until then."""
    ends: Name = ""
    """The side or group that it puts out of the fight."""
    rung: bool = False

    @property
    def full(self) -> bool:
        return self.filled >= self.segments


class Goal(Data, frozen=True):
    side: Title
    aim: Aim
    count: Count = 1
    """Of those who must get away."""
    thing: Serial = 0
    person: Serial = 0
    clock: Serial = 0
    secret: bool = False


def id_for(name: str, taken: Collection[int] = ()) -> int:
    """Of a thing or a clock. They are not counted off, since a gap would tell of a secret one."""
    first = crc32(name.encode(errors="replace")) % 10**6 + 1
    return next(it for it in count(first) if it not in taken)


class Plot(Data, frozen=True):
    things: Annotated[tuple[Thing, ...], Meta(max_length=MOST_OF_EACH)] = ()
    clocks: Annotated[tuple[Clock, ...], Meta(max_length=MOST_OF_EACH)] = ()
    goals: Annotated[tuple[Goal, ...], Meta(max_length=MOST_OF_EACH)] = ()
    opens_on_a_standoff: bool = False
    attacked: bool = False
    """Someone has, for the clocks that wait for that."""
    won: tuple[Name, ...] = ()
    """The sides for whom a goal first decided it."""
    fought_on: bool = False

    def thing(self, key: int) -> Thing | None:
        for it in self.things:  # forecasts ask often, and this is quicker than `next`
            if it.id == key:
                return it
        return None

    def clock(self, key: int) -> Clock | None:
        for it in self.clocks:
            if it.id == key:
                return it
        return None

    def lock_on(self, thing: int) -> Clock | None:
        return next((it for it in self.clocks if it.frees == thing and not it.full), None)

    def running(self, clock: Clock) -> bool:
        if clock.full or clock.starts != "after":
            return not clock.full and (clock.starts == "now" or self.attacked)
        first = self.clock(clock.after)
        return first is not None and first.full

    def waits_for(self, clock: Clock, first: int) -> bool:
        """At once, or by way of other clocks."""
        link: Clock | None = clock
        for _ in self.clocks:
            if link is None or link.starts != "after":
                return False
            if link.after == first:
                return True
            link = self.clock(link.after)
        return False

    def has_ended(self, me: Combatant) -> bool:
        """A full clock has put their side or group out of the fight."""
        ends = [it.ends for it in self.clocks if it.ends and it.full]
        return bool(ends) and not me.pc and (me.side in ends or me.group in ends)

    def holds_back(self, me: Combatant) -> bool:
        clock = self.clock(me.awaits) if me.awaits else None
        return clock is not None and not clock.full


class Plotted(TakingTurns[C], frozen=True, kw_only=True):
    plot: Plot = Plot()

    def with_thing(self, new: Thing) -> Self:
        things = tuple(new if it.id == new.id else it for it in self.plot.things)
        return replace(self, plot=replace(self.plot, things=things))

    def with_clock(self, new: Clock) -> Self:
        clocks = tuple(new if it.id == new.id else it for it in self.plot.clocks)
        return replace(self, plot=replace(self.plot, clocks=clocks))

    def _is_coming(self, me: C) -> bool:
        """One who awaits a clock is, while it ticks by itself."""
        clock = self.plot.clock(me.awaits)
        if clock is None or clock.full or self.phase == "setup":
            return True
        return not clock.worked and self.plot.running(clock)

    def contenders(self) -> list[C]:
        """Those who are standing and take part, here or on their way."""
        coming = [c for c in self.waiting.values() if not self.plot.has_ended(c)]
        return [
            c
            for c in (*self.combatants.values(), *coming)
            if c.status == "standing"
            and not (c.bystander or c.left)
            and (not c.awaits or self._is_coming(c))
        ]

    def cleared(self) -> bool:
        """S7: no two of them are foes."""
        left = {c.side for c in self.contenders()}
        return len(left) < 2 or (
            bool(self.allies) and all(left <= {*self.friends_of(it)} for it in left)
        )

    def decided(self) -> bool:
        return (bool(self.plot.won) and not self.plot.fought_on) or self.cleared()
