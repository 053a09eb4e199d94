"""The scanner. It takes invitations, replies and ordinary share codes."""

from collections.abc import Awaitable

import htpy as h

from standoff.engine.state.data import Refusal
from standoff.ui.app import COMMANDS, App, command, dialog
from standoff.ui.kit.widgets import hint
from standoff.ui.registry import Dialog


@dialog("scan")
def scan_dialog(app: App) -> Dialog:
    camera = h.video(id="scanner", autoplay=True, muted=True, playsinline=True, aria_hidden="true")
    return Dialog("Scan a code", [camera, hint("Hold the code in front of the camera.")])


async def _scan(app: App, then: str, back: str, reading: Awaitable[str]) -> None:
    try:
        text = await reading
    except Refusal as refusal:
        app.nav.ask(back)
        app.notices.warn(str(refusal))
        return
    if text:
        app.nav.ask(back)
        app.tap(lambda: COMMANDS[then](app, "", text))


@command("scan")
def scan(app: App, then: str, back: str) -> None:
    """`then` is the command that gets the text, and `back` the dialog to return to."""
    app.nav.ask("scan", held=(token := object()))
    app.host.spawn(_scan(app, then, back, app.host.scan(lambda: app.nav.held is token)))
