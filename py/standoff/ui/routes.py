"""Moving between screens and dialogs: by address, by the Back button, or by a tap."""

from standoff.library.storage.saves import FIGHT
from standoff.library.storage.shelves import Shelves
from standoff.ui.app import SCREENS, App, command
from standoff.ui.navigation import PLAYERS, WATCHING
from standoff.ui.view import VIEW, View
from standoff.ui.writer import WRITER


def start(app: App, route: str) -> None:
    """Open the app at the fragment of its address."""
    turned = (Shelves(app.store).read(VIEW, View) or View()).screen == PLAYERS
    if route.startswith("#p") or route == WATCHING or (route == f"#/{PLAYERS}" and not turned):
        # Such a window never writes, so it leaves the other one in charge.
        app.reread()
        app.nav.go(PLAYERS)
        if route.startswith("#p"):
            app.keeper.close()
    else:
        app.claim()  # a screen that was turned to the players stays so, whatever the address
    follow(app, route)


def follow(app: App, route: str) -> None:
    """The address has changed, by a link or by the Back button."""
    name = route.removeprefix("#/")
    if route.startswith("#p"):
        app.handle("players", "link", route)
    elif name == PLAYERS or route == WATCHING:
        app.handle("players", "show")
    elif route.startswith("#s") and app.view.screen == PLAYERS:
        app.handle("players", "parcel", route)
    elif app.view.screen == PLAYERS:
        return  # leaving takes a deliberate gesture
    elif route.startswith(("#s", "#j")):
        app.handle("import", "", route)
    elif route and (name or "home") != app.view.screen:
        app.handle("go", name)


def go_back(app: App, route: str) -> bool:
    """Back closes a dialog before it leaves a screen. True if the screen has stayed."""
    screen, link = app.view.screen, route.startswith(("#s", "#p", "#j"))
    if app.view.dialog and screen != PLAYERS and not link:
        app.handle("ask")
    else:
        follow(app, route or "#/")
    return app.view.screen == screen and not link


def heard(app: App, key: str) -> bool:
    """Another window has written to storage. True if this one has something new to show."""
    if (
        app.view.screen == PLAYERS
        and not (app.lock.held or app.nav.address)
        and key.startswith((FIGHT, VIEW))
    ):
        mine = app.view
        app.reread()
        app.notices.current = None
        app.nav.show(screen=PLAYERS, dialog=mine.dialog, form=mine.form)
        return True
    return key == WRITER


@command("go")
def go(app: App, screen: str, game: str) -> None:
    app.nav.go(screen if SCREENS.has(screen) else "home")
    app.nav.show(page={"rules": game} if game else {})


@command("ask")
def ask(app: App, dialog: str, subject: str) -> None:
    app.nav.ask(dialog, subject)


@command("page")
def set_on_page(app: App, name: str, value: str) -> None:
    app.nav.show(page={**app.view.page, name: value})


@command("field")
def set_in_dialog(app: App, name: str, value: str) -> None:
    app.nav.show(form={**app.view.form, name: value})


@command("dismiss")
def dismiss(app: App, name: str, value: str) -> None:
    """Any tap clears the notice; this one does nothing else."""


@command("print")
def print_page(app: App, name: str, value: str) -> None:
    app.host.print()
