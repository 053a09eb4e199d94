"""Which taps are the second half of a double tap."""

import pytest

from standoff.browser.taps import DoubleTapGuard, Tap


@pytest.mark.parametrize(
    ("first", "second", "stopped"),
    [
        ("", Tap(399, (110, 90)), True),
        ("", Tap(400, (100, 100)), False),
        ("", Tap(100, (100, 130)), False),
        ("undo", Tap(100, (100, 100), "undo"), False),
        ("", Tap(100, (100, 100), "undo"), True),
        ("undo", Tap(100, (100, 100)), True),
        ("undo", Tap(100, (100, 100), "redo"), True),
    ],
)
def test_a_tap_soon_and_near_is_stopped_unless_one_control_repeats(first, second, stopped):
    guard = DoubleTapGuard()
    assert not guard.stops(second)
    guard.note(Tap(0, (100, 100), first))
    assert guard.stops(second) == stopped
