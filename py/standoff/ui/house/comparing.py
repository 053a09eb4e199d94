"""Forecasts by the book and by the house, side by side."""

import htpy as h
from msgspec.structs import replace

from standoff.analysis.grades import DEFINITION
from standoff.library.fights.forecasts import Batch
from standoff.packs.describing import telling_odds
from standoff.ui.app import App, command, dialog
from standoff.ui.forecasts.columns import Column, Columns, column_card, columns_held, run_column
from standoff.ui.house.subject import editing
from standoff.ui.kit.widgets import hint, labelled
from standoff.ui.registry import Dialog

RUNS, SEED = 1000, 1


@command("compare")
def compare(app: App, name: str, value: str) -> None:
    """Of the open fight while it has two sides, and otherwise of the game's sample."""
    it, columns = editing(app), Columns()
    fight = it.game.sample()
    if not (it.uid or app.fight.ended or app.fight.decided()):
        fight = app.fight
    for title, house in (("By the book", type(it.house)()), ("By the house", it.house)):
        ruled = replace(fight, house=house)
        columns.append(Column(title, ruled, Batch(ruled, SEED, 0, RUNS)))
    app.nav.ask("compared", app.view.subject, held=columns)

    async def both(lane: int) -> None:
        for column in [*columns]:
            await run_column(app, column, lane)

    for lane in range(app.host.lanes):
        app.host.spawn(both(lane), then_paint=False)


@dialog("compared")
def compared_dialog(app: App) -> Dialog:
    it, columns = editing(app), columns_held(app)
    return Dialog(
        f"{columns[0].of.name}, both ways" if columns else "By the book and by the house",
        [
            h.div(class_="columns")[[column_card(at, one) for at, one in enumerate(columns)]],
            [h.p(class_="consequence")[words] for words in telling_odds(it.game, it.house)],
            hint(DEFINITION),
        ],
        labelled("arrow-left", "Back to the rules", "ask", "house", app.view.subject),
    )
