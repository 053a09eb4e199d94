"""Making an encounter easy, fair, hard or deadly."""

from dataclasses import dataclass, field

import htpy as h
from htpy import Node

from standoff.analysis.balancing import Search, Version, enemies_in_words, enemy_kinds
from standoff.analysis.forecast import Results
from standoff.analysis.grades import GRADES, verdict
from standoff.engine.forms.form import Form
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight
from standoff.ui.app import App, command
from standoff.ui.forecasts.columns import columns_held
from standoff.ui.forecasts.runs import NOT_RUN, played_by_all
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, hint, primary, row

RECAST = "Change the cast"


@dataclass
class Balancing:
    grade: str
    fight: AnyFight
    recast: bool
    versions: list[Version] = field(default_factory=list)
    running: bool = True


class Abandoned(Exception):
    """The dialog was closed, or another grade was asked for."""


def can_balance(app: App) -> bool:
    return app.fight.phase == "setup" and bool(enemy_kinds(app.game, app.fight))


def _version(app: App, at: int, version: Version) -> Node:
    who = enemies_in_words(version.fight)
    same = version.fight == app.fight
    return h.section(class_="column")[
        h.h3[who],
        h.p[verdict(version.fight, version.results)],
        hint("This is the encounter as it stands.")
        if same
        else primary("Use this one", "use-version", "", at, aria_label=f"Use this one: {who}"),
    ]


def _recast(form: Form) -> bool:
    return form.toggle("recast", RECAST, hint="any enemy may go, and stock goons may come")


def _none_fits(found: Balancing) -> str:
    none = f"None fits: the search found no {found.grade} version to offer"
    if found.recast:
        return f"{none}, even with another cast."
    return f"{none} that keeps every named enemy and one of each kind. Try “{RECAST}”."


def _found(app: App, found: Balancing) -> Node:
    return [
        h.div(class_="columns versions")[
            [_version(app, at, it) for at, it in enumerate(found.versions)]
        ],
        h.progress(aria_label="Searching") if found.running else None,
        None if found.running or found.versions else h.p[_none_fits(found)],
    ]


def _held(app: App) -> Balancing | None:
    found = columns_held(app).balancing
    return found if isinstance(found, Balancing) else None


def balancing(app: App) -> Node:
    found = _held(app)
    asked = found.grade if found else ""
    _recast(form := Form(app.view.form))
    grades = [
        button(f"Make it {it}", "balance", it, style="chip", pressed=it == asked) for it in GRADES
    ]
    return [
        h.h3["Balance"],
        row(grades, controls(form.fields, "recast")),
        _found(app, found) if found else None,
    ]


async def _search(app: App, found: Balancing) -> None:
    async def run(fight: AnyFight, runs: range) -> Results:
        if _held(app) is not found:
            raise Abandoned
        return await played_by_all(app, fight, runs)

    try:
        search = Search(app.game, found.fight, GRADES[found.grade], run)
        async for version in search.versions(found.recast):
            found.versions.append(version)
            app.host.paint()
    except Abandoned:
        return
    except Exception:
        columns_held(app).balancing = None
        app.notices.warn(NOT_RUN)
    found.running = False
    app.notices.announcement = f"The search is done, with {len(found.versions)} to choose from."
    app.host.paint()


@command("balance")
def balance(app: App, grade: str, value: str) -> None:
    if not can_balance(app):
        raise Refusal("Balancing needs a set-up with a PC and an enemy.")
    if app.view.dialog != "forecast":
        app.nav.ask("forecast")
    app.nav.held = columns = columns_held(app)
    columns.balancing = found = Balancing(grade, app.fight, _recast(Form(app.view.form)))
    app.host.spawn(_search(app, found))


@command("recast")
def recast(app: App, name: str, value: str) -> None:
    """It searches again, so that what is shown always goes with the toggle."""
    app.nav.show(form={**app.view.form, name: value})
    if found := _held(app):
        balance(app, found.grade, "")


@command("use-version")
def use_version(app: App, name: str, at: str) -> None:
    found = _held(app)
    if found is None or found.fight != app.fight:
        raise Refusal("The encounter has changed since that search. Run it again.")
    fight = found.versions[int(at)].fight
    app.play.edit(f"Made {found.grade}: {enemies_in_words(fight)}", fight)
    app.nav.ask("")
