"""What the fight is for: its goals, clocks and things, and the words that go with it."""

from functools import partial

from standoff.engine.forms.form import OPEN, Form
from standoff.engine.forms.goals import edit_goals
from standoff.engine.forms.plot import edit_clocks, edit_things
from standoff.engine.state.data import NOTES_LENGTH
from standoff.engine.state.fight import AnyFight
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import primary
from standoff.ui.registry import Dialog

LABELS = {"story": "The story is changed", "notes": "The notes are changed"}


def _edited(app: App, form: Form) -> AnyFight:
    fight = edit_goals(app.fight, form)
    fight = edit_things(edit_clocks(fight, form, app.game.customs.effort.tests), form)
    return fight.having(
        story=form.text("story", "To read aloud as it opens", fight.tale.story, most=NOTES_LENGTH),
        notes=form.text("notes", "For you alone", fight.tale.notes, most=NOTES_LENGTH),
    )


@dialog("plot")
def plot_dialog(app: App) -> Dialog:
    _edited(app, form := Form(app.view.form))
    return Dialog("Goals and story", controls(form.fields, "plot"), primary("Done", "ask"))


@command("open-clock")
def open_clock(app: App, name: str, at: str) -> None:
    app.nav.ask("plot")
    app.nav.show(form={OPEN: f"clocks.{at}"})


@command("plot")
def change(app: App, name: str, value: str) -> None:
    before = app.fight
    form, fight = app.nav.fill("form", name, value, partial(_edited, app))
    if name == "clocks.add" and fight.plot.clocks != before.plot.clocks:
        open_clock(app, "", str(len(fight.plot.clocks) - 1))
    if not form.changes:
        return
    app.play.edit(LABELS.get(name, ", ".join(form.changes)), fight)
