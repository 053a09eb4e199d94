"""The whole page for the app as it stands, and moving between screens."""

import logging
from importlib import import_module
from typing import NamedTuple

import htpy as h
from htpy import Node

from standoff.library.saves import FIGHT
from standoff.ui.app import DIALOGS, PLAYERS, SCREENS, WRITER, App, Notice, command
from standoff.ui.prompt import prompt_title
from standoff.ui.safety import other_window, unsaved_banner
from standoff.ui.view import VIEW
from standoff.ui.widgets import button, hint, html, tool

PARTS = (
    "adding fight home reference who armory backup display forecast entry importing players "
    "roster sharing tray"
)
for _part in PARTS.split():  # each registers its screens, dialogs and commands
    import_module(f"standoff.ui.{_part}")


class Page(NamedTuple):
    route: str
    body: str
    dialog: str
    announcement: str
    theme: str
    text: str
    awake: bool
    """The screen should not dim."""


def start(app: App, route: str) -> None:
    """Open the app at the fragment of its address."""
    if route.startswith(("#/players", "#p")):
        app.reread()  # a player screen never writes, so it leaves the other window in charge
        app.go(PLAYERS)
        app.open = None if route.startswith("#p") else app.open
    else:
        app.claim()
        if route and app.view.screen == PLAYERS:
            app.go("home")
    follow(app, route)


def follow(app: App, route: str) -> None:
    """The address has changed, by a link or by the Back button."""
    name = route.removeprefix("#/")
    if route.startswith("#p"):
        app.handle("players", "link", route)
    elif name == PLAYERS:
        app.handle("players", "show")
    elif app.view.screen == PLAYERS:
        return  # leaving takes a deliberate gesture
    elif route.startswith("#s"):
        app.handle("import", "", route)
    elif route and (name or "home") != app.view.screen:
        app.handle("go", name)


def go_back(app: App, route: str) -> bool:
    """Back closes a dialog before it leaves a screen. True if the screen has stayed."""
    screen, link = app.view.screen, route.startswith(("#s", "#p"))
    if app.view.dialog and screen != PLAYERS and not link:
        app.handle("ask")
    else:
        follow(app, route or "#/")
    return app.view.screen == screen and not link


def heard(app: App, key: str) -> bool:
    """Another window has written to storage. True if this one has something new to show."""
    if app.view.screen == PLAYERS and not app.writes and key.startswith((FIGHT, VIEW)):
        mine = app.view
        app.reread()
        app.notice = None
        app.show(screen=PLAYERS, dialog=mine.dialog)
        return True
    return key == WRITER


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
        body = html(other_window())
    else:
        body, dialog = html(app.unsaved and unsaved_banner()) + _screen(app), _dialog(app)
        body += html(None if dialog else _notice(app.notice))
    screen, said = app.view.screen, app.announcement
    if said and screen == "fight" and app.session.prompt:
        said += f" {prompt_title(app.session.prompt)}"
    route = app.passing.get("route") or ("#/" if screen == "home" else f"#/{screen}")
    awake = screen in ("fight", PLAYERS)
    return Page(route, body, dialog, said, preferences.theme, preferences.text, awake)


@command("go")
def go(app: App, screen: str, rules: str) -> None:
    app.passing.clear()
    app.go(screen if screen in SCREENS else "home")
    app.show(page={"rules": rules} if rules else {})


@command("ask")
def ask(app: App, dialog: str, subject: str) -> None:
    app.ask(dialog, subject)


@command("page")
def set_on_page(app: App, name: str, value: str) -> None:
    app.show(page={**app.view.page, name: value})


@command("field")
def set_in_dialog(app: App, name: str, value: str) -> None:
    app.show(form={**app.view.form, name: value})


@command("dismiss")
def dismiss(app: App, name: str, value: str) -> None:
    """Any tap clears the notice; this one does nothing else."""
