"""P7: the Call to suggest, and the cheapest Raise that beats a pool."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from standoff.rulebooks.pigs.rules.numbers import BOOK
from standoff.sdk.screens import Die

Faces = tuple[int, ...]
Hand = list[tuple[int, int]]
"""The face and key of each die that can be put forward, the lowest first."""


def _safe_call(faces: Faces, total: int) -> Faces:
    """The cheapest of one or two dice. The two highest reach the total."""
    best, least, low, high = faces[-2:][::-1], sum(faces[-2:]), 0, len(faces) - 1
    while low < high:
        reached = faces[low] + faces[high]
        if reached < total:
            low += 1
            continue
        if reached <= least:
            best, least = (faces[high], faces[low]), reached
        high -= 1
    at = bisect_left(faces, total)
    return (faces[at],) if at < len(faces) and faces[at] <= least else best


def _cheapest_call(faces: Faces, total: int) -> Faces:
    """Of any number of dice, without trying every set.

    A set of dice is the bit `sum * width + count`, so the lowest bit is the cheapest and then the
    smallest. `reach[n]` has a bit for each set that the lowest n dice can make.
    """
    width, reach = len(faces) + 1, [1]
    for face in faces:
        reach.append(reach[-1] | reach[-1] << (face * width + 1))
    enough = reach[-1] >> (total * width)
    wanted, call = total * width + (enough & -enough).bit_length() - 1, []
    for at in reversed(range(len(faces))):
        if not reach[at] >> wanted & 1:  # the lower dice cannot make it alone
            call.append(faces[at])
            wanted -= faces[at] * width + 1
    return tuple(call)


@lru_cache(maxsize=8192)
def faces_to_call(faces: Faces, total: int, safe: int) -> Faces:
    """`faces` ascend, and reach the total. Sets descend, so the lesser leaves the higher dice."""
    if safe == 2 and faces and sum(faces[-2:]) >= total:
        return _safe_call(faces, total)
    calls: list[Faces] = [(face,) for face in faces if face >= total]
    if safe > 2:
        calls += {(high, low) for low, high in combinations(faces, 2) if high + low >= total}
        calls += {call[::-1] for call in combinations(faces, 3) if sum(call) >= total}
    if not calls:
        return _cheapest_call(faces, total)
    return min(calls, key=lambda call: (sum(call), len(call), call))


def best_call(
    pool: Sequence[Die], total: int, safe: int = BOOK.safe_call
) -> tuple[int, ...] | None:
    """By outcome, then lowest total, then fewest dice, then keeping the highest."""
    faces = [die.face for die in pool if not die.spent]
    if sum(faces) < total:
        return None
    faces.sort()
    wanted, keys = [*faces_to_call(tuple(faces), total, safe)], []
    for key, die in enumerate(pool):
        if die.face in wanted and not die.spent:
            wanted.remove(die.face)
            keys.append(key)
            if not wanted:
                break
    return tuple(keys)


def cheapest_raise(hand: Hand, above: int) -> tuple[int, int] | None:
    """The two dice with the lowest total over `above`, keeping the highest."""
    best, least, low, high = None, 0, 0, len(hand) - 1
    while low < high:
        total = hand[low][0] + hand[high][0]
        if total <= above:
            low += 1
            continue
        if best is None or total <= least:
            best, least = (hand[high][1], hand[low][1]), total
        high -= 1
    return best


def limits(pool: Sequence[Die], safe: int = BOOK.safe_call) -> tuple[int, int]:
    """The highest Raise that a pool can Call unhurt, and the highest that it can Call at all."""
    faces = sorted([die.face for die in pool if not die.spent])
    return sum(faces[-safe:]), sum(faces)
