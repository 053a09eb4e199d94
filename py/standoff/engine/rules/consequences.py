"""S14–S16: what follows unasked for things, clocks and goals."""

from typing import TypeVar

from msgspec.structs import replace

from standoff.engine.dice.table import Table
from standoff.engine.rules.arrivals import arrive, brought_in, held_back
from standoff.engine.saying.outcomes import Ending, Outcome
from standoff.engine.state.data import LINE_LENGTH
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.goals import decided_by_goals
from standoff.engine.state.plot import Clock
from standoff.engine.words import capitalised, listed

F = TypeVar("F", bound=AnyFight)

OUT = Ending("routed", "{} is out of the fight", quiet=True)


def dropping(fight: F, table: Table) -> F:
    """Whoever falls, gives up or is put out of the fight drops what they carry."""
    for thing in fight.plot.things:
        me = fight.combatants.get(thing.holder)
        if me and me.left != "away" and (me.left or not me.standing):
            table.narrate("S14", "{} drops {}.", me, thing.name)
            fight = fight.with_thing(replace(thing, holder=0, place=me.place))
    return fight


def _ring(fight: F, clock: Clock, table: Table) -> F:
    named = capitalised(clock.name) + (": done" if clock.worked else "!")
    if clock.line:
        title = clock.line if clock.secret else named
        full = Outcome("turn", 0, title[:LINE_LENGTH], clock=clock.id)
        table.tell("S15", "{}", clock.line, outcome=full)
    if clock.secret:
        table.confide(None, "S15", "The clock is full: {}.", clock.name)
    elif not clock.line:
        full = Outcome("turn", 0, named, clock=clock.id)
        said = "The work is done on {}." if clock.worked else "It is time: {}."
        table.tell("S15", said, clock.name, outcome=full)
    for me in fight.fighters() if clock.ends else ():
        if clock.ends in (me.side, me.group) and not me.pc:
            table.tell("S15", "{} is out of the fight.", me, outcome=OUT(me))
            fight = fight.change(me.id, left="out")
    return held_back(dropping(fight, table), fight.turns.round)


def set_back(fight: F) -> F:
    """A clock that is no longer full, or is gone, has put nobody out."""
    for clock in fight.plot.clocks:
        if clock.rung and not clock.full:
            fight = fight.with_clock(replace(clock, rung=False))
    out = [c for c in fight.everyone().values() if c.left == "out" and not fight.plot.has_ended(c)]
    for me in out:
        fight = (
            brought_in(fight, [me.id]) if me.id in fight.waiting else fight.change(me.id, left="")
        )
    return fight


def ringing(fight: F, table: Table) -> F:
    for clock in fight.plot.clocks:
        if clock.full and not clock.rung:
            fight = _ring(fight.with_clock(replace(clock, rung=True)), clock, table)
    return fight


def ticking(fight: F, table: Table) -> F:
    """At the end of a round."""
    for clock in [it for it in fight.plot.clocks if not it.worked and fight.plot.running(it)]:
        fight = fight.with_clock(replace(clock, filled=clock.filled + 1))
    return ringing(fight, table)


def clocks_settled(fight: F, table: Table) -> F:
    fight = ringing(fight, table)
    return arrive(fight, table) if fight.waiting else fight


def judged(fight: F, table: Table) -> F:
    """The players hear of it when the referee ends the fight, since the goal may be a secret."""
    won = () if fight.plot.won else decided_by_goals(fight)
    if not won:
        return fight
    table.confide(None, "S16", "The goals decide it for {}.", listed(won))
    return fight.having(won=won)
