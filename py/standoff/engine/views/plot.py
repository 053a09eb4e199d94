"""Goals, clocks and things as a board shows them. They carry no ids, whose gaps would tell."""

from typing import Annotated

from msgspec import Meta

from standoff.engine.state.data import Data, Name, Serial
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.goals import goal_words, is_whole
from standoff.engine.state.plot import MOST_OF_EACH, MOST_SEGMENTS
from standoff.engine.words import capitalised

FEW = Meta(max_length=MOST_OF_EACH)
Segments = Annotated[int, Meta(ge=0, le=MOST_SEGMENTS)]


class Dial(Data, frozen=True):
    name: Name
    filled: Segments
    segments: Segments
    waits: bool = False
    secret: bool = False


class Lying(Data, frozen=True):
    name: Name
    place: Serial
    locked: bool = False


class Stakes(Data, frozen=True):
    goals: Annotated[tuple[str, ...], FEW] = ()
    dials: Annotated[tuple[Dial, ...], FEW] = ()
    things: Annotated[tuple[Lying, ...], FEW] = ()


def stakes_of(fight: AnyFight) -> Stakes:
    plot, lying = fight.plot, (it for it in fight.plot.things if not it.holder)
    goals = (it for it in plot.goals if is_whole(fight, it) and it.side in fight.sides())
    return Stakes(
        tuple(goal_words(fight, it) + (" (Secret)" if it.secret else "") for it in goals),
        tuple(
            Dial(
                capitalised(it.name),
                it.filled,
                it.segments,
                not (it.full or plot.running(it)),
                it.secret,
            )
            for it in plot.clocks
        ),
        tuple(Lying(capitalised(it.name), it.place, bool(plot.lock_on(it.id))) for it in lying),
    )
