"""The referee's controls for those who are yet to arrive."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.rules.arrivals import brought_in
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.ground import on_the_scene
from standoff.engine.state.lineup import squad_name
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, primary, row
from standoff.ui.registry import Dialog


def arrival_words(squad: Sequence[Combatant]) -> str:
    who = f"{len(squad)} {squad_name(squad)} arrive" if squad[1:] else f"{squad[0].name} arrives"
    return f"{who} in round {min(c.arrives for c in squad)}"


def _coming(app: App) -> list[Combatant]:
    waiting = app.fight.waiting
    return [waiting[who] for who in map(int, app.view.subject.split(",")) if who in waiting]


def _edited(app: App, form: Form) -> AnyFight:
    fight, coming = app.fight, _coming(app)
    arrives = form.number("arrives", "Round", fight.turns.round + 1, 999, coming[0].arrives)
    place = form.place("place", "At", fight.scene.places, coming[0].place) if coming[0].place else 0
    changed = {c.id: replace(c, arrives=arrives) for c in coming}
    if place != coming[0].place:
        form.changes.append(f"at {fight.scene[place].name}")
        changed = {who: on_the_scene(fight, replace(c, place=place)) for who, c in changed.items()}
    return replace(fight, waiting=fight.waiting | changed)


@dialog("arrivals")
def arrivals_dialog(app: App) -> Dialog:
    _edited(app, form := Form(app.view.form))
    return Dialog(
        arrival_words(_coming(app)),
        [
            controls(form.fields, "arrivals"),
            row(primary("Bring them in now", "arrive"), button("Call them off", "call-off")),
        ],
    )


@command("arrivals")
def change(app: App, name: str, value: str) -> None:
    form, fight = app.nav.fill("form", name, value, partial(_edited, app))
    if form.changes:
        app.play.edit(f"{squad_name(_coming(app))}: {', '.join(form.changes)}", fight)


@command("arrive")
def bring_in(app: App, name: str, value: str) -> None:
    coming = _coming(app)
    app.play.edit(f"{squad_name(coming)} brought in", brought_in(app.fight, [c.id for c in coming]))
    app.nav.ask("")


@command("call-off")
def call_off(app: App, name: str, value: str) -> None:
    fight, coming = app.fight, _coming(app)
    waiting = {who: c for who, c in fight.waiting.items() if c not in coming}
    app.play.edit(f"{squad_name(coming)} called off", replace(fight, waiting=waiting))
    app.nav.ask("")
