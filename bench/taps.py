"""Taps in a fight: new odds, a squad's turns, the map, and full storage."""

from collections.abc import Iterator
from statistics import quantiles

from bench import workloads
from bench.limits import Reading
from bench.rig import Tab
from bench.workloads import Case
from standoff.library.storage.saves import FIGHT

TAPS, TAPS_WHEN_FULL = 80, 30
FILL = """() => {
  for (let size = 2 ** 22, n = 0; size > 1; size /= 2) {
    try { localStorage[`filler${n++}`] = "x".repeat(size); } catch {}
  }
}"""


def _odds(tab: Tab, case: Case) -> float:
    """Each tap is the first of its kind in the visit, so nothing is cached."""
    slowest = max(tab.call("timed", tap) for tap in case.taps)
    assert tab.has(".odds"), f"{case.title}: no odds are shown"
    return slowest


def _squad(tab: Tab, case: Case) -> float:
    ms: float = tab.call("timed", *case.taps)
    assert tab.has("[data-do=new-round]"), f"{case.title}: the round should be over"
    return ms


def _on_the_map(tab: Tab, case: Case) -> float:
    commands, times = zip(*tab.call("play", case.foes, TAPS), strict=True)
    wanted = {"card", "act", *(["place"] if case.session.fight.scene.places else [])}
    assert wanted <= {*commands}, f"{case.title}: no tap on {wanted - {*commands}}"
    return quantiles(times, n=20, method="inclusive")[-1]


def play(tab: Tab) -> Iterator[Reading]:
    """One visit serves for all of them."""
    work = [
        *(("odds", _odds, it) for it in workloads.hardest_odds()),
        *(("squad", _squad, it) for it in workloads.squads()),
        *(("tap", _on_the_map, it) for it in workloads.on_the_map()),
    ]
    tab.load(workloads.stored({f"fight{n}": case for n, (_, _, case) in enumerate(work)}))
    for n, (row, measure, case) in enumerate(work):
        tab.open(f"fight{n}", case.session.game.key)
        yield Reading(row, measure(tab, case), case.title)


def storage_full(tab: Tab) -> Iterator[Reading]:
    for title, stored in workloads.much_undo().items():
        tab.load(stored).settle()
        tab.page.evaluate(FILL)
        taps = tab.call("play", workloads.endless().foes, TAPS_WHEN_FULL)
        saved = tab.page.evaluate("(key) => localStorage[key]", FIGHT + "live")
        assert saved != stored[FIGHT + "live"], "the fight should be saved"
        yield Reading("full", max(ms for _, ms in taps), title)
