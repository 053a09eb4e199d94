"""The player screen. It draws a PlayerView and nothing else."""

import htpy as h
from htpy import Node

from standoff.engine.players import PlayerView, Seen, player_view
from standoff.library.links import find_link, from_link
from standoff.ui.app import PLAYERS, App
from standoff.ui.cards import card_body, card_classes, turn_mark
from standoff.ui.log import events_list
from standoff.ui.registry import COMMANDS, Dialog, command, dialog, screen
from standoff.ui.widgets import button, definitions, hint, labelled

SLIDE = 10


def _card(seen: Seen) -> Node:
    state = "Acting now" if seen.current else "Has acted" if seen.acted else ""
    return h.li(class_=card_classes(seen))[
        h.span(class_="turn")[
            turn_mark(seen.standing, seen.acted, seen.card.initiative),
            h.span(class_="unseen")[state],
        ],
        h.span(class_="body")[card_body(seen.name, seen.side, seen.card)],
    ]


def _leaving(app: App) -> Node:
    if app.view.dialog != "leaving":
        return button("Referee…", "players", "leaving")
    slider = h.input(
        id="slide", type="range", min=0, max=SLIDE, value=0, data_do="players", data_name="slid"
    )
    return [
        h.label(class_="slide")["Slide to the end to leave", slider],
        button("Stay", "players", "stay"),
    ]


def _view(app: App) -> PlayerView | None:
    if "seen" in app.passing:
        linked: PlayerView = app.passing["seen"]
        return linked
    return player_view(app.open) if app.open and not app.prepared else None


@screen(PLAYERS)
def player_screen(app: App) -> Node:
    view = _view(app)
    waits = "A link is waiting to be added. Leave this screen to see what it holds."
    bar = [
        h.header(class_="bar")[
            h.h1(tabindex="-1")[view.stage if view else "Standoff"], _leaving(app)
        ],
        "waiting" in app.passing and h.p(class_="banner", role="alert")[waits],
    ]
    if view is None:
        waiting = "The fight shows here when the referee opens one."
        return [bar, h.main(class_="page empty")[hint(waiting)]]
    sheets = [
        h.article(class_="sheet")[h.h2[seen.name], definitions(seen.sheet)]
        for seen in view.people
        if seen.sheet
    ]
    return [
        bar,
        h.main(class_="players")[
            h.ol(class_="cards", aria_label="Turn order")[[_card(seen) for seen in view.people]],
            h.section(role="log", aria_label="Log", aria_live="off")[
                [h.div(class_="step")[events_list(events)] for events in view.log]
            ],
            h.section(class_="sheets", aria_label="Sheets")[sheets],
        ],
    ]


@dialog("screens")
def screens_dialog(app: App) -> Dialog:
    windows = app.host.keeping != "home screen"
    return Dialog(
        "Player screen",
        [
            h.p[
                "It shows the order, open dice, visible wounds and the PCs' sheets, and no secrets."
            ],
            h.div(class_="menu")[
                labelled("tablet", "Turn this screen to the players", "players", "show"),
                windows and labelled("monitor", "Open it in a second window", "second-window"),
                labelled("link", "Make a players' link", "ask", "share", "players:"),
            ],
            not windows and hint("An app on the Home Screen cannot open a second window."),
        ],
    )


@command("second-window")
def second_window(app: App, name: str, value: str) -> None:
    app.host.open_window(f"#/{PLAYERS}")
    app.ask("")


@command("players")
def players(app: App, how: str, value: str) -> None:
    if how == "link" and (link := find_link(value)):
        seen = from_link(value, PlayerView)
        app.passing = {"seen": seen, "route": link[0]}
        app.go(PLAYERS)
    elif how == "parcel":
        app.passing["waiting"] = value
    elif how == "show":
        app.passing.clear()
        app.go(PLAYERS)
    elif how in ("leaving", "stay"):
        app.show(dialog=how if how == "leaving" else "")
    elif how == "slid" and value == str(SLIDE):
        linked = bool(app.passing.pop("seen", None))
        waiting = app.passing.get("waiting")
        app.passing.clear()
        if not app.writes:
            app.claim()
        app.go("fight" if app.open and not linked else "home")
        if waiting:
            COMMANDS["import"](app, "", waiting)
