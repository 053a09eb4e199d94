"""Display settings."""

from standoff.engine.forms.form import Form
from standoff.library.preferences import TextSize, Theme
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.registry import Dialog

THEMES: dict[Theme, str] = {"auto": "As the device", "light": "Light", "dark": "Dark"}
SIZES: dict[TextSize, str] = {"normal": "Normal", "large": "Large", "largest": "Largest"}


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
