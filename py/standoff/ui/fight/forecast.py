"""Asking "How does this go?", and running what-ifs in the worker."""

import re
from dataclasses import dataclass, field

import htpy as h
import msgspec
from htpy import Node
from msgspec.structs import replace

from standoff.engine.data import MOST_COMBATANTS, Refusal
from standoff.engine.fight import AnyFight, Combatant
from standoff.engine.forecast import MOST_ROUNDS, Results
from standoff.engine.form import Form
from standoff.engine.lineup import joined
from standoff.engine.tactics import Plan
from standoff.library.forecasts import Batch
from standoff.ui.app import App
from standoff.ui.kit.charts import charts
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, hint, primary, tool
from standoff.ui.registry import Dialog, command, dialog

MOST_COLUMNS = 3
MOST_EXTRA = 10
RUNS = {1000: "1,000", 10_000: "10,000"}
TURNS_PER_BATCH = 1000


@dataclass
class Column:
    title: str
    batch: Batch
    """The whole forecast, as one batch."""
    results: Results = field(default_factory=Results)
    stopped: bool = False

    @property
    def running(self) -> bool:
        return not self.stopped and self.results.runs < self.batch.count


class Columns(list[Column]):
    """The forecasts in the open dialog."""


def _numbers(fight: AnyFight, form: Form) -> AnyFight:
    kinds: dict[tuple[str, str], list[Combatant]] = {}
    for c in fight.standing():
        if not c.pc:
            kinds.setdefault((re.sub(r" \d+$", "", c.name), c.side), []).append(c)
    for at, ((name, _), alike) in enumerate(kinds.items()):
        most = len(alike) + min(MOST_EXTRA, MOST_COMBATANTS - len(fight.combatants))
        count = form.number(f"count{at}", f"{name} count", 0, most, len(alike))
        for extra in alike[count:]:
            fight = fight.without(extra.id)
        if count > len(alike):
            fight = joined(fight, alike[-1], count - len(alike))
    return fight


def _what_if(app: App, form: Form) -> Batch:
    fight, tactics = app.fight, app.rules.tactics
    ranges = tactics.ranges
    distance = form.pick("range", "Range", ranges, next(iter(ranges)))
    spread = form.pick("spread", "Fire", {False: "Concentrated", True: "Spread"}, False)
    fight = _numbers(fight, form)
    names = {c.id: c.name for c in fight.standing()}
    cover = form.picks("cover", "In cover", names, [w for w in names if tactics.covered(fight[w])])
    if fight.phase == "setup":
        sides = {"": "Nobody"} | {side: side for side in fight.sides()}
        fight = replace(fight, ambushers=form.pick("ambush", "Ambush by", sides, fight.ambushers))
    fight = app.rules.settings(fight, form)
    runs = form.pick("runs", "Runs", RUNS, 1000)
    seed = form.number("seed", "Seed", 1, 9999, 1, "the same seed gives the same result")
    return Batch(fight, Plan(distance, frozenset(cover), spread), seed, 0, runs)


def _columns(app: App) -> list[Column]:
    return app.nav.holding(Columns) or Columns()


def _column(at: int, column: Column) -> Node:
    runs, wanted = column.results.runs, column.batch.count
    state = f"{runs:,} of {wanted:,} runs" + (", cancelled" if column.stopped else "")
    cancel = button("Cancel", "cancel-forecast", "", at)
    drop = tool("x", f"Remove {column.title}", "drop-forecast", "", at)
    return h.section(class_="column")[
        h.div(class_="rows-head")[h.h3[column.title], cancel if column.running else drop],
        h.progress(max=wanted, value=runs, aria_label=state) if column.running else None,
        hint(state if runs or column.stopped else "Starting…"),
        charts(column.batch.fight, column.results) if runs else None,
    ]


@dialog("forecast")
def forecast_dialog(app: App) -> Dialog:
    _what_if(app, form := Form(app.view.form))
    columns = _columns(app)
    return Dialog(
        "How does this go?",
        [
            h.div(class_="columns")[[_column(at, column) for at, column in enumerate(columns)]],
            hint("Ranges in brackets are 95% intervals.") if columns else None,
            h.h3["What if…"],
            controls(form.fields, "field"),
            h.h3["Tactics"],
            [hint(words) for words in app.rules.tactics.words],
            hint(f"A run that lasts {MOST_ROUNDS} more rounds is counted as unfinished."),
        ],
        [primary("Run it side by side" if columns else "Run it", "forecast", off=not form.ready)],
    )


async def _run(app: App, column: Column) -> None:
    whole = column.batch
    size = max(TURNS_PER_BATCH // len(whole.fight.combatants), 5)
    while column.running and any(it is column for it in _columns(app)):
        first = column.results.runs
        batch = replace(whole, first=first, count=min(size, whole.count - first))
        try:
            reply = await app.host.forecast(msgspec.json.encode(batch).decode())
        except Exception:
            column.stopped = True
            app.notices.warn("The forecast could not be run. The fight is untouched.")
            return
        if column.running:
            column.results += msgspec.json.decode(reply, type=Results)
            app.host.paint()
    if column.results.runs == whole.count:
        app.notices.announcement = f"The forecast is done: {column.title}."


@command("forecast")
def run_forecast(app: App, name: str, value: str) -> None:
    if app.view.dialog != "forecast":
        app.nav.ask("forecast")
    batch = _what_if(app, form := Form(app.view.form))
    if batch.fight.decided():
        raise Refusal("A forecast needs two sides with someone standing.")
    app.nav.held = columns = _columns(app)
    columns.append(Column(", ".join(form.changes) or "As it stands", batch))
    if len(columns) > MOST_COLUMNS:
        del columns[1]  # the first stays, to compare with
    app.host.spawn(_run(app, columns[-1]))
    app.host.scroll_to_top()


@command("cancel-forecast")
def cancel(app: App, name: str, at: str) -> None:
    _columns(app)[int(at)].stopped = True


@command("drop-forecast")
def drop(app: App, name: str, at: str) -> None:
    del _columns(app)[int(at)]
