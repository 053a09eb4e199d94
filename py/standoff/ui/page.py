"""The whole page for the app as it stands. Importing this registers the first two screens."""

import logging
from typing import NamedTuple

import htpy as h
from htpy import Node

from standoff.catalog import MissingGame, NotInstalled
from standoff.engine.state.data import Refusal
from standoff.library.storage.saves import FIGHT
from standoff.ui import routes  # noqa: F401
from standoff.ui.app import DIALOGS, SCREENS, App
from standoff.ui.fight import screen as fight_screen  # noqa: F401
from standoff.ui.home import screen as home  # noqa: F401
from standoff.ui.home.safety import other_window, unsaved_banner
from standoff.ui.kit.widgets import button, hint, html, tool
from standoff.ui.navigation import PLAYERS, SEAT, WATCHING
from standoff.ui.notices import Notice
from standoff.ui.panel.prompt import prompt_title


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


class DialogFailed(Exception):
    pass


def _dialog(app: App) -> str:
    if not app.view.dialog:
        return ""
    try:
        title, body, foot = DIALOGS[app.view.dialog](app)
        close = tool("x", "Close", "ask")
        return html(
            h.div(class_="dialog-head")[h.h2(id="dialog-title", tabindex="-1")[title], close],
            h.div(id=f"dialog-{app.view.dialog}", class_="dialog-body", tabindex="0")[body],
            foot and h.div(class_="dialog-foot")[foot],
            _notice(app.notices.current),
        )
    except NotInstalled:
        raise
    except Exception as error:
        raise DialogFailed from error


def _route(app: App) -> str:
    screen = app.view.screen
    if app.nav.address:
        return app.nav.address
    if screen == PLAYERS and not app.lock.held:
        return WATCHING
    return "#/" if screen == "home" else f"#/{screen}"


def _look(app: App) -> tuple[str, str]:
    return app.shelves.preferences.theme, app.shelves.preferences.text


def _page(app: App, body: str, dialog: str = "") -> Page:
    screen, said = app.view.screen, app.notices.announcement
    if said and screen == "fight" and app.session.prompt:
        said += f" {prompt_title(app.session)}"
    awake = screen in ("fight", PLAYERS, SEAT)
    return Page(_route(app), body, dialog, said, *_look(app), awake)


def render(app: App) -> Page:
    """It changes nothing."""
    notice, screen = app.notices.current, SCREENS[app.view.screen]
    if app.view.screen == PLAYERS:
        broken_link = None if app.open else notice
        return _page(app, html(screen(app), broken_link and hint(broken_link.text)))
    if not app.lock.held:
        return _page(app, html(other_window(app)))
    body, dialog = html(app.keeper.unsaved and unsaved_banner(), screen(app)), _dialog(app)
    return _page(app, body + html(None if dialog else _notice(notice)), dialog)


def _retreat(app: App) -> None:
    """Step back from a screen that cannot be drawn, so that no stored data blanks the app."""
    view = app.view
    if view.screen == "fight" and (view.draft or view.offer or view.actor):
        app.nav.show(draft={}, offer="", actor=0)
        return
    if view.screen == "fight":
        app.shelves.set_aside(FIGHT + view.fight, "It is damaged: it could not be shown.")
        app.keeper.close()
    app.nav.go("home")


def shown(app: App) -> Page:
    """The page, or the nearest one that can be drawn."""
    if game := app.installer.busy_with:
        waiting = h.main(class_="page empty")[h.h1(tabindex="-1")[f"Opening {game.title}…"]]
        return Page(_route(app), html(waiting), "", "", *_look(app), awake=False)
    try:
        return render(app)
    except NotInstalled as wanted:
        app.installer.install(wanted.listing)
        return shown(app)
    except Exception as error:
        cause = error.__cause__ if isinstance(error, DialogFailed) else error
        lapsed = isinstance(error, DialogFailed) and isinstance(cause, Refusal)
        why = str(cause) if lapsed or isinstance(cause, MissingGame) else ""
        if not lapsed:
            logging.getLogger(__name__).exception("The page could not be drawn")
        if isinstance(error, DialogFailed):
            app.nav.ask("")
        elif app.view.screen == PLAYERS:
            return _page(app, html(h.main(class_="page empty")[h.h1["The fight cannot be shown"]]))
        elif app.view.screen == "home":
            raise
        else:
            _retreat(app)
    app.notices.warn(why or "That could not be shown. Nothing stored has changed.")
    return shown(app)
