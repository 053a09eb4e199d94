"""The whole page for the app as it stands."""

import logging
from typing import NamedTuple

import htpy as h
from htpy import Node

from standoff.library.saves import FIGHT
from standoff.ui import (  # noqa: F401 - each registers its screens, dialogs and commands
    adding,
    armory,
    backup,
    display,
    entry,
    fight,
    forecast,
    home,
    importing,
    licences,
    players,
    reference,
    routes,
    sharing,
    tray,
    who,
)
from standoff.ui.app import PLAYERS, App, Notice
from standoff.ui.prompt import prompt_title
from standoff.ui.registry import DIALOGS, SCREENS
from standoff.ui.safety import other_window, unsaved_banner
from standoff.ui.widgets import button, hint, html, tool


class Page(NamedTuple):
    route: str
    body: str
    dialog: str
    announcement: str
    theme: str
    text: str
    awake: bool
    """The screen should not dim."""


def _notice(notice: Notice | None) -> Node:
    return (
        notice
        and h.div(id="notice", class_=["notice", {"bad": notice.error}], role="alert")[
            h.span[notice.text],
            button("Undo that", "restore") if notice.restore else None,
            tool("x", "Dismiss", "dismiss"),
        ]
    )


def _screen(app: App) -> str:
    if app.view.screen not in SCREENS or (app.view.screen == "fight" and app.open is None):
        app.go("home")
    try:
        return html(SCREENS[app.view.screen](app))
    except Exception:
        logging.getLogger(__name__).exception("A screen failed")
        if app.view.screen == "home":
            raise
    app.notice = Notice("That screen could not be shown. Nothing stored has changed.", True)
    view = app.view
    if view.screen == PLAYERS:
        return html(h.main(class_="page empty")[h.h1["The fight cannot be shown"]])
    if view.screen == "fight" and (view.draft or view.offer or view.actor):
        app.show(draft={}, offer="", actor=0)
    else:
        if view.screen == "fight":
            app.shelves.set_aside(FIGHT + view.fight, "It is damaged: it could not be shown.")
            app.open = None
        app.go("home")
    return _screen(app)


def _dialog(app: App) -> str:
    if not app.view.dialog or app.view.screen == PLAYERS:
        return ""
    try:
        title, body, foot = DIALOGS[app.view.dialog](app)
        close = tool("x", "Close", "ask")
        return html(
            h.div(class_="dialog-head")[h.h2(id="dialog-title", tabindex="-1")[title], close],
            h.div(id=f"dialog-{app.view.dialog}", class_="dialog-body", tabindex="0")[body],
            foot and h.div(class_="dialog-foot")[foot],
            _notice(app.notice),
        )
    except Exception:
        logging.getLogger(__name__).exception("A dialog failed")
        app.ask("")
        app.notice = Notice("That could not be shown. Nothing has changed.", True)
        return ""


def render(app: App) -> Page:
    preferences, body, dialog = app.shelves.preferences, "", ""
    if app.view.screen == PLAYERS:
        broken_link = app.notice if app.open is None else None
        body = _screen(app) + html(broken_link and hint(broken_link.text))
    elif not app.writes:
        body = html(other_window(app))
    else:
        body, dialog = html(app.unsaved and unsaved_banner()) + _screen(app), _dialog(app)
        body += html(None if dialog else _notice(app.notice))
    screen, said = app.view.screen, app.announcement
    if said and screen == "fight" and app.session.prompt:
        said += f" {prompt_title(app.session.prompt)}"
    route = app.passing.get("route") or ("#/" if screen == "home" else f"#/{screen}")
    awake = screen in ("fight", PLAYERS)
    return Page(route, body, dialog, said, preferences.theme, preferences.text, awake)
