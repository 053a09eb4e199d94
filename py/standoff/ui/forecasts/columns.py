"""Forecasts side by side, each run by the workers."""

from dataclasses import dataclass, field
from functools import cached_property

import htpy as h
from htpy import Node

from standoff.analysis.forecast import Results
from standoff.analysis.grades import verdict
from standoff.engine.state.fight import AnyFight
from standoff.library.fights.forecasts import Batch
from standoff.ui.app import App, command
from standoff.ui.forecasts.runs import NOT_RUN, batch_size, played_out
from standoff.ui.kit.charts import chances, charts
from standoff.ui.kit.widgets import button, hint, html, tool

TURNS_PER_BATCH, FEWEST_IN_A_BATCH = 1000, 20


SECONDS_BETWEEN_PAINTS = 1.5
"""Each paint takes a core from the workers."""


@dataclass
class Column:
    title: str
    of: AnyFight
    """The fight that it is a what-if of."""
    batch: Batch
    """The whole forecast, as one batch."""
    results: Results = field(default_factory=Results)
    taken: int = 0
    """The runs that have been sent to a worker."""
    painted: float = 0
    stopped: bool = False

    @property
    def running(self) -> bool:
        return not self.stopped and self.results.runs < self.batch.count

    @cached_property
    def final_charts(self) -> Node:
        return html(charts(self.batch.fight, self.results))


class Columns(list[Column]):
    """The forecasts in the open dialog."""

    balancing: object = None
    """The search for a grade that goes on beside them."""


def columns_held(app: App) -> Columns:
    held = app.nav.holding(Columns)
    return Columns() if held is None else held


def column_card(at: int, column: Column) -> Node:
    runs, wanted = column.results.runs, column.batch.count
    state = f"{runs:,} of {wanted:,} runs" + (", cancelled" if column.stopped else "")
    fight, apply = column.batch.fight, f"Apply: {column.title}"
    cancel = button("Cancel", "cancel-forecast", "", at)
    drop = tool("x", f"Remove {column.title}", "drop-forecast", "", at)
    return h.section(class_="column")[
        h.div(class_="rows-head")[h.h3[column.title], cancel if column.running else drop],
        h.progress(max=wanted, value=runs, aria_label=state) if column.running else None,
        hint(state if runs or column.stopped else "Starting…"),
        runs > 0 and h.p[h.b[verdict(fight, column.results)]],
        chances(fight, column.results) if runs else None,
        None if fight == column.of else button("Apply", "apply-forecast", "", at, aria_label=apply),
    ]


def _wanted(app: App, column: Column) -> bool:
    return column.running and any(it is column for it in columns_held(app))


async def run_column(app: App, column: Column, lane: int) -> None:
    """Each lane has a worker, and takes the next runs that no other has."""
    whole = column.batch
    size = batch_size(whole.fight, TURNS_PER_BATCH)
    if lane:
        try:  # no runs wait on a worker that is still starting, or that cannot
            await played_out(app, whole.fight, range(0), lane=lane)
        except Exception:
            return
    while _wanted(app, column) and column.taken < whole.count:
        # Smaller towards the end, so that the lanes finish together.
        size = min(size, max((whole.count - column.taken) // 4, FEWEST_IN_A_BATCH))
        runs = range(column.taken, min(column.taken + size, whole.count))
        column.taken = runs.stop
        try:
            results = await played_out(app, whole.fight, runs, whole.seed, lane)
        except Exception:
            column.stopped = True
            app.notices.warn(NOT_RUN)
            app.host.paint()
            return
        if column.running:
            column.results += results
            if not column.running:
                app.notices.announcement = f"The forecast is done: {column.title}."
                app.host.paint()
            elif app.host.seconds() - column.painted > SECONDS_BETWEEN_PAINTS:
                column.painted = app.host.seconds()
                app.host.paint()


@command("cancel-forecast")
def cancel(app: App, name: str, at: str) -> None:
    columns_held(app)[int(at)].stopped = True


@command("drop-forecast")
def drop(app: App, name: str, at: str) -> None:
    del columns_held(app)[int(at)]
