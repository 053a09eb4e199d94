"""A sample's hints. Each comes at its own moment, until it is dismissed."""

from functools import cache

import htpy as h
from markupsafe import Markup

from standoff.ui.app import App, command
from standoff.ui.kit.widgets import html, icon, tool

HINTS = {
    "aim": "Tap an enemy's token to aim at them, or a place to go there.",
    "suggestion": "Enemies choose their own moves. Play this one, or change it first.",
    "prompt": "Whoever is named makes this choice. Back takes an answer back.",
    "undo": "Slipped? Undo, at the top, takes back anything at all.",
    "aftermath": "Accepting carries wounds and history into the roster, for the next fight.",
}


@cache
def _drawn(moment: str) -> Markup:
    dismiss = tool("x", "Do not show this hint again", "hint-read", moment)
    return html(h.div(class_="tip")[icon("lightbulb"), h.p[HINTS[moment]], dismiss])


def hint_for(app: App, moment: str) -> Markup | None:
    preferences = app.shelves.preferences
    due = app.fight.tale.guided and preferences.hints and moment not in preferences.hints_read
    return _drawn(moment) if due else None


@command("hint-read")
def dismiss_for_good(app: App, moment: str, value: str) -> None:
    read = {*app.shelves.preferences.hints_read, moment}
    app.keeper.prefer(hints_read=tuple(it for it in HINTS if it in read))
