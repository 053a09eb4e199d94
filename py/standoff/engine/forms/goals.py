"""S16: the form for each side's goal. Choosing one makes whatever it needs."""

from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.forms.plot import CLOCKS, new_clock, new_thing
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.goals import goal_of, goal_words, with_a_way_out
from standoff.engine.state.plot import MOST_OF_EACH, Aim, Goal

AIMS: dict[Aim | None, str] = {
    None: "Hold the field",
    "away": "Get away",
    "fill": "Finish a job",
    "hold": "Hold out",
    "down": "Bring someone down",
    "guard": "Keep someone standing",
}
MOST_SIDES, MOST_NAMED = 6, 16
NEW = -1


def _with_a_clock(fight: AnyFight, goal: Goal, aim: Aim) -> tuple[AnyFight, Goal]:
    worked = aim == "fill"
    clock = next((it for it in fight.plot.clocks if it.worked == worked), None)
    if clock is None:
        clock = new_clock(fight, "the job" if worked else "dawn")
        fight = fight.having(clocks=(*fight.plot.clocks, clock)[:MOST_OF_EACH])
    return fight, replace(goal, clock=clock.id)


def _candidates(fight: AnyFight, side: str, aim: Aim) -> list[Combatant]:
    """The likeliest first."""
    friends = fight.friends_of(side)
    people = [c for c in fight.everyone().values() if c.standing and not c.seats]
    if aim == "down":
        people = [c for c in people if c.side not in friends]
        return sorted(people, key=lambda c: (c.bystander, c.role == "goon"))
    people = [c for c in people if c.side in friends or c.bystander]
    return sorted(people, key=lambda c: (not c.bystander, c.pc))


def _begun(fight: AnyFight, side: str, aim: Aim) -> tuple[AnyFight, Goal]:
    goal = Goal(side, aim)
    if aim in ("down", "guard"):
        if not (people := _candidates(fight, side, aim)):
            raise Refusal("There is nobody standing for that goal to be about.")
        goal = replace(goal, person=people[0].id)
    if aim == "away":
        return with_a_way_out(fight), replace(
            goal, thing=next((it.id for it in fight.plot.things), 0)
        )
    return (fight, goal) if aim == "down" else _with_a_clock(fight, goal, aim)


def _person(fight: AnyFight, goal: Goal, form: Form, key: str) -> int:
    people = [c.id for c in _candidates(fight, goal.side, goal.aim)[:MOST_NAMED]]
    names = {who: fight.everyone()[who].name for who in (*people, goal.person) if who}
    if goal.aim != "away":
        return form.pick(f"{key}person", "Who", names, goal.person)
    names = {who: it for who, it in names.items() if not fight.everyone()[who].pc}
    return form.pick(f"{key}person", "Taking", {0: "Nobody"} | names, goal.person) if names else 0


def _getaway(fight: AnyFight, goal: Goal, form: Form, key: str) -> tuple[AnyFight, Goal]:
    friends = fight.friends_of(goal.side)
    most = len([c for c in fight.everyone().values() if c.side in friends and not c.bystander])
    count = form.number(f"{key}count", "How many", 1, max(most, goal.count), goal.count)
    things = {0: "Nothing"} | {it.id: it.name for it in fight.plot.things}
    thing = form.pick(
        f"{key}thing",
        "With",
        things if things.keys() - {0} else things | {NEW: "the sack"},
        goal.thing,
    )
    if thing == NEW:
        fight = fight.having(things=(new_thing(fight, "the sack"),))
        thing = fight.plot.things[0].id
    scene = fight.scene
    was = [it.id for it in scene.places if it.way_out]
    ways = form.picks(f"{key}ways", "By way of", {it.id: it.name for it in scene.places}, was)
    if ways and {*ways} != {*was}:
        places = tuple(replace(it, way_out=it.id in ways) for it in scene.places)
        fight = replace(fight, scene=replace(scene, places=places))
    return fight, replace(goal, count=count, thing=thing)


def _of_a_side(fight: AnyFight, side: str, form: Form, key: str) -> tuple[AnyFight, Goal | None]:
    goal = goal_of(fight, side)
    aim = form.pick(f"{key}aim", f"{side} must", AIMS, goal.aim if goal else None)
    if aim is None:
        return fight, None
    if goal is None or aim != goal.aim:
        return _begun(fight, side, aim)
    form.heading(goal_words(fight, goal))
    if aim == "away":
        fight, goal = _getaway(fight, goal, form, key)
    if aim in ("away", "down", "guard"):
        goal = replace(goal, person=_person(fight, goal, form, key))
    if goal.clock and fight.plot.clocks[1:]:
        clocks = {it.id: it.name for it in fight.plot.clocks}
        goal = replace(goal, clock=form.pick(f"{key}clock", "The clock", clocks, goal.clock))
    return fight, replace(goal, secret=form.toggle(f"{key}secret", "Secret goal", goal.secret))


def _tidied(fight: AnyFight, old: Goal | None) -> AnyFight:
    """The clock that a goal brought goes with it, if nothing has been made of it."""
    plot = fight.plot
    clock = plot.clock(old.clock) if old else None
    used = {*(it.clock for it in plot.goals), *(it.after for it in plot.clocks)}
    used |= {c.awaits for c in fight.everyone().values()}
    if not clock or clock.id in used or replace(clock, id=0, place=0) != CLOCKS.get(clock.name):
        return fight
    return fight.having(clocks=tuple(it for it in plot.clocks if it is not clock))


def edit_goals(fight: AnyFight, form: Form) -> AnyFight:
    """Allies share one. The PCs' side comes first."""
    people = sorted(fight.everyone().values(), key=lambda c: not c.pc)
    sides, done = dict.fromkeys(c.side for c in people if not c.bystander), set[str]()
    for at, side in enumerate([*sides][:MOST_SIDES]):
        if side not in done:
            done.update(friends := fight.friends_of(side))
            fight, goal = _of_a_side(fight, side, form, f"goal{at}-")
            if goal != (was := goal_of(fight, side)):
                others = (
                    it for it in fight.plot.goals if it.side not in friends and it.side in sides
                )
                fight = _tidied(fight.having(goals=(*others, *filter(None, [goal]))), was)
    return fight
