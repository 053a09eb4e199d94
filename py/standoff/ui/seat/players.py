"""The player screen. On the passed tablet it has a seat's panel too."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from standoff.engine.views.players import PlayerView
from standoff.library.sharing.links import find_link, from_link
from standoff.match.seat import Ask
from standoff.ui.app import COMMANDS, App, command, screen
from standoff.ui.kit.widgets import button, hint
from standoff.ui.navigation import PLAYERS, WATCHING
from standoff.ui.seat.panel import current_ask, passed_panel
from standoff.ui.seat.table import table_view

SLIDE = 10
LONGEST_STRIDE = 4
"""The slider must be dragged through its length: a tap on its far end is no gesture."""


class Linked(NamedTuple):
    """What links have brought to the player screen."""

    seen: PlayerView | None = None
    waiting: str = ""
    """A link to be added once the screen is left."""


def _leaving(app: App) -> Node:
    if app.view.dialog != "leaving":
        return button("Referee…", "players", "leaving")
    slider = h.input(
        id="slide",
        type="range",
        min=0,
        max=SLIDE,
        value=0,
        data_do="players",
        data_name="slid",
        data_live=True,
    )
    return [
        h.label(class_="slide")["Drag it from the start to the end to leave", slider],
        button("Stay", "players", "stay"),
    ]


def _linked(app: App) -> Linked:
    return app.nav.holding(Linked) or Linked()


def _view(app: App) -> PlayerView | None:
    if seen := _linked(app).seen:
        return seen
    return app.match.view() if app.open and not app.keeper.prepared else None


@screen(PLAYERS)
def player_screen(app: App) -> Node:
    view = _view(app)
    waits = "A link is waiting to be added. Leave this screen to see what it holds."
    bar = [
        h.header(class_=["bar", {"watching": bool(view) and not app.passed}])[
            h.h1(tabindex="-1")[view.stage if view else "Standoff"], _leaving(app)
        ],
        _linked(app).waiting and h.p(class_="banner", role="alert")[waits],
        h.p(class_="banner asked", role="status")[view.asked]
        if view and view.asked and not app.passed
        else None,
    ]
    if view is None:
        waiting = "The fight shows here when the referee opens one."
        return [bar, h.main(class_="page empty")[hint(waiting)]]
    if not app.passed:
        return [bar, table_view(view, Ask(), None)]
    ask = current_ask(app)
    return [bar, table_view(view, ask, passed_panel(app, ask))]


@command("second-window")
def second_window(app: App, name: str, value: str) -> None:
    app.host.open_window(WATCHING)
    app.nav.ask("")


def _leave(app: App) -> None:
    linked = _linked(app)
    if not app.lock.held:
        app.claim()
    app.nav.go("fight" if app.open and not linked.seen else "home")
    if linked.waiting:
        COMMANDS["import"](app, "", linked.waiting)


def _slide(app: App, to: int) -> None:
    reached = int(app.view.form.get("slid", "0"))
    if app.view.dialog != "leaving" or to > reached + LONGEST_STRIDE:
        return
    app.nav.show(form={"slid": str(to)})
    if to == SLIDE:
        _leave(app)


@command("players")
def players(app: App, how: str, value: str) -> None:
    if how == "link" and (link := find_link(value)):
        seen = from_link(value, PlayerView)
        app.nav.go(PLAYERS)
        app.nav.held, app.nav.address = Linked(seen), link.fragment
    elif how == "parcel":
        app.nav.held = _linked(app)._replace(waiting=value)
    elif how == "show" and (app.view.screen != PLAYERS or app.nav.address):
        app.nav.go(PLAYERS)
    elif how in ("leaving", "stay"):
        app.nav.show(dialog=how if how == "leaving" else "", form={})
    elif how == "slid":
        _slide(app, int(value))
