"""P1, P2, P8: which dice someone throws, and spending them."""

from collections.abc import Collection, Sequence
from operator import attrgetter
from typing import Literal

from msgspec.structs import replace

from standoff.rulebooks.pigs.rules.advice import Hand
from standoff.rulebooks.pigs.rules.state import Desperado, Held, Use
from standoff.sdk import Table, Term
from standoff.sdk.gear import in_hand
from standoff.sdk.screens import Die
from standoff.sdk.words import listed, plural

Pair = Literal["firefight", "melee", "endurance"]

PAIRS: dict[Pair, tuple[str, str]] = {
    "firefight": ("Acuity", "Will"),
    "melee": ("Body", "Acuity"),
    "endurance": ("Body", "Will"),
}
_STATS = {pair: attrgetter(*map(str.lower, names)) for pair, names in PAIRS.items()}


def pool_sides(
    me: Desperado, pair: Pair, use: Use, extra: int = 0, least: int = 1
) -> tuple[int, ...]:
    one, other = _STATS[pair](me)
    eights = sum([trait.dice for trait in me.traits if use in trait.applies]) if me.traits else 0
    return (6,) * max(one + other + extra, least) + (8,) * eights


def pool_terms(me: Desperado, pair: Pair, use: Use) -> list[Term]:
    stats = list(map(Term, PAIRS[pair], _STATS[pair](me)))
    return stats + [Term(it.name, it.dice) for it in me.traits if use in it.applies]


def pool_edges(me: Desperado, pair: Pair) -> list[Term]:
    """A gun's count while it is in hand, in a firefight."""
    for it in me.guns:  # quicker than finding the one in hand, and few have edges
        if it.gun.edges and pair == "firefight":
            return me.edges_on("pool", "", me.guns[in_hand(me.guns, me.gun)].gun.edges)
    return me.edges_on("pool") if me.edges or me.tags else []


def edged_sides(me: Desperado, pair: Pair, edges: Sequence[Term]) -> tuple[int, ...]:
    """Edges leave two d6, so that a Raise is always possible."""
    return pool_sides(me, pair, pair, sum([it.amount for it in edges]), 2)


def _lent(die: Die) -> Die:
    return Die(die.sides, die.face, extra="cover")


def unspent(me: Desperado, cover: bool = False) -> dict[int, Die]:
    """Their dice by key: a position in the pool, or −1 and down for the cover dice."""
    dice = {at: die for at, die in enumerate(me.pool) if not die.spent}
    if cover:
        for at, die in enumerate(me.cover_dice):
            if not die.spent:
                dice[-1 - at] = _lent(die)
    return dice


def hand_of(me: Desperado) -> Hand:
    hand = [(die.face, at) for at, die in enumerate(me.pool) if not die.spent]
    hand.sort()
    return hand


def with_cover(me: Desperado, hand: Hand) -> Hand:
    lent = [(die.face, -1 - at) for at, die in enumerate(me.cover_dice) if not die.spent]
    return sorted(hand + lent)


def dice_left(me: Desperado, cover: bool = False) -> int:
    if me.held:
        return me.held.left + (me.held.cover if cover else 0)
    left = 0
    for die in me.pool + me.cover_dice if cover else me.pool:  # quicker than a list
        if not die.spent:
            left += 1
    return left


def has_a_raise(me: Desperado, cover: bool = False) -> bool:
    """Two dice are left. Forecasts ask at every step, so it counts no further."""
    if me.held:
        return dice_left(me, cover) > 1
    has_one = False
    for die in me.cover_dice + me.pool if cover else me.pool:
        if not die.spent:
            if has_one:
                return True
            has_one = True
    return False


def most_held(sides: Sequence[int], ace: int, count: int) -> int:
    """The most that so many dice of a held pool can total. An Ace of 0 is not known."""
    sizes = sorted(sides, reverse=True)[:count]
    sizes += [6] * (count - len(sizes))  # the referee may have handed them more
    if not ace or not count:
        return sum(sizes)
    if count == 1:
        return min(sizes[0], ace - 1 if len(sides) > 1 else ace)
    # No other die is higher than the lower of the Ace's two.
    return ace + sum([min(size, ace // 2) for size in sizes[2:]])


def lowest(me: Desperado, count: int) -> tuple[int, ...]:
    dice = unspent(me)
    return tuple(sorted(dice, key=lambda key: dice[key].face)[:count])


def put_forward(me: Desperado, keys: Sequence[int]) -> list[Die]:
    """The dice with these keys."""
    return [me.pool[key] if key >= 0 else _lent(me.cover_dice[-1 - key]) for key in keys]


def spent(dice: tuple[Die, ...], keys: Collection[int], cover: bool = False) -> tuple[Die, ...]:
    """P8: a pool, or else the cover dice, once any of them with these keys are gone."""
    after = [*dice]
    for key in keys:
        at = -1 - key if cover else key
        if at >= 0:
            after[at] = Die(dice[at].sides, dice[at].face, True)
    return tuple(after)


def spend(me: Desperado, keys: Collection[int]) -> Desperado:
    """Of their pool. Cover dice serve only for a Raise."""
    return replace(me, pool=spent(me.pool, keys))


def spend_held(me: Desperado, count: int, of_cover: int = 0) -> Desperado:
    """P8, for real dice."""
    held = me.held or Held((), 0)
    of_cover = min(of_cover, held.cover)
    left = max(held.left - count + of_cover, 0)
    return replace(me, held=Held(held.sides, left, held.cover - of_cover))


def pay(me: Desperado, keys: Sequence[int], cost: int, rule: str, table: Table) -> Desperado:
    """With these dice, or with so many real ones."""
    if table.watched:
        dice = put_forward(me, keys)
        if dice and me.pc:
            table.lay(rule, dice, "spent", "{} pays", me)
        elif dice:  # laid dice are public, and what an enemy pays for is not
            table.confide(me, rule, "{} spends {}.", me, listed(str(die.face) for die in dice))
        elif me.held and cost:
            table.confide(me, rule, "{} spends {}.", me, plural(cost, "die", "dice"))
    return spend_held(me, cost) if me.held else spend(me, keys)


def for_suppressing(me: Desperado, raises: int) -> tuple[int, ...]:
    """P14: their best Raise, and the lowest dice for the others."""
    ranked = lowest(me, len(me.pool))
    return (*ranked[: 2 * raises - 2], *ranked[-2:])


def not_in_hand(me: Desperado, keys: Sequence[int], cover: bool = False) -> str:
    """Why these dice cannot be put forward."""
    if me.held and keys:
        return f"{me.name} keeps real dice, so the app holds none."
    return "" if unspent(me, cover).keys() >= {*keys} else f"{me.name} does not hold those dice."
