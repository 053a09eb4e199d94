"""What the tactics know of each foe, and what their best Raise would do to them."""

from functools import cache

from msgspec import Struct

from standoff.rulebooks.pigs.rules.advice import Hand
from standoff.rulebooks.pigs.rules.pool import dice_left, hand_of, has_a_raise, with_cover
from standoff.rulebooks.pigs.rules.state import SUPPRESSES, Desperado, Firefight

USUAL_FACE = 3.5
USUAL_BEST = (0, 6, 11, 15)
"""What the highest dice of a hidden pool add up to, by their number."""


class Mark(Struct, frozen=True, gc=False):
    foe: Desperado
    hand: Hand
    """What the attacker can put forward against them."""
    faces: list[int] | None
    """Those that they have left, ascending, unless they are hidden."""
    thrown: int
    left: int
    ace: int
    """The most that they can Call unhurt."""
    guard: int
    """The most that they can Call."""
    threat: bool
    """They have a turn to come, two dice for it, and are not Suppressed."""
    urgent: bool
    """A threat whose turn comes before that of any friend of the attacker's who can Raise."""
    falls: bool
    """The attacker has a Raise over their guard."""
    wounded: bool
    """It would not put them Down, but would be the first hit that they must roll to stay up for."""
    stripped: int
    """How many Raises it would cost them this round."""


def _idle(fight: Firefight) -> tuple[int, ...]:
    if not fight.bonds:
        return fight.turns.acted
    return (*fight.turns.acted, *[bond.whom for bond in fight.bonds if bond.kind == SUPPRESSES])


def _before_help(fight: Firefight, me: Desperado, idle: tuple[int, ...]) -> tuple[int, ...]:
    """The order of turns, up to the next friend who can Raise."""
    friends, order = fight.friends_of(me.side), fight.turns.order
    everyone = fight.combatants
    for who in order:
        it = everyone[who]
        if it.side not in friends or who == me.id or who in idle:
            continue
        if it.standing and not it.bystander and has_a_raise(it):
            return order[: order.index(who)]
    return order


@cache
def _usual(left: int, safe: int) -> tuple[int, int, int]:
    """Of a hidden pool: its total, its highest die, and the most that it can Call unhurt."""
    guard = int(left * USUAL_FACE)
    return guard, min(guard, USUAL_BEST[1]), min(guard, USUAL_BEST[safe])


def _best_raise(hand: Hand) -> int:
    """0 if the dice are too few."""
    return hand[-1][0] + hand[-2][0] if len(hand) > 1 else 0


def sized_up(fight: Firefight, me: Desperado, foes: list[Desperado], shooting: bool) -> list[Mark]:
    """Those at whom there are two dice to Raise. Of a hidden pool only the count is known."""
    blind, idle = me.pc and not fight.house.open_pools, _idle(fight)
    soon: tuple[int, ...] = ()
    hand = own = hand_of(me)
    best = own_best = _best_raise(own)
    more = with_cover(me, own) if me.cover_dice and shooting else []
    more_best = _best_raise(more)
    marks, safe = [], fight.house.safe_call
    for foe in foes:
        if more:
            hand, best = (more, more_best) if fight.exposed(foe, me) else (own, own_best)
        if not best:
            continue
        if foe.held or (blind and foe.role != "pc"):
            faces, left = None, dice_left(foe)
            guard, high, ace = _usual(left, safe)
        else:
            faces = [die.face for die in foe.pool if not die.spent]
            faces.sort()
            left, guard, ace = len(faces), sum(faces), sum(faces[-safe:])
            high = faces[-1] if faces else 0
        falls, thrown = best > guard, len(foe.held.sides if foe.held else foe.pool)
        threat, urgent, stripped = False, False, 0
        if left > 1 and foe.id not in idle:
            soon = soon or _before_help(fight, me, idle)
            threat, urgent, stripped = True, foe.id in soon, left // 2
            if not falls:
                to_be_safe = 2 if best > high else 1
                stripped -= (left - (safe + 1 if best > ace else to_be_safe)) // 2
        wounded = not falls and best > ace and shooting and not foe.shot
        marks.append(
            Mark(
                foe, hand, faces, thrown, left, ace, guard, threat, urgent, falls, wounded, stripped
            )
        )
    return marks
