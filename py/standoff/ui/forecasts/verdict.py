"""The set-up's verdict, which follows every change."""

from dataclasses import dataclass, field

import htpy as h
from htpy import Node

from standoff.analysis.forecast import Results, players_side
from standoff.analysis.grades import final, next_runs, verdict
from standoff.engine.state.fight import AnyFight
from standoff.ui.app import App
from standoff.ui.forecasts.runs import NOT_RUN, batch_size, played_out

QUIET_SECONDS = 0.1
"""A run of quick changes is weighed once."""
TURNS_PER_BATCH = 300


@dataclass
class Weighing:
    fight: AnyFight
    results: Results = field(default_factory=Results)
    failed: bool = False

    @property
    def done(self) -> bool:
        return self.failed or final(self.results)


def _wanted(app: App, weighing: Weighing) -> bool:
    in_view = app.view.screen == "fight" and not app.view.dialog and app.open
    return in_view and app.weighing is weighing and app.fight == weighing.fight


async def _weigh(app: App, weighing: Weighing) -> None:
    await app.host.pause(QUIET_SECONDS)
    fight, said = weighing.fight, ""
    while _wanted(app, weighing) and not weighing.done:
        runs = next_runs(weighing.results, batch_size(fight, TURNS_PER_BATCH))
        try:
            weighing.results += await played_out(app, fight, runs)
        except Exception:
            weighing.failed = True
        before, said = said, verdict(fight, weighing.results)
        if _wanted(app, weighing) and (said != before or weighing.done):
            app.host.paint()
    if app.weighing is weighing and not weighing.done:
        app.weighing = None  # it starts again when it is next in view


def verdict_line(app: App) -> Node:
    fight, weighing = app.fight, app.weighing
    if players_side(fight) is None or fight.decided() or not app.shelves.preferences.odds:
        return None
    if not (isinstance(weighing, Weighing) and weighing.fight == fight):
        weighing = Weighing(fight)
        if not app.view.dialog:
            app.weighing = weighing
            app.host.spawn(_weigh(app, weighing))
    said = verdict(fight, weighing.results) or "Weighing it up…"
    return h.p(id="verdict", aria_busy=str(not weighing.done).lower())[
        h.b[NOT_RUN if weighing.failed else said], " ", h.small[app.game.tactics.assumes(fight)]
    ]
