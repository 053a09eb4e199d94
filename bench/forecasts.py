"""Work that the workers do: forecasts, the verdict and balancing."""

from collections.abc import Iterator

from bench import workloads
from bench.limits import Reading
from bench.rig import Tab
from standoff.analysis.grades import GRADES

RUNNING, SETTLED = "dialog progress", "#verdict[aria-busy=false]"

_grades = [*GRADES]
"""After the first sitting, only the slowest."""


def _runs(tab: Tab) -> float:
    """The first forecast starts the workers and loads the game in them."""
    tab.call("untilGone", ("forecast",), RUNNING)
    tab.call("send", ("field", "seed", "2"))
    ms: float = tab.call("untilGone", ("forecast",), RUNNING)
    return ms


def _verdict(tab: Tab) -> float:
    tab.wait_for(SETTLED)
    ms: float = tab.call("untilChanged", ("settings-page", "name", "Another name"), "#verdict")
    tab.wait_for(SETTLED)
    return ms


def _balanced(tab: Tab) -> float:
    """Until the first version is offered, or the search ends with none."""
    times = {}
    for grade in _grades:
        tab.call("send", ("ask", "forecast"))
        times[grade] = tab.call("untilChanged", ("balance", grade), "dialog")
    _grades[:] = [max(times, key=times.__getitem__)]
    return float(times[_grades[0]])


def forecasting(tab: Tab) -> Iterator[Reading]:
    samples = {it.session.game.key: it for it in workloads.samples()}
    largest = workloads.largest()
    tab.load(workloads.stored(samples | {"largest": largest}))
    for key, case in samples.items():
        tab.open(key, key)
        yield Reading("runs", _runs(tab), case.title)
    tab.open("largest", largest.session.game.key)
    yield Reading("verdict", _verdict(tab), largest.title)
    yield Reading("balanced", _balanced(tab), largest.title)
