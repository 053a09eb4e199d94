"""Goals, clocks, things and bonds, as a map shows them."""

from typing import Annotated, Literal

from msgspec import Meta

from standoff.engine.rules.game import AnyGame
from standoff.engine.saying.places import within
from standoff.engine.state.bonds import LEADS
from standoff.engine.state.data import Data, Line, Name, Serial
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.goals import goal_words, is_whole
from standoff.engine.state.plot import MOST_OF_EACH, MOST_SEGMENTS, Goal
from standoff.engine.words import capitalised

MOST_TIES = 60
FEW = Meta(max_length=MOST_OF_EACH)
Segments = Annotated[int, Meta(ge=0, le=MOST_SEGMENTS)]


class Dial(Data, frozen=True):
    name: Name
    filled: Segments
    segments: Segments
    waits: bool = False
    secret: bool = False
    where: Line = ""
    """Of one that is still to be worked at."""


class Lying(Data, frozen=True):
    name: Name
    place: Serial
    locked: bool = False


class Stakes(Data, frozen=True):
    goals: Annotated[tuple[str, ...], FEW] = ()
    dials: Annotated[tuple[Dial, ...], FEW] = ()
    things: Annotated[tuple[Lying, ...], FEW] = ()


class Tie(Data, frozen=True):
    kind: Literal["fire", "contact"]
    who: Serial
    whom: Serial


def ties_in(game: AnyGame, fight: AnyFight) -> tuple[Tie, ...]:
    """The bonds that a game words. One that reaches across places is drawn as fire."""
    shown = (it for it in fight.bonds if it.who and it.kind in (*game.screens.bonds, LEADS))
    touching = (*fight.local_bonds, LEADS)
    ties = (Tie("contact" if it.kind in touching else "fire", it.who, it.whom) for it in shown)
    return tuple(dict.fromkeys(ties))[:MOST_TIES]


def _progress(fight: AnyFight, goal: Goal) -> str:
    if goal.aim != "away" or goal.count < 2:
        return ""
    friends = (c for c in fight.everyone().values() if c.side in fight.friends_of(goal.side))
    away = len([c for c in friends if c.left == "away" and not c.bystander])
    return f" {away} of {goal.count} so far." if away else ""


def _kept_back(fight: AnyFight, goal: Goal) -> str:
    clock, person = fight.plot.clock(goal.clock), fight.everyone().get(goal.person)
    if goal.secret or (clock and clock.secret):
        return " (Secret)"
    absent = person and (person.hidden or (person.id in fight.waiting and not person.left))
    return " (Not yet shown to players)" if absent else ""


def stakes_of(fight: AnyFight) -> Stakes:
    plot, lying = fight.plot, (it for it in fight.plot.things if not it.holder)
    goals = (it for it in plot.goals if is_whole(fight, it) and it.side in fight.sides())
    return Stakes(
        tuple(goal_words(fight, it) + _progress(fight, it) + _kept_back(fight, it) for it in goals),
        tuple(
            Dial(
                capitalised(it.name),
                it.filled,
                it.segments,
                waits=not (it.full or plot.running(it)),
                secret=it.secret,
                where=within(fight, it.place).strip() if it.worked and not it.full else "",
            )
            for it in plot.clocks
            if it.id
        ),
        tuple(Lying(capitalised(it.name), it.place, bool(plot.lock_on(it.id))) for it in lying),
    )
