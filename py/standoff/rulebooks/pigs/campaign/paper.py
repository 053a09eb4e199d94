"""Someone in a line, and on a printed sheet."""

from standoff.rulebooks.pigs.rules.aftermath import banked_dice
from standoff.rulebooks.pigs.rules.pool import PAIRS, Pair, pool_sides
from standoff.rulebooks.pigs.rules.state import Desperado, HouseRules, Piece
from standoff.sdk.campaign import Boxes, Paper
from standoff.sdk.words import notation

POOLS: dict[Pair, str] = {"firefight": "Firefight", "melee": "Melee", "endurance": "Staying up"}
BANKED_BOXES = 4


def _pool(me: Desperado, pair: Pair) -> str:
    return notation(pool_sides(me, pair, pair))


def _damage(gun: Piece) -> str:
    return f"{gun.damage[0]}d{gun.damage[1]}"


def stat_block(me: Desperado, house: HouseRules) -> str:
    stats = f"Acuity {me.acuity}, Body {me.body}, Will {me.will}"
    guns = [f"{it.name} {_damage(it)}" for it in me.guns]
    pool = f"pool {_pool(me, 'firefight')}" if guns else f"melee {_pool(me, 'melee')}"
    return " · ".join([stats, pool, *guns])


def paper(me: Desperado, house: HouseRules) -> Paper:
    banked = banked_dice(me)
    return Paper(
        scores=[("Acuity", f"{me.acuity}d6"), ("Body", f"{me.body}d6"), ("Will", f"{me.will}d6")],
        rolls=[
            *((title, f"{_pool(me, it)} ({' + '.join(PAIRS[it])})") for it, title in POOLS.items()),
            *((f"“{it.name}”", f"{it.dice}d8 when it applies") for it in me.traits),
            *((it.name, f"banks {_damage(it)} a hit") for it in me.guns),
        ],
        ammunition=[
            Boxes(it.name, it.gun.capacity, it.gun.capacity - it.loaded, it.spare_words())
            for it in me.guns
        ],
        wounds=[
            Boxes(f"Banked d{sides}", max(BANKED_BOXES, banked.count(sides)), banked.count(sides))
            for sides in sorted({6, 8, 10, *banked})
        ],
    )
