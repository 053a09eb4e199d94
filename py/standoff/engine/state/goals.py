"""S16: how each side's goal stands, and who has won."""

from typing import Literal, TypeVar

from msgspec.structs import replace

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.plot import Goal
from standoff.engine.words import in_words

F = TypeVar("F", bound=AnyFight)
Standing = Literal["met", "open", "lost"]


def is_whole(fight: AnyFight, goal: Goal) -> bool:
    """All that it names is in the fight. One that has lost its subject counts for nothing."""
    plot = fight.plot
    if goal.aim in ("fill", "hold", "guard") and not plot.clock(goal.clock):
        return False
    if (goal.person or goal.aim in ("down", "guard")) and not fight.anyone(goal.person):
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
        person and (person.status == "dead" or person.left in ("taken", "out"))
    ):
        return "lost"
    if len(away) >= goal.count and (thing_is_out or not thing) and (not person or person.left):
        return "met"
    return "open" if left and len(away) + len(left) >= goal.count else "lost"


def standing_of(fight: AnyFight, goal: Goal) -> Standing:
    sides = fight.friends_of(goal.side)
    friends = (c for c in fight.everyone().values() if c.side in sides and not c.bystander)
    if goal.aim == "away":
        return _getaway(fight, goal, list(friends))
    clock, person = fight.plot.clock(goal.clock), fight.anyone(goal.person)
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
    return tuple(side for side, it in goals if not it or _within_reach(fight, it))


def _within_reach(fight: AnyFight, goal: Goal) -> bool:
    standing = standing_of(fight, goal)
    return standing == "met" if goal.aim == "down" else standing != "lost"


def _undone(goal: Goal, before: AnyFight, fight: AnyFight) -> bool:
    was, now = standing_of(before, goal), standing_of(fight, goal)
    if (clock := before.plot.clock(goal.clock)) and clock.full:  # whatever has befallen them since
        return not (fight.plot.clock(goal.clock) or clock).full
    return now != "met" if was == "met" else (was, now) == ("lost", "open")


def _takes_back_the_win(before: AnyFight, fight: AnyFight) -> bool:
    """It rests on the winners' goal or, if they had none, on their foes'."""
    own = [it for it in before.plot.goals if it.side in before.plot.won]
    return any(_undone(it, before, fight) for it in own or before.plot.goals)


def judged_afresh(before: F, fight: F) -> F:
    """After the referee's edit, which may take back whatever decided it."""
    if not (before.plot.goals or fight.plot.goals) or fight.phase == "setup":
        return fight
    now = decided_by_goals(fight)
    if fight.phase == "fight":
        if fight.plot.fought_on and fight.plot.goals == before.plot.goals:
            stands = not _takes_back_the_win(before, fight)
        else:
            stands = now == decided_by_goals(before)
        return fight if stands else fight.having(won=(), fought_on=False)
    replotted = (before.plot.goals, before.plot.clocks) != (fight.plot.goals, fight.plot.clocks)
    if replotted and not fight.tale.ruled and now != decided_by_goals(before):
        return fight.having(won=now, victors=now)
    return fight


def following_a_side(fight: F, was: str, now: str) -> F:
    """When the last of a side has changed its name, its goal and its clocks go too."""
    if was in fight.sides() or any(it.side == now for it in fight.plot.goals):
        return fight
    goals = (replace(it, side=now) if it.side == was else it for it in fight.plot.goals)
    clocks = (replace(it, side=now) if it.side == was else it for it in fight.plot.clocks)
    ending = (replace(it, ends=now) if it.ends == was else it for it in clocks)
    for ride in (c for c in fight.standing() if c.seats and c.side == was):
        fight = fight.change(ride.id, side=now)
    return fight.having(goals=tuple(goals), clocks=tuple(ending))


def goal_words(fight: AnyFight, goal: Goal, must: str = "must") -> str:
    thing, clock = fight.plot.thing(goal.thing), fight.plot.clock(goal.clock)
    person = fight.everyone().get(goal.person)
    if person and person.name.startswith(("A ", "An ", "The ")):
        person = replace(person, name=person.name[0].lower() + person.name[1:])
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


def with_a_way_out(fight: AnyFight) -> AnyFight:
    scene = fight.scene
    if not scene.places:
        raise Refusal("A getaway needs a scene, with a place to leave by. Make that first.")
    if any(it.way_out for it in scene.places):
        return fight
    low = [it for it in scene.places if not (it.high or it.shut or it.cover)] or scene.places
    places = tuple(replace(it, way_out=True) if it is low[-1] else it for it in scene.places)
    return replace(fight, scene=replace(scene, places=places))
