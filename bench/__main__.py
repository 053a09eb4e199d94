"""Prints docs/performance.md's table, and fails if a "Must" does not hold."""

import os
import sys
from statistics import median

from bench import fights, seats, startup, taps
from bench.rig import open_rig
from standoff.rules.registry import RULE_SETS

SITTINGS = int(os.environ.get("SITTINGS", "3"))

missed = []


def report(
    measure: str, value: float, must: float | None, aim: float | None, note: str = ""
) -> None:
    if must is not None and value > must:
        missed.append(measure)
    shown = f"{value:.0f}" if value >= 10 else f"{value:.2f}"
    print(f"| {measure} | {shown} | {must or ''} | {aim or ''} | {note} |", flush=True)


with open_rig() as rig:
    print(f"Chromium {rig.browser.version}\n\n| Measure | Result | Must | Aim | From |")
    print("|---|---|---|---|---|")
    stock = startup.stock_start(rig)
    ready, seen = startup.app_start(rig)
    report("Return visit, over stock", ready / stock, 0.60, 0.33, f"{ready:.0f} / {stock:.0f} ms")
    report("Last view visible, over stock", seen / stock, 0.15, 0.05, f"{seen:.0f} ms")
    for rules in RULE_SETS.values():
        name, usual = rules.title, fights.sample_at(rules, 20, 10)
        cases = usual, fights.sample_at(rules, 2000, 500), fights.sample_at(rules, 20, 10, 100)
        # In turn, so that a slow minute does not fall on one side of a ratio.
        sittings = [[taps.tap_time(rig, case) for case in cases] for _ in range(SITTINGS)]
        ten, late, crowd = map(median, zip(*sittings, strict=True))
        report(f"{name}: tap, ms", ten, 50, 16)
        report(f"{name}: step 2,000 over step 20", late / ten, 1.5, 1.1, f"{late:.0f} ms")
        report(f"{name}: 100 combatants over ten", crowd / ten, 4, 2, f"{crowd:.0f} ms")
        report(f"{name}: tap at 4× throttling, ms", taps.tap_time(rig, usual, 4), None, None)
        runs = taps.forecast_time(rig, rules)
        report(f"{name}: 1,000 runs, over stock", runs / stock, 2, 0.25, f"{runs:.0f} ms")
        verdict, balanced = taps.verdict_and_balance_times(rig, rules)
        report(
            f"{name}: first verdict, over stock", verdict / stock, 0.15, None, f"{verdict:.0f} ms"
        )
        report(f"{name}: balanced, over stock", balanced / stock, 1.5, 0.5, f"{balanced:.0f} ms")
    for case, (stored, buttons) in fights.hardest_odds().items():
        slowest = median(taps.slowest_odds(rig, stored, buttons) for _ in range(SITTINGS))
        report(f"Odds, {case}, ms", slowest, 50, None)
    alone, with_six, on_a_seat = seats.tap_times(rig)
    report(
        "A seat's tap, over a local one",
        on_a_seat / alone,
        3,
        None,
        f"{on_a_seat:.0f} / {alone:.0f} ms",
    )
    report(
        "The referee's tap, six seats over none", with_six / alone, 1.3, None, f"{with_six:.0f} ms"
    )
    early, late = taps.memory(rig)
    report(
        "Memory, step 2,000 over step 20", late / early, 1.3, 1.1, f"{late:.1f} / {early:.1f} MB"
    )
    stock, (ready, _) = startup.stock_start(rig, 4), startup.app_start(rig, 4)
    times = f"{ready:.0f} / {stock:.0f} ms"
    report("Return visit at 4× throttling, over stock", ready / stock, None, None, times)
    report("Offline download, Brotli, MB", startup.offline_megabytes(rig), 6.5, 5)

sys.exit(f"Over the limit: {'; '.join(missed)}" if missed else 0)
