"""Prints docs/performance.md's table, and fails if a "Must" does not hold.

Name some parts to run only those: python -m bench start odds
"""

import os
import sys
from collections.abc import Callable
from statistics import median
from typing import TypeVar

from bench import fights, seats, startup, taps
from bench.rig import Rig, open_rig
from tests.games import THREE

SITTINGS = int(os.environ.get("SITTINGS", "5"))
T = TypeVar("T")


class Table:
    def __init__(self, start_stock: Callable[[], float]) -> None:
        self.start_stock = start_stock
        self.stock = [start_stock() for _ in range(SITTINGS)]
        self.missed: list[str] = []

    def row(self, measure: str, value: float, must: float, aim: float = 0, note: str = "") -> None:
        if must and value > must:
            self.missed.append(measure)
        print(f"| {measure} | {value:.3g} | {must or ''} | {aim or ''} | {note} |", flush=True)

    def beside_stock(self, measure: Callable[..., T], *arguments: object) -> T:
        """A machine's pace drifts, so the stock page is timed after each measure."""
        result = measure(*arguments)
        self.stock.append(self.start_stock())
        return result

    def sat(self, measure: Callable[..., float], *arguments: object) -> float:
        return median(self.beside_stock(measure, *arguments) for _ in range(SITTINGS))

    def time(self, measure: str, ms: float, must: float, aim: float = 0) -> None:
        """Its limits are percentages of the stock page's start-up, as last timed."""
        stock = median(self.stock[-SITTINGS:])
        self.row(
            f"{measure}, % of stock", 100 * ms / stock, must, aim, f"{ms:.0f} / {stock:.0f} ms"
        )


def start(rig: Rig, table: Table) -> None:
    with rig.page(fights.sample_at(THREE["violence"], 20, 10)) as page:
        visits = startup.Visits(page)
        reloads = [table.beside_stock(visits.by_reload) for _ in range(SITTINGS)]
        ready, seen = map(median, zip(*reloads, strict=True))
        table.time("Return visit by reload", ready, 33, 24)
        table.time("Last view visible", seen, 15, 5)
        table.time("Return visit in a new tab", table.sat(visits.in_a_new_tab), 40, 24)


def tap(rig: Rig, table: Table) -> None:
    for rules in THREE.values():
        name, usual = rules.title, fights.sample_at(rules, 20, 10)
        ten = table.sat(taps.tap_time, rig, usual)
        table.time(f"{name}: tap", ten, 0.8, 0.3)
        late = taps.tap_time(rig, fights.sample_at(rules, 2000, 500))
        table.row(f"{name}: step 2,000 over step 20", late / ten, 1.5, 1.1, f"{late:.0f} ms")
        crowd = taps.tap_time(rig, fights.sample_at(rules, 20, 10, 100))
        table.row(f"{name}: 100 combatants over ten", crowd / ten, 4, 2, f"{crowd:.0f} ms")


def odds(rig: Rig, table: Table) -> None:
    for case, (stored, buttons) in fights.hardest_odds().items():
        table.time(f"Odds, {case}", table.sat(taps.slowest_odds, rig, stored, buttons), 0.9, 0.3)


def squad(rig: Rig, table: Table) -> None:
    for rules in THREE.values():
        ms = table.beside_stock(taps.squad_time, rig, fights.twelve_up(rules))
        table.time(f"{rules.title}: a squad of twelve", ms, 4, 1.5)


def full(rig: Rig, table: Table) -> None:
    for case, stored in fights.much_undo().items():
        table.time(
            f"Slowest tap with storage full, {case}",
            table.beside_stock(taps.when_full, rig, stored),
            10,
            2,
        )


def forecast(rig: Rig, table: Table) -> None:
    for rules in THREE.values():
        with taps.forecasting(rig, rules) as again:
            table.time(f"{rules.title}: 1,000 runs", table.sat(again), 30, 10)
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
