"""The whole sheet of someone who is about to join the fight."""

from functools import partial

from msgspec.structs import replace

from standoff.common.stock import TODAY, modern
from standoff.engine.forms.form import Form
from standoff.engine.state.data import MOST_COMBATANTS
from standoff.engine.state.ground import usual_place
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import labelled, primary
from standoff.ui.registry import Dialog
from standoff.ui.shared import identity
from standoff.ui.shared.joining import Draft, as_subject, brought_in, held_draft, sided


@command("newcomer")
def pick_newcomer(app: App, uid: str, kind: str) -> None:
    today = app.shelves.era(app.party) == TODAY
    if uid:
        newcomer = app.shelves[uid].fighter(uid)
    elif kind == "ride":
        newcomer = identity.ride(app.game, "truck" if today else "horse")
    elif kind == "bystander":
        newcomer = app.game.combatant(name="Bystander", bystander=True)
    else:
        newcomer = identity.goon(app.game, modern(app.weapons) if today else app.weapons)
    app.nav.ask("newcomer", as_subject((sided(app, app.fight, newcomer), 1)))


def _drafted(app: App, form: Form) -> Draft:
    me, count = held_draft(app)
    me = identity.name_and_role(me, form)
    if not me.origin:
        count = form.number("count", "How many", 1, MOST_COMBATANTS, count)
    if places := app.fight.scene.places:
        usual = me.place or usual_place(app.fight, me)
        place = form.place("place", "Place", places, usual)
        me = me if place == usual else replace(me, place=place)
    me = app.game.screens.sheet(identity.figure(me, form), form, app.weapons)
    me = identity.allegiance(identity.edges(me, form, app.game, app.fight), form, app.fight)
    return identity.notes(identity.unseen(me, form), form), count


def _words(draft: Draft) -> str:
    return f"{draft[1]} × {draft[0].name}" if draft[1] > 1 else draft[0].name


@dialog("newcomer")
def newcomer_dialog(app: App) -> Dialog:
    draft = _drafted(app, form := Form(app.view.form))
    return Dialog(
        "Add a combatant",
        controls(form.fields, "drafting"),
        [
            labelled("arrow-left", "Back", "ask", "add"),
            primary(f"Add {_words(draft)}", "join-fight", off=not form.ready),
        ],
    )


@command("drafting")
def change_draft(app: App, name: str, value: str) -> None:
    _, draft = app.nav.fill("form", name, value, partial(_drafted, app))
    app.nav.show(subject=as_subject(draft))


@command("join-fight")
def join_fight(app: App, name: str, value: str) -> None:
    draft = _drafted(app, form := Form(app.view.form))
    if form.ready:
        app.play.edit(f"Added {_words(draft)}", brought_in(app, app.fight, *draft))
        app.nav.ask("add")
        said = app.notices.current
        app.notices.say(f"Added {_words(draft)}. {said.text if said else ''}".strip())
