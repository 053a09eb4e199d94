"""What the tactics know of each foe, and what their best Raise would do to them."""

from msgspec import Struct

from standoff.rulebooks.pigs.rules.pool import dice_left
from standoff.rulebooks.pigs.rules.state import SUPPRESSES, Desperado, Firefight

USUAL_FACE = 3.5
USUAL_BEST = (0, 6, 11, 15)
"""What the highest dice of a hidden pool add up to, by their number."""


class Mark(Struct, frozen=True, kw_only=True):
    foe: Desperado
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


def faces_left(me: Desperado) -> list[int]:
    return sorted([die.face for die in me.pool if not die.spent])


def _idle(fight: Firefight) -> tuple[int, ...]:
    if not fight.bonds:
        return fight.turns.acted
    return (*fight.turns.acted, *[bond.whom for bond in fight.bonds if bond.kind == SUPPRESSES])


def _before_help(fight: Firefight, me: Desperado, idle: tuple[int, ...]) -> tuple[int, ...]:
    """The order of turns, up to the next friend who can Raise."""
    friends = fight.friends_of(me.side)
    for at, who in enumerate(fight.turns.order):
        if who != me.id and who not in idle:
            it = fight.combatants[who]
            if it.side in friends and it.standing and not it.bystander and dice_left(it) > 1:
                return fight.turns.order[:at]
    return fight.turns.order


def _dice_to_call(total: int, high: int, ace: int, safe: int) -> int:
    """At the least."""
    if total > ace:
        return safe + 1
    return 2 if total > high else 1


def sized_up(fight: Firefight, me: Desperado, foes: list[Desperado], shooting: bool) -> list[Mark]:
    """Those at whom there are two dice to Raise. Of a hidden pool only the count is known."""
    blind, idle = me.pc and not fight.house.open_pools, _idle(fight)
    soon, own = _before_help(fight, me, idle), faces_left(me)
    lent = [die.face for die in me.cover_dice if not die.spent] if shooting else []
    marks, safe = [], fight.house.safe_call
    for foe in foes:
        mine = sorted(own + lent) if lent and fight.exposed(foe, me) else own
        if len(mine) < 2:
            continue
        if foe.held or (blind and not foe.pc):
            faces, left = None, dice_left(foe)
            guard = int(left * USUAL_FACE)
            high, ace = min(guard, USUAL_BEST[1]), min(guard, USUAL_BEST[safe])
        else:
            faces = faces_left(foe)
            left, guard, ace = len(faces), sum(faces), sum(faces[-safe:])
            high = faces[-1] if faces else 0
        best, threat, stripped = mine[-1] + mine[-2], left > 1 and foe.id not in idle, 0
        if threat:
            kept = 0 if best > guard else left - _dice_to_call(best, high, ace, safe)
            stripped = left // 2 - kept // 2
        marks.append(
            Mark(
                foe=foe,
                faces=faces,
                thrown=len(foe.held.sides if foe.held else foe.pool),
                left=left,
                ace=ace,
                guard=guard,
                threat=threat,
                urgent=threat and foe.id in soon,
                falls=best > guard,
                wounded=shooting and ace < best <= guard and not foe.shot,
                stripped=stripped,
            )
        )
    return marks
