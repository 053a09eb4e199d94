"""How the roster grows with its people and their histories."""

from collections.abc import Iterator

from bench import workloads
from bench.limits import Reading
from bench.rig import Tab
from bench.workloads import Stored, Tap
from standoff.library.store import ENTRY


def _first_time(tab: Tab, stored: Stored, *taps: Tap) -> list[float]:
    """In a new visit, so that nobody's facts have been folded yet."""
    tab.load(stored).call("timed", ("ask", "character", "first"))
    times = []
    for tap in taps:
        tab.call("timed", ("ask",))
        times.append(tab.call("timed", tap))
    return times


def opening(tab: Tab) -> Iterator[Reading]:
    everyone, times = workloads.veteran(), []
    for uid, other in (("new", "veteran"), ("veteran", "new")):
        stored = {key: text for key, text in everyone.items() if key != ENTRY + other}
        times.append(sum(_first_time(tab, stored, ("go", "roster"), ("ask", "character", uid))))
    new, veteran = times
    yield Reading("facts", veteran / new)
    (few,), (many,) = (_first_time(tab, workloads.roster(it), ("go", "roster")) for it in (20, 200))
    yield Reading("people", many / few)
