"""S15: working at a clock."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from standoff.engine.dice.cues import Cue, Rolled
from standoff.engine.dice.table import Stake, Table
from standoff.engine.rules.deeds.deed import Deed
from standoff.engine.rules.deeds.effort import effort_in
from standoff.engine.saying.outcomes import Outcome
from standoff.engine.saying.phrases import Said
from standoff.engine.state.data import Serial
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.plot import Clock
from standoff.engine.words import capitalised

HEADWAY = Cue[bool]("S15", "headway")
STUCK = ("{} works at {}, and gets nowhere.", "{} struggles with {}, to no end.")


def _progress(left: int, done: int) -> Said:
    if not left:
        return ("{0} gets the job done.", "{0} sees it through.")
    if left == 1:
        return "{} is nearly done with {}."
    if done == 1:
        return "{} sets to work on {}."
    if done == left:
        return "{} is half done with {}."
    return ("{} keeps at {}.", "{} sticks at {}.", "{} gains a little on {}.")


class Work(Deed, frozen=True, kw_only=True):
    rule, tab = "S15", "Work"

    clock: Serial

    def it(self, fight: AnyFight) -> Clock:
        clock = fight.plot.clock(self.clock)
        assert clock
        return clock

    def wording(self, fight: AnyFight) -> tuple[str, str]:
        return "work", f"at {self.it(fight).name}"

    def flaw(self, fight: AnyFight) -> str:
        return "" if fight.plot.clock(self.clock) else "There is no such clock."

    def own_objection(self, fight: AnyFight) -> str:
        clock = self.it(fight)
        if not (clock.worked and fight.plot.running(clock)):
            return f"Nobody can work at {clock.name} now."
        here = clock.place == fight[self.actor].place
        return (
            "" if here else f"That must be done in another place: {fight.scene[clock.place].name}."
        )

    def do(self, fight: AnyFight, table: Table) -> AnyFight:
        me, clock, effort = fight[self.actor], self.it(fight), effort_in(fight)
        passed = clock.test not in effort.tests or effort.passes(fight, me, clock.test, 0, table)
        table.rolled.note(HEADWAY, passed)
        say = partial(table.confide, None) if clock.secret else table.tell
        if not passed:
            stuck = Outcome("failure", me.id, "{} gets nowhere")
            say("S15", STUCK, me, clock.name, outcome=stuck)
            return fight
        filled = min(clock.filled + 1, clock.segments)
        headway = Outcome("success", me.id, "{} makes headway")
        say("S15", _progress(clock.segments - filled, filled), me, clock.name, outcome=headway)
        return fight.with_clock(replace(clock, filled=filled))

    def stakes(self, fight: AnyFight) -> Sequence[Stake[Any]]:
        def judge(after: AnyFight, rolled: Rolled) -> str:
            return {True: "headway", False: "none", None: ""}[rolled.at(HEADWAY)]

        clock = self.it(fight)
        if clock.test not in effort_in(fight).tests:
            return super().stakes(fight)
        own = Stake(capitalised(clock.name), ("headway", "none"), partial(self.do, fight), judge)
        return [*super().stakes(fight), own]
