"""Someone in a line, and on a printed sheet."""

from msgspec.structs import astuple

from standoff.rulebooks.pigs.rules.aftermath import banked_dice
from standoff.rulebooks.pigs.rules.calling import edged_damage
from standoff.rulebooks.pigs.rules.pool import PAIRS, Pair, edged_sides, pool_edges
from standoff.rulebooks.pigs.rules.state import Desperado, HouseRules, Piece
from standoff.sdk import Term
from standoff.sdk.campaign import Boxes, Paper
from standoff.sdk.words import notation, signed

POOLS: dict[Pair, str] = {"firefight": "Firefight", "melee": "Melee", "endurance": "Staying up"}
BANKED_BOXES = 4


def _edges(me: Desperado, pair: Pair) -> list[Term]:
    return me.edges_on("stay-up") if pair == "endurance" else pool_edges(me, pair)


def _pool(me: Desperado, pair: Pair) -> str:
    return notation(edged_sides(me, pair, _edges(me, pair)))


def _named(edges: list[Term]) -> str:
    return "".join(f", {it.label} {signed(it.amount)}" for it in edges)


def _working(me: Desperado, pair: Pair) -> str:
    return f"{_pool(me, pair)} ({' + '.join(PAIRS[pair])}{_named(_edges(me, pair))})"


def _damage(me: Desperado, gun: Piece, house: HouseRules) -> str:
    count, sides = gun.damage_under(house)
    return f"{edged_damage(count, me.edges_on('damage', '', gun.gun.edges))}d{sides}"


def _banks(me: Desperado, gun: Piece, house: HouseRules) -> str:
    named = _named(me.edges_on("damage", "", gun.gun.edges))
    return f"banks {_damage(me, gun, house)} a hit{named}"


def _sizes(house: HouseRules) -> set[int]:
    """Of the dice that can be banked."""
    return {it.sides for it in (*astuple(house.damage), house.going_down, house.blow, house.beaten)}


def stat_block(me: Desperado, house: HouseRules) -> str:
    stats = f"Acuity {me.acuity}, Body {me.body}, Will {me.will}"
    guns = [f"{it.name} {_damage(me, it, house)}" for it in me.guns]
    pool = f"pool {_pool(me, 'firefight')}" if guns else f"melee {_pool(me, 'melee')}"
    return " · ".join([stats, pool, *guns])


def paper(me: Desperado, house: HouseRules) -> Paper:
    banked = banked_dice(me)
    return Paper(
        scores=[("Acuity", f"{me.acuity}d6"), ("Body", f"{me.body}d6"), ("Will", f"{me.will}d6")],
        rolls=[
            *((title, _working(me, it)) for it, title in POOLS.items()),
            *((f"“{it.name}”", f"{it.dice}d8 when it applies") for it in me.traits),
            *((it.name, _banks(me, it, house)) for it in me.guns),
        ],
        ammunition=[
            Boxes(it.name, it.gun.capacity, it.gun.capacity - it.loaded, it.spare_words())
            for it in me.guns
        ],
        wounds=[
            Boxes(f"Banked d{sides}", max(BANKED_BOXES, banked.count(sides)), banked.count(sides))
            for sides in sorted({*_sizes(house), *banked})
        ],
    )
