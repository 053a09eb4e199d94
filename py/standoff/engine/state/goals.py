"""S16: how each side's goal stands, and who has won."""

from typing import Literal

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.plot import Goal
from standoff.engine.words import in_words

Standing = Literal["met", "open", "lost"]


def is_whole(fight: AnyFight, goal: Goal) -> bool:
    """All that it names is in the fight. One that has lost its subject counts for nothing."""
    plot = fight.plot
    if goal.aim in ("fill", "hold", "guard") and not plot.clock(goal.clock):
        return False
    if (goal.person or goal.aim in ("down", "guard")) and goal.person not in fight.everyone():
        return False
    return not goal.thing or plot.thing(goal.thing) is not None


def goal_of(fight: AnyFight, side: str) -> Goal | None:
    """Their own, or else an ally's. None is S7's."""
    for friend in fight.friends_of(side):
        for goal in fight.plot.goals:
            if goal.side == friend and is_whole(fight, goal):
                return goal
    return None


def _getaway(fight: AnyFight, goal: Goal, friends: list[Combatant]) -> Standing:
    everyone, sides = fight.everyone(), fight.friends_of(goal.side)
    away = [c for c in friends if c.left == "away"]
    left = [c for c in friends if c.standing and not c.left]
    thing, person = fight.plot.thing(goal.thing), everyone.get(goal.person)
    holder = everyone.get(thing.holder) if thing else None
    thing_is_out = holder is not None and bool(holder.left)
    if (holder and thing_is_out and holder.side not in sides) or (
        person and person.status == "dead"
    ):
        return "lost"
    if len(away) >= goal.count and (thing_is_out or not thing) and (not person or person.left):
        return "met"
    return "open" if left and len(away) + len(left) >= goal.count else "lost"


def standing_of(fight: AnyFight, goal: Goal) -> Standing:
    everyone, sides = fight.everyone(), fight.friends_of(goal.side)
    friends = [c for c in everyone.values() if c.side in sides and not c.bystander]
    if goal.aim == "away":
        return _getaway(fight, goal, friends)
    clock, person = fight.plot.clock(goal.clock), everyone.get(goal.person)
    here = any(c.standing and not c.left for c in friends)
    if goal.aim == "down" and person:
        if not person.standing:
            return "lost" if person.status == "fled" else "met"
        return "open" if here and not person.left else "lost"
    if goal.aim == "guard" and person and not person.standing:
        return "lost"
    if clock and clock.full and (here or goal.aim != "hold"):
        return "met"
    return "open" if here else "lost"


def decided_by_goals(fight: AnyFight) -> tuple[str, ...]:
    """A side with the usual goal wins when its foes' can no longer be met."""
    goals = {side: goal_of(fight, side) for side in fight.sides()}
    standings = {side: standing_of(fight, goal) for side, goal in goals.items() if goal}
    for side, standing in standings.items():
        if standing == "met":
            return tuple(it for it in goals if it in fight.friends_of(side))
    if "lost" not in standings.values():
        return ()
    left = {c.side for c in fight.contenders()}
    for side in (it for it in goals if it in left and it not in standings):
        foes = [it for it in goals if it not in fight.friends_of(side)]
        if all(
            standings.get(it) == "lost" or (it not in left and it not in standings) for it in foes
        ):
            return tuple(it for it in goals if it not in foes)
    return ()


def winners(fight: AnyFight) -> tuple[str, ...]:
    """As things stand. Whoever has the field to themselves can meet any goal that is not lost."""
    if fight.plot.won or not fight.cleared():
        return fight.plot.won
    here = dict.fromkeys(c.side for c in fight.contenders() if c.id in fight.combatants)
    goals = ((side, goal_of(fight, side)) for side in here)
    return tuple(side for side, it in goals if not (it and standing_of(fight, it) == "lost"))


def goal_words(fight: AnyFight, goal: Goal, must: str = "must") -> str:
    thing, clock = fight.plot.thing(goal.thing), fight.plot.clock(goal.clock)
    person = fight.everyone().get(goal.person)
    whom, until = person.name if person else "someone", clock.name if clock else "the end"
    if goal.aim == "away":
        who = f"{in_words(goal.count)} away" if goal.count > 1 else "away"
        with_what = " and ".join(it.name for it in (thing, person) if it)
        return f"{goal.side} {must} get {who}{with_what and f' with {with_what}'}."
    return {
        "fill": f"{goal.side} {must} finish {until}.",
        "hold": f"{goal.side} {must} hold out until {until}.",
        "down": f"{goal.side} {must} bring down {whom}.",
        "guard": f"{goal.side} {must} keep {whom} standing until {until}.",
    }[goal.aim]
