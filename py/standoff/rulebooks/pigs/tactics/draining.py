"""Which two dice the tactics Raise with, at a pool that they can see but cannot yet put Down."""

from functools import lru_cache
from itertools import combinations

from standoff.rulebooks.pigs.rules.advice import Faces, faces_to_call

# In pips, as they did best in mirror fights.
A_DIE = 5
SETS_UP_A_FALL = 6


@lru_cache(maxsize=8192)
def draining_faces(mine: Faces, theirs: Faces, safe: int) -> Faces:
    """The cheapest pair whose Call takes the most. Both ascend, and any pair can be Called."""
    guard = sum(theirs)

    def worth(pair: Faces) -> tuple[int, int, int]:
        low, high = pair
        call, rest = faces_to_call(theirs, low + high, safe), list(mine)
        rest.remove(low)
        rest.remove(high)
        pips = sum(call)
        taken = pips + A_DIE * len(call)
        if rest[1:] and rest[-1] + rest[-2] > guard - pips:
            taken += SETS_UP_A_FALL
        return taken, -low - high, -high

    return max({*combinations(mine, 2)}, key=worth)
