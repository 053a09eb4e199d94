"""S12: the panel before initiative."""

from htpy import Node

from standoff.engine.forms.form import Form
from standoff.engine.state.fight import AnyFight
from standoff.ui.app import App
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, hint, primary, row
from standoff.ui.panel.actions import call_dice, heading, own_notes, panel_body, panel_foot


def ambush(fight: AnyFight, form: Form) -> AnyFight:
    sides = {"": "Nobody"} | {side: side for side in fight.sides()}
    return fight.having(ambushers=form.pick("ambush", "Ambush by", sides, fight.turns.ambushers))


def opens_on_one(fight: AnyFight) -> bool:
    """Whoever plays alone gets to choose where to stand before anyone shoots."""
    return fight.plot.opens_on_a_standoff or bool(fight.turns.self_playing and fight.scene.places)


def standoff_panel(app: App) -> Node:
    app.game.screens.before_round(ambush(app.fight, form := Form()), form)
    return [
        heading("Nobody has drawn yet", call_dice(app)),
        panel_body(
            "standoff",
            hint("Tap anyone's token to have them change place, keep down or roll a test."),
            controls(form.fields, "settings-page"),
            own_notes(app.fight.tale.notes),
        ),
        panel_foot(
            primary("Guns come out", "start", id="act", data_key="enter"),
            row(button("It ends with no shot", "phase", "aftermath")),
        ),
    ]
