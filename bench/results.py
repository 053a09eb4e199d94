"""A run's readings, their intervals, and the table of one run or several."""

from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from msgspec import Struct

from bench.limits import LIMITS, Limit, Reading


class Figure(NamedTuple):
    """From the lowest of five sittings to the highest is a 94% interval for their median."""

    middle: float
    low: float
    high: float

    def fails(self, limit: Limit) -> bool:
        return self.low > limit.must


class Run(Struct):
    browser: str
    seconds: float = 0
    stock: list[float] = []
    """Each start-up of the stock page, in milliseconds."""
    rows: dict[str, dict[str, list[float]]] = {}
    """By row and case: each sitting's value, in the row's unit."""

    def add(self, readings: Iterable[Reading]) -> None:
        """Times were taken between the last two starts of the stock page."""
        for row, value, case in readings:
            pace = median(self.stock[-2:]) if LIMITS[row].unit == "stock" else 1
            self.rows.setdefault(row, {}).setdefault(case, []).append(value / pace)


def worst(runs: Sequence[Run], row: str) -> tuple[str, Figure]:
    """A row's worst case. Each of its three numbers is the median over the runs."""
    figures = {}
    for case in runs[0].rows[row]:
        sittings = [run.rows[row][case] for run in runs]
        figures[case] = Figure(*(median(map(of, sittings)) for of in (median, min, max)))
    return max(figures.items(), key=lambda it: (it[1].fails(LIMITS[row]), it[1].middle))


def failures(runs: Sequence[Run]) -> list[str]:
    return [LIMITS[row].title for row in runs[0].rows if worst(runs, row)[1].fails(LIMITS[row])]


def _worded(value: float, limit: Limit) -> str:
    scale, unit = {"stock": (100, "%"), "ratio": (1, "×"), "MB": (1, " MB")}[limit.unit]
    return f"{float(f'{value * scale:.3g}'):g}{unit}"


def _line(runs: Sequence[Run], row: str) -> str:
    limit, (case, it) = LIMITS[row], worst(runs, row)
    middle, low, high, must, aim = (_worded(value, limit) for value in (*it, limit.must, limit.aim))
    cells = (
        limit.title,
        f"**{middle}, fails**" if it.fails(limit) else middle,
        f"{low} to {high}" if low != high else "",
        must,
        aim if limit.aim else "",
        case,
    )
    return f"| {' | '.join(cells)} |"


def table(runs: Sequence[Run]) -> str:
    """As Markdown."""
    stock = median(ms for run in runs for ms in run.stock)
    minutes = median(run.seconds for run in runs) / 60
    which = f"The median of {len(runs)} runs" if runs[1:] else "One run"
    return "\n".join(
        [
            "| Measure | Result | Interval | Must | Aim | Worst case |",
            "|---|---|---|---|---|---|",
            *(_line(runs, row) for row in LIMITS if row in runs[0].rows),
            "",
            f"{which} of {minutes:.1f} minutes, in {runs[0].browser}.",
            f"The stock page started in {stock:,.0f} ms.",
        ]
    )
