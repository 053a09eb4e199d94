"""The referee's controls for those who are yet to arrive, or have left."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.rules.arrivals import brought_in
from standoff.engine.saying.card import names_in_brief
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.ground import on_the_scene
from standoff.engine.state.lineup import removed, squad_name
from standoff.engine.views.players import LEFT
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, primary, row
from standoff.ui.registry import Dialog


def wave_of(me: Combatant) -> tuple[int, int]:
    return me.arrives, me.awaits


def when_words(fight: AnyFight, me: Combatant) -> str:
    clock = fight.plot.clock(me.awaits)
    return f"with {clock.name}" if clock and not clock.full else f"in round {me.arrives}"


def arrival_words(fight: AnyFight, people: Sequence[Combatant]) -> str:
    if how := people[0].left:
        names = names_in_brief([c.name for c in people if not c.seats] or [people[0].name])
        return f"{LEFT[how]}: {names}"
    who = (
        f"{len(people)} {squad_name(people)} arrive" if people[1:] else f"{people[0].name} arrives"
    )
    return f"{who} {when_words(fight, people[0])}"


def _coming(app: App) -> list[Combatant]:
    named = app.view.subject.split(",") if app.view.dialog == "arrivals" else []
    coming = [c for c in app.fight.waiting.values() if str(c.id) in named]
    if not coming:
        raise Refusal("They are no longer on their way.")
    return coming


def _edited(app: App, form: Form) -> AnyFight:
    fight, coming = app.fight, _coming(app)
    arrives = coming[0].arrives
    if not fight.plot.holds_back(coming[0]):
        arrives = form.number("arrives", "Round", fight.turns.round + 1, 999, arrives)
    place = form.place("place", "At", fight.scene.places, coming[0].place) if coming[0].place else 0
    changed = {c.id: replace(c, arrives=arrives) for c in coming}
    if place != coming[0].place:
        form.changes.append(f"at {fight.scene[place].name}")
        changed = {who: on_the_scene(fight, replace(c, place=place)) for who, c in changed.items()}
    return replace(fight, waiting=fight.waiting | changed)


@dialog("arrivals")
def arrivals_dialog(app: App) -> Dialog:
    title = arrival_words(app.fight, _coming(app))
    if _coming(app)[0].left:
        return Dialog(title, row(primary("Bring them back into the fight", "arrive")))
    _edited(app, form := Form(app.view.form))
    return Dialog(
        title,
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
    fight = brought_in(app.fight, [c.id for c in coming])
    app.play.edit(f"{names_in_brief([c.name for c in coming])} brought in", fight)
    app.nav.ask("")


@command("call-off")
def call_off(app: App, name: str, value: str) -> None:
    fight, coming = app.fight, _coming(app)
    for me in coming:
        fight = removed(fight, me.id)
    app.play.edit(f"{squad_name(coming)} called off", fight)
    app.nav.ask("")
