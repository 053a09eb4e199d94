"""Moving between screens and dialogs: by address, by the Back button, or by a tap."""

from standoff.library.saves import FIGHT
from standoff.ui.app import PLAYERS, WRITER, App
from standoff.ui.registry import SCREENS, command
from standoff.ui.view import VIEW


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
    elif route.startswith("#s") and app.view.screen == PLAYERS:
        app.handle("players", "parcel", route)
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
