"""P7: the Call to suggest, and the cheapest Raise that beats a pool."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations

from standoff.rulebooks.pigs.rules.numbers import BOOK
from standoff.sdk.screens import Die

Faces = tuple[int, ...]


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
        cheapest: dict[int, Faces] = {0: ()}
        for face in faces:
            for reached, used in list(cheapest.items()):
                new, old = (face, *used), cheapest.get(reached + face)
                if reached < total and (old is None or (len(new), new) < (len(old), old)):
                    cheapest[reached + face] = new
        calls = [used for reached, used in cheapest.items() if reached >= total]
    return min(calls, key=lambda call: (sum(call), len(call), call))


def best_call(
    dice: Mapping[int, Die], total: int, safe: int = BOOK.safe_call
) -> tuple[int, ...] | None:
    """By outcome, then lowest total, then fewest dice, then keeping the highest."""
    faces = [die.face for die in dice.values()]
    if sum(faces) < total:
        return None
    faces.sort()
    wanted, keys = list(faces_to_call(tuple(faces), total, safe)), []
    for key, die in dice.items():
        if die.face in wanted:
            wanted.remove(die.face)
            keys.append(key)
    return tuple(keys)


def cheapest_raise(dice: Mapping[int, Die], above: int) -> tuple[int, int] | None:
    """The two dice with the lowest total over `above`, keeping the highest."""
    order = sorted([(die.face, key) for key, die in dice.items()])
    best, low, high = None, 0, len(order) - 1
    while low < high:
        total = order[low][0] + order[high][0]
        if total <= above:
            low += 1
            continue
        if best is None or total <= best[0]:
            best = total, order[high][1], order[low][1]
        high -= 1
    return None if best is None else best[1:]


def limits(dice: Mapping[int, Die], safe: int = BOOK.safe_call) -> tuple[int, int]:
    """The highest Raise that a pool can Call unhurt, and the highest that it can Call at all."""
    faces = sorted([die.face for die in dice.values()])
    return sum(faces[-safe:]), sum(faces)
