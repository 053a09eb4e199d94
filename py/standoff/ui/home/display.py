"""Display settings, and help."""

import htpy as h
from htpy import Node

from standoff.engine.forms.form import Form
from standoff.library.preferences import TextSize, Theme
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import definitions, icon
from standoff.ui.registry import Dialog

THEMES: dict[Theme, str] = {"auto": "As the device", "light": "Light", "dark": "Dark"}
SIZES: dict[TextSize, str] = {"normal": "Normal", "large": "Large", "largest": "Largest"}
KEYS = {
    "1 to 9, 0": "Choose among the first ten targets, or give a die's face",
    "Enter": "The panel's main button, when no other has the focus",
    "F": "The panel's main button, from anywhere",
    "Z, Y": "Undo, redo",
    "A": "Add combatants",
    "M": "Menu",
    "Esc": "Close a dialog",
    "?": "This help",
}


def _chosen(app: App, form: Form) -> dict[str, object]:
    old = app.shelves.preferences
    return {
        "theme": form.pick("theme", "Theme", THEMES, old.theme),
        "text": form.pick("text", "Text size", SIZES, old.text),
        "odds": form.toggle("odds", "Show odds", old.odds),
        "hints": form.toggle("hints", "Hints in the sample fights", old.hints),
        "shortcuts": form.toggle("shortcuts", "Keyboard shortcuts", old.shortcuts),
    }


@dialog("display")
def display_dialog(app: App) -> Dialog:
    _chosen(app, form := Form())
    return Dialog("Display", controls(form.fields, "display"))


@command("display")
def change(app: App, name: str, value: str) -> None:
    app.keeper.prefer(**_chosen(app, Form({name: value})))
    if name == "hints":
        app.keeper.prefer(hints_read=())


@dialog("help")
def help_dialog(app: App) -> Dialog:
    taps: list[tuple[Node, Node]] = [
        ("A card", "Targets that combatant."),
        ("A token on the board", "Edits anything about them, or puts them elsewhere. Or drag it."),
        ("A token in the order", "Lets them act now, in turn or out of it."),
        ("A place's name", "Moves whoever is up there, or aims at it."),
        ([icon("gavel"), " In the panel"], "Asks you for each roll's result, to force an outcome."),
        ([icon("book-open"), " Anywhere"], "Shows the rule, and where it comes from."),
    ]
    return Dialog(
        "Help and keys",
        [
            h.p["Nothing asks “are you sure?”, because everything can be undone."],
            definitions(taps),
            h.h3["Keys"],
            definitions((h.kbd[key], what) for key, what in KEYS.items()),
        ],
    )
