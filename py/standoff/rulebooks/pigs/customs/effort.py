"""What the deeds of the scene cost. Most are a Raise, as reloading is, and are tested by P3."""

from standoff.rulebooks.pigs.rules.pool import PAIRS, dice_left, lowest, pay
from standoff.rulebooks.pigs.rules.state import SUPPRESSES, Desperado, Firefight
from standoff.rulebooks.pigs.rules.suppression import break_out, cannot_go, too_few_to_move
from standoff.rulebooks.pigs.rules.testing import reaches
from standoff.sdk import Table, Term
from standoff.sdk.house import Cost, Effort, Tag


def _cannot(fight: Firefight, me: Desperado) -> str:
    return f"{me.name} has not two dice left." if dice_left(me) < 2 else ""


def _begin(fight: Firefight, who: int, table: Table) -> Firefight:
    me = fight[who]
    return fight.put(pay(me, lowest(me, 2), 2, "P8", table))


def _passes(fight: Firefight, me: Desperado, test: str, modifier: int, table: Table) -> bool:
    """Nobody is asked for Traits, so those count that always do with these two stats."""
    pair = next(it for it in PAIRS if it == test)
    return reaches(table, me, pair, pair, fight.house.test_target, Term("modifier", modifier))


def _has_fired(fight: Firefight, me: Desperado) -> str:
    return f"{me.name} has Raised or suppressed this round." if me.fired else ""


def _cannot_board(fight: Firefight, me: Desperado) -> str:
    """S17: it may end the turn's move as well as begin it."""
    if fight.bonds_on(me.id, SUPPRESSES):
        return f"{me.name} is Suppressed, and must break out first."
    return too_few_to_move(fight, me)


def _misses_the_pool(fight: Firefight, me: Desperado, tag: Tag) -> bool:
    """P4: the pool for the turn that they have to come this round is already thrown."""
    return me.id not in fight.turns.acted and any(edge.roll == "pool" for edge in tag.edges)


EFFORT = Effort[Firefight, Desperado](
    action=Cost(
        words="a Raise, paid with the two lowest dice",
        cannot=_cannot,
        begin=_begin,
        end=lambda fight, who: fight,  # the turn goes on while they have dice
    ),
    move=Cost(
        words="the turn's move, with dice in hand",
        cannot=cannot_go,
        begin=break_out,
        end=lambda fight, who: fight.change(who, moved=True),
    ),
    keeping_down=Cost(words="the rest of the turn", cannot=_has_fired),
    cannot_board=_cannot_board,
    too_late=_misses_the_pool,
    tests={pair: " + ".join(stats) for pair, stats in PAIRS.items()},
    passes=_passes,
)
