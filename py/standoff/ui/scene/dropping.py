"""Putting new people, one to a tap, in the place that is in hand."""

import htpy as h
from htpy import Node

from standoff.common.stock import TODAY
from standoff.engine.state.combatant import Shape
from standoff.library.campaign.parties import musters
from standoff.ui.app import App, command
from standoff.ui.kit.widgets import button, hint, labelled
from standoff.ui.shared import identity
from standoff.ui.shared.joining import brought_in, sided

MOST_OFFERED = 12
BYSTANDER = "bystander"


def people_to_drop(app: App) -> Node:
    roster, here = app.shelves.roster(app.game, app.party), app.fight.everyone().values()
    absent = {uid: it for uid, it in roster.items() if all(c.origin != uid for c in here)}
    parties = [
        labelled("users", it.party.name, "add-party", uid)
        for uid, it in musters(absent).items()
        if it.fit_to_fight()
    ]
    templates = [(uid, it.who.name) for uid, it in roster.items() if it.template]
    rides: tuple[Shape, ...] = ("horse", "wagon")
    if app.shelves.era(app.party) == TODAY:
        rides = ("car", "truck")

    def chip(words: str, do: str, name: str) -> Node:
        return button(words, do, name, style="chip", repeats=True, aria_label=f"Drop in: {words}")

    return [
        h.div(class_="field", role="group", aria_label="Drop in")[
            h.span(class_="label")["Drop in"],
            parties[:MOST_OFFERED],
            [chip(name, "one-more", uid) for uid, name in templates[:MOST_OFFERED]],
            chip("Bystander", "drop-in", BYSTANDER),
            [chip(identity.SHAPES[it], "drop-in", it) for it in rides],
            labelled("user-plus", "Others", "ask", "add"),
        ],
        hint("Tap anyone on the map to bring them here."),
    ]


@command("drop-in")
def drop_in(app: App, kind: str, value: str) -> None:
    me = app.game.combatant(name="Bystander", bystander=True)
    if shape := next((it for it in identity.SEATS if it == kind), None):
        me = identity.ride(app.game, shape)
    app.play.edit(f"Added {me.name}", brought_in(app, app.fight, sided(app, app.fight, me)))
