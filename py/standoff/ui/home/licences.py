"""The terms of others' work. They are a dialog, since an installed app has no Back button."""

from dataclasses import dataclass

import htpy as h

from standoff.ui.app import App, command, dialog
from standoff.ui.kit.widgets import button
from standoff.ui.registry import Dialog


@dataclass
class Terms:
    text: str = "Loading…"


@command("licences")
def show_licences(app: App, name: str, value: str) -> None:
    async def load() -> None:
        try:
            terms.text = await app.host.read("licences.txt")
        except OSError:
            terms.text = "They could not be loaded. Try again with a network."

    terms = Terms()
    app.nav.ask("licences", held=terms)
    app.host.spawn(load())


@dialog("licences")
def licences_dialog(app: App) -> Dialog:
    terms = app.nav.holding(Terms)
    body = h.pre(class_="terms")[terms.text] if terms else button("Show them", "licences")
    return Dialog("Third-party licences", body)
