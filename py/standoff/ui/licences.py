"""The terms of others' work. They are a dialog, since an installed app has no Back button."""

import htpy as h

from standoff.ui.app import App
from standoff.ui.registry import Dialog, command, dialog
from standoff.ui.widgets import button


@command("licences")
def show_licences(app: App, name: str, value: str) -> None:
    async def load() -> None:
        try:
            app.passing["licences"] = await app.host.read("licences.txt")
        except OSError:
            app.passing["licences"] = "They could not be loaded. Try again with a network."

    app.ask("licences")
    app.host.spawn(load())


@dialog("licences")
def licences_dialog(app: App) -> Dialog:
    text = app.passing.get("licences")
    body = h.pre(class_="terms")[text] if text else button("Show them", "licences")
    return Dialog("Third-party licences", body)
