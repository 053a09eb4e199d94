"""An encounter's words: what is read aloud, and what only the referee knows."""

from functools import partial

import htpy as h
from htpy import Node

from standoff.engine.forms.form import Form
from standoff.engine.state.data import NOTES_LENGTH
from standoff.engine.state.fight import AnyFight
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import hint, icon, primary
from standoff.ui.registry import Dialog


def story(fight: AnyFight) -> Node:
    return [
        fight.tale.story and h.p(class_="story")[fight.tale.story],
        fight.tale.notes and h.p(class_="notes")[icon("scroll-text"), fight.tale.notes],
    ]


def _edited(fight: AnyFight, form: Form) -> AnyFight:
    return fight.having(
        story=form.text("story", "To read aloud", fight.tale.story, most=NOTES_LENGTH),
        notes=form.text("notes", "For you alone", fight.tale.notes, most=NOTES_LENGTH),
    )


@dialog("story")
def story_dialog(app: App) -> Dialog:
    _edited(app.fight, form := Form(app.view.form))
    told = hint("The story is the headline when the fight starts, on players' screens too.")
    return Dialog(app.fight.name, [controls(form.fields, "story"), told], primary("Done", "ask"))


@command("story")
def change(app: App, name: str, value: str) -> None:
    form, fight = app.nav.fill("form", name, value, partial(_edited, app.fight))
    if form.changes:
        app.play.edit("The story is changed" if name == "story" else "The notes are changed", fight)
