"""Asking "How does this go?", and running what-ifs in the worker."""

import htpy as h
from htpy import Node

from standoff.analysis.forecast import MOST_ROUNDS
from standoff.analysis.grades import DEFINITION
from standoff.analysis.kinds import kinds, with_count
from standoff.engine.forms.fields import Field, Option
from standoff.engine.forms.form import Form
from standoff.engine.state.data import MOST_COMBATANTS, Refusal
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.ground import cover_words
from standoff.library.fights.forecasts import Batch
from standoff.ui.app import App, command, dialog
from standoff.ui.forecasts.balance import balancing, can_balance
from standoff.ui.forecasts.columns import Column, column_card, columns_held, run_column
from standoff.ui.kit.controls import folding
from standoff.ui.kit.widgets import hint, labelled, primary, row
from standoff.ui.registry import Dialog

MOST_COLUMNS = 3
DETAIL = "detail"
MOST_EXTRA = 10
RUNS = {1000: "1,000", 10_000: "10,000"}


def _numbers(app: App, form: Form) -> tuple[AnyFight, dict[int, str]]:
    """With a key for each newcomer that, unlike their id, stays when another count changes."""
    fight, found = app.fight, kinds(app.game, app.fight)
    keys: dict[int, str] = {}
    for at, kind in enumerate(found):
        name, now = kind.fresh.name, len(kind.members)
        label = f"{name} count"
        if any(it is not kind and it.fresh.name == name for it in found):
            label = f"{kind.members[0].name}'s group"
        most = now + min(MOST_EXTRA, MOST_COMBATANTS - len(fight.everyone()))
        first = fight.last_id + 1
        fight = with_count(fight, kind, form.number(f"count{at}", label, 0, most, now))
        keys |= {who: f"{at}.{who - first}" for who in range(first, fight.last_id + 1)}
    return fight, keys


def _cover(fight: AnyFight, newcomers: dict[int, str], form: Form) -> AnyFight:
    """The draft holds whose cover was switched, so it says nothing of those who come later."""
    switched, chips = set(form.draft.get("cover", "").split()), []
    for me in fight.fighters():
        key = newcomers.get(me.id, str(me.id))
        if key in switched:
            fight = fight.put(me.with_cover(not me.has_cover))
            form.changes.append(f"{me.name} {cover_words(fight[me.id]).lower()}")
        chips.append(Option(" ".join(sorted(switched ^ {key})), me.name, fight[me.id].has_cover))
    form.fields.append(Field("pick", "cover", "In cover", options=tuple(chips)))
    return fight


def _what_if(app: App, form: Form) -> Batch:
    fight, newcomers = _numbers(app, form)
    if fight.phase == "setup":
        sides = {"": "Nobody"} | {side: side for side in fight.sides()}
        fight = fight.having(
            ambushers=form.pick("ambush", "Ambush by", sides, fight.turns.ambushers)
        )
    with form.adjusting():
        fight = app.game.screens.settings(_cover(fight, newcomers, form), form)
        runs = form.pick("runs", "Runs", RUNS, 1000)
        seed = form.number("seed", "Seed", 1, 9999, 1, "the same seed gives the same result")
    return Batch(fight, seed, 0, runs)


def _detail(column: Column) -> Node:
    """It waits for the end, as redrawing it would take time from the workers."""
    if column.running or not column.results.runs:
        return None
    return h.section(class_="column")[h.h4[column.title], column.final_charts]


@dialog("forecast")
def forecast_dialog(app: App) -> Dialog:
    batch = _what_if(app, form := Form(app.view.form))
    columns = columns_held(app)
    shown = any(it.batch == batch and not it.stopped for it in columns)
    run = "Run it side by side" if columns else "Run it"
    unfolded = app.view.form.get(DETAIL) == "1"
    details = [it for it in map(_detail, columns) if it] if unfolded else []
    fold = labelled(
        "chevron-down" if unfolded else "chevron-right", "In detail", "field", DETAIL,
        int(not unfolded), style="fold", aria_expanded=str(unfolded).lower(),
    )  # fmt: skip
    return Dialog(
        "How does this go?",
        [
            h.div(class_="columns")[[column_card(at, it) for at, it in enumerate(columns)]],
            can_balance(app) and balancing(app),
            h.h3["What if…"],
            folding(form.fields, app.view.form, "field", "Cover, rules and runs"),
            hint(app.game.tactics.assumes(batch.fight)),
            row(fold),
            unfolded
            and [
                h.div(class_="columns")[details],
                hint(f"Ranges in brackets are 95% intervals. {DEFINITION}"),
                h.h3["Tactics"],
                [hint(words) for words in app.game.tactics.words],
                hint(f"A run that lasts {MOST_ROUNDS} more rounds is counted as unfinished."),
            ],
        ],
        [
            primary(
                "Change something to compare" if shown else run,
                "forecast",
                off=shown or not form.ready,
            )
        ],
    )


@command("forecast")
def run_forecast(app: App, name: str, value: str) -> None:
    if app.view.dialog != "forecast":
        app.nav.ask("forecast")
    batch = _what_if(app, form := Form(app.view.form))
    if batch.fight.decided():
        raise Refusal("A forecast needs two sides with someone standing.")
    app.nav.held = columns = columns_held(app)
    columns.append(Column(", ".join(form.changes) or "As it stands", app.fight, batch))
    if len(columns) > MOST_COLUMNS:
        del columns[1]  # the first stays, to compare with
    for lane in range(app.host.lanes):
        app.host.spawn(run_column(app, columns[-1], lane), then_paint=False)
    app.host.scroll_to_top()


@command("apply-forecast")
def apply_what_if(app: App, name: str, at: str) -> None:
    column = columns_held(app)[int(at)]
    if column.of != app.fight:
        raise Refusal("The fight has changed since that forecast. Run it again.")
    app.play.edit(column.title, column.batch.fight)
    app.nav.ask("")
