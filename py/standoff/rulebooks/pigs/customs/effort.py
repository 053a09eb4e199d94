"""A deed that is not in the book costs a Raise, as reloading does, and is tested by P3."""

from standoff.rulebooks.pigs.rules.pool import PAIRS, dice_left, lowest, pay
from standoff.rulebooks.pigs.rules.state import Desperado, Firefight
from standoff.rulebooks.pigs.rules.testing import reaches
from standoff.sdk import Table, Term
from standoff.sdk.house import Cost, Effort


def _cannot(fight: Firefight, me: Desperado) -> str:
    return f"{me.name} has not two dice left." if dice_left(me) < 2 else ""


def _begin(fight: Firefight, who: int, table: Table) -> Firefight:
    me = fight[who]
    return fight.put(pay(me, lowest(me, 2), 2, "P8", table))


def _passes(fight: Firefight, me: Desperado, test: str, modifier: int, table: Table) -> bool:
    """Nobody is asked for Traits, so those count that always do with these two stats."""
    pair = next(it for it in PAIRS if it == test)
    return reaches(table, me, pair, pair, fight.house.test_target, Term("modifier", modifier))


EFFORT = Effort[Firefight, Desperado](
    action=Cost(
        words="a Raise, paid with the two lowest dice",
        cannot=_cannot,
        begin=_begin,
        end=lambda fight, who: fight,  # the turn goes on while they have dice
    ),
    move=Cost(
        words="a Raise, paid with the two lowest dice",
        cannot=_cannot,
        begin=_begin,
        end=lambda fight, who: fight,  # the turn goes on while they have dice
    ),
    tests={pair: " + ".join(stats) for pair, stats in PAIRS.items()},
    passes=_passes,
)
