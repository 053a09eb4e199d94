"""Telling the second half of a double tap by its time and place, since iOS does not count taps."""

from math import dist
from typing import NamedTuple

SOON = 400
"""Milliseconds."""
NEAR = 24
"""CSS pixels: a finger never lands on quite the same spot twice."""


class Tap(NamedTuple):
    time: float
    spot: tuple[float, float]
    repeats: str = ""
    """Names the control that was hit, if it is one to be tapped again and again."""


class DoubleTapGuard:
    def __init__(self) -> None:
        self._last: Tap | None = None

    def note(self, tap: Tap) -> None:
        """This tap was carried out, so it may have put something else under the finger."""
        self._last = tap

    def stops(self, tap: Tap) -> bool:
        last = self._last
        if last is None or (tap.repeats and tap.repeats == last.repeats):
            return False
        return tap.time - last.time < SOON and dist(tap.spot, last.spot) <= NEAR
