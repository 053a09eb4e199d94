"""The free dice tray, and the tally of every face that the app has rolled."""

import htpy as h
from htpy import Node

from standoff.engine.forms.form import Form
from standoff.engine.play.events import Event, Throw
from standoff.engine.saying.card import Die
from standoff.engine.state.data import MOST_DICE
from standoff.engine.words import notation, plural
from standoff.library.storage.tally import TALLY, Tally
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.kit.dice import dice
from standoff.ui.kit.speech import spoken
from standoff.ui.kit.widgets import hint, primary
from standoff.ui.registry import Dialog

SIZES = {sides: f"d{sides}" for sides in (4, 6, 8, 10, 12, 20, 100)}


def _handful(form: Form) -> tuple[int, ...]:
    count = form.number("count", "How many", 1, MOST_DICE, 1)
    return (form.pick("sides", "Die", SIZES, 6),) * count


def _tally(app: App) -> Node:
    tally = app.shelves.read(TALLY, Tally) or Tally()
    tables = [
        [
            h.h4[f"d{sides}: {plural(sum(counts.values()), 'roll')}"],
            h.ul(class_="tally")[
                [
                    h.li[h.small[f"{face}:"], " ", counts.get(face, 0)]
                    for face in range(1, sides + 1)
                ]
            ],
        ]
        for sides, counts in sorted(tally.faces.items())
    ]
    source = hint("Every die comes from the device's secure random generator.")
    return [h.h3["Faces rolled by the app"], source, tables]


@dialog("tray")
def tray_dialog(app: App) -> Dialog:
    sides = _handful(form := Form(app.view.form))
    last = [Die(*map(int, pair.split(":"))) for pair in app.view.subject.split()]  # type: ignore[arg-type]
    return Dialog(
        "Dice tray",
        [
            controls(form.fields, "field"),
            primary(f"Roll {notation(sides)}", "tray", off=not form.ready, data_key="enter"),
            bool(last)
            and h.p(class_="tray")[dice(last), " = ", h.b[sum(die.face for die in last)]],
            _tally(app),
        ],
    )


@command("tray")
def roll(app: App, name: str, value: str) -> None:
    sides = _handful(Form(app.view.form))
    faces = tuple(app.dice.throw(size) for size in sides)
    app.nav.show(subject=" ".join(f"{sides[0]}:{face}" for face in faces))
    event = Event("The referee rolls", throw=Throw(sides, str(sum(faces)), faces))
    if app.view.screen == "fight":
        app.play.edit("Dice tray", app.fight, event)
    app.notices.announcement = spoken(event)
