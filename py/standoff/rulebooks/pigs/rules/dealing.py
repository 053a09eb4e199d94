"""P4, P17: throwing someone's pool."""

from collections.abc import Sequence
from operator import attrgetter

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules.pool import Pair, edged_sides, pool_edges, pool_sides, pool_terms
from standoff.rulebooks.pigs.rules.state import MELEE, Desperado, Firefight, Held
from standoff.sdk import Cue, Roll, Table, Term
from standoff.sdk.dice import ACE, Faces, Reading
from standoff.sdk.screens import Die

_FACE = attrgetter("face")
Thrown = tuple[int, ...] | int


class Pool(Reading[Thrown], frozen=True):
    """The faces; or only the Ace, from someone who keeps their real dice on the table."""

    def read(self, faces: Faces) -> Thrown:
        return tuple(faces)

    def results(self, sides: tuple[int, ...]) -> Sequence[Thrown]:
        two = sorted(sides)[-2:]
        return range(len(two), sum(two) + 1)

    def word(self, result: Thrown) -> str:
        return ACE.word(result if isinstance(result, int) else ACE.read(result))

    def asks(self) -> str:
        return "Keep the dice on the table. What do the two highest add up to?"

    def marked(self, faces: Faces) -> list[int]:
        return ACE.marked(faces)


POOL = Pool()
POOL_ROLL = Cue[Thrown]("P4", "pool", "pool")


def pair_for(fight: Firefight, me: Desperado) -> Pair:
    """P17."""
    brawling = me.declares_melee or not me.guns or (fight.bonds and fight.partners(me.id, MELEE))
    return "melee" if brawling else "firefight"


def dealt(sides: Sequence[int], faces: Sequence[int]) -> tuple[Die, ...]:
    """The highest first. Sides ascend, so of equals the larger die comes first."""
    return tuple(sorted(map(Die, sides, faces), key=_FACE))[::-1]


def with_pool(fight: Firefight, me: Desperado, table: Table) -> Desperado:
    """P4."""
    pair = pair_for(fight, me)
    against_exposed = fight.house.cover_with_pool and any(
        fight.exposed(c, me) for c in fight.foes(me)
    )
    extra = fight.house.cover_dice if pair == "firefight" and against_exposed else 0  # P12
    sides = pool_sides(me, pair, pair, extra)
    terms = pool_terms(me, pair, pair) if table.watched else []
    if extra:
        terms.append(Term("foe out of cover", extra))
    public = fight.house.open_pools
    if edges := pool_edges(me, pair):
        sides = edged_sides(me, pair, [*edges, Term("", extra)])
        terms += edges
        public = public and me.pc  # the working names them
    thrown = table.roll(Roll(POOL_ROLL, me, sides, POOL, pool=terms, public=public))
    if isinstance(thrown, int):
        return replace(cleared(me, thrown), held=Held(sides, len(sides)))
    return cleared(me, ACE.read(thrown), dealt(sides, thrown))


def cleared(me: Desperado, ace: int = 0, pool: tuple[Die, ...] = ()) -> Desperado:
    """With nothing left of the last round."""
    return replace(
        me,
        ace=ace,
        pool=pool,
        held=None,
        cover_dice=(),
        aimed=False,
        shaken=False,
        declares_melee=False,
        moved=False,
        fired=False,
    )


def undealt(me: Desperado) -> bool:
    """S8: a bystander rolls a pool only when first Raised at."""
    return me.bystander and me.standing and not me.pool and me.held is None
