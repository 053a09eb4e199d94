"""Prints docs/performance.md's table, and fails if a "Must" does not hold.

Name some parts to run only those: python -m bench start odds
"""

import os
import sys
from collections.abc import Callable
from statistics import median

from bench import fights, seats, startup, taps
from bench.rig import Rig, open_rig
from standoff.rules.registry import RULE_SETS

SITTINGS = int(os.environ.get("SITTINGS", "3"))


class Table:
    def __init__(self, start_stock: Callable[[], float]) -> None:
        self.start_stock = start_stock
        self.stock = [start_stock() for _ in range(2)]
        self.missed: list[str] = []

    def row(self, measure: str, value: float, must: float, aim: float = 0, note: str = "") -> None:
        if must and value > must:
            self.missed.append(measure)
        print(f"| {measure} | {value:.3g} | {must or ''} | {aim or ''} | {note} |", flush=True)

    def time(self, measure: str, ms: float, must: float, aim: float = 0) -> None:
        """Its limits are percentages of the stock page's start-up."""
        # A machine's pace drifts, so the stock page is timed all through the run.
        self.stock.append(self.start_stock())
        stock = median(self.stock[-3:])
        self.row(
            f"{measure}, % of stock", 100 * ms / stock, must, aim, f"{ms:.0f} / {stock:.0f} ms"
        )


def sat(measure: Callable[..., float], *arguments: object) -> float:
    return median(measure(*arguments) for _ in range(SITTINGS))


def start(rig: Rig, table: Table) -> None:
    ready, seen, in_a_new_tab = startup.app_start(rig)
    table.time("Return visit by reload", ready, 33, 24)
    table.time("Return visit in a new tab", in_a_new_tab, 40, 24)
    table.time("Last view visible", seen, 15, 5)


def tap(rig: Rig, table: Table) -> None:
    for rules in RULE_SETS.values():
        name, usual = rules.title, fights.sample_at(rules, 20, 10)
        cases = usual, fights.sample_at(rules, 2000, 500), fights.sample_at(rules, 20, 10, 100)
        # In turn, so that a slow minute does not fall on one side of a ratio.
        sittings = [[taps.tap_time(rig, case) for case in cases] for _ in range(SITTINGS)]
        ten, late, crowd = map(median, zip(*sittings, strict=True))
        table.time(f"{name}: tap", ten, 0.8, 0.3)
        table.row(f"{name}: step 2,000 over step 20", late / ten, 1.5, 1.1, f"{late:.0f} ms")
        table.row(f"{name}: 100 combatants over ten", crowd / ten, 4, 2, f"{crowd:.0f} ms")


def odds(rig: Rig, table: Table) -> None:
    for case, (stored, buttons) in fights.hardest_odds().items():
        table.time(f"Odds, {case}", sat(taps.slowest_odds, rig, stored, buttons), 0.9, 0.3)


def squad(rig: Rig, table: Table) -> None:
    for rules in RULE_SETS.values():
        ms = sat(taps.squad_time, rig, fights.twelve_up(rules))
        table.time(f"{rules.title}: a squad of twelve", ms, 4, 1.5)


def full(rig: Rig, table: Table) -> None:
    for case, stored in fights.much_undo().items():
        table.time(f"Slowest tap with storage full, {case}", taps.when_full(rig, stored), 10, 2)


def forecast(rig: Rig, table: Table) -> None:
    for rules in RULE_SETS.values():
        table.time(f"{rules.title}: 1,000 runs", taps.forecast_time(rig, rules), 30, 10)
        verdict, balanced = taps.verdict_and_balance_times(rig, rules)
        table.time(f"{rules.title}: first verdict", verdict, 15)
        table.time(f"{rules.title}: balanced", balanced, 150, 50)


def seat(rig: Rig, table: Table) -> None:
    alone, with_six, on_a_seat = seats.tap_times(rig)
    both = f"{on_a_seat:.0f} / {alone:.0f} ms"
    table.row("A seat's tap, over a local one", on_a_seat / alone, 3, note=both)
    table.row(
        "The referee's tap, six seats over none", with_six / alone, 1.3, 0, f"{with_six:.0f} ms"
    )


def size(rig: Rig, table: Table) -> None:
    early, late = taps.memory(rig)
    both = f"{late:.1f} / {early:.1f} MB"
    table.row("Memory, step 2,000 over step 20", late / early, 1.3, 1.1, both)
    brotli, gzip, plain = startup.offline_megabytes(rig)
    table.row("Offline download, Brotli, MB", brotli, 5.8, 4)
    table.row("Offline download, gzip, MB", gzip, 0, note=f"{plain:.1f} MB uncompressed")


PARTS = {it.__name__: it for it in (start, tap, odds, squad, full, forecast, seat, size)}

with open_rig() as rig, startup.stock_page(rig) as stock:
    table = Table(stock)
    print(f"Chromium {rig.browser.version}\n")
    print("| Measure | Result | Must | Aim | From |\n|---|---|---|---|---|")
    for name in sys.argv[1:] or PARTS:
        PARTS[name](rig, table)
sys.exit(f"Over the limit: {'; '.join(table.missed)}" if table.missed else 0)
