"""The panel when nobody is up: between rounds, or once the fight is decided."""

import htpy as h
from htpy import Node

from standoff.engine.forms.form import ADJUST, Form
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.goals import goal_of, goal_words, standing_of
from standoff.engine.words import listed
from standoff.ui.app import App, command
from standoff.ui.kit.controls import folding
from standoff.ui.kit.widgets import button, hint, labelled, primary
from standoff.ui.panel.actions import (
    call_dice,
    heading,
    own_notes,
    panel_body,
    panel_foot,
    set_field,
    shown_odds,
)
from standoff.ui.panel.hints import hint_for

HOW_IT_STANDS = {"met": "Done.", "lost": "That is now out of reach.", "open": "Not done."}


def _by_the_goals(fight: AnyFight) -> Node:
    goals = dict.fromkeys(filter(None, (goal_of(fight, side) for side in fight.sides())))
    lines = (f"{goal_words(fight, it)} {HOW_IT_STANDS[standing_of(fight, it)]}" for it in goals)
    return [
        heading(f"It is decided for {listed(fight.plot.won)}"),
        panel_body("decided", [h.p[it] for it in lines], own_notes(fight.tale.notes)),
        panel_foot(
            primary("End the fight", "phase", "aftermath", id="act", data_key="enter"),
            button("Play on", "play-on"),
        ),
    ]


def between_rounds(app: App) -> Node:
    fight, new_round = app.fight, app.game.new_round
    up = fight.current()
    if fight.plot.won and not fight.plot.fought_on:
        return _by_the_goals(fight)
    if fight.decided() or (fight.lost() and up):
        return [
            heading("No PC is left standing" if fight.lost() else "The fight is decided"),
            panel_body("decided", hint("Anyone can still act: tap them in the turn order.")),
            panel_foot(
                primary("End the fight", "phase", "aftermath", id="act", data_key="enter"),
                button("Play on", "actor", "", up.id) if up else button("New round", "new-round"),
            ),
        ]
    app.game.screens.before_round(fight, form := Form())
    return [
        heading(f"{fight.round_name()} is over", call_dice(app)),
        panel_body(
            "round",
            shown_odds(app, new_round),
            folding(form.fields, app.view.draft, "declare"),
            own_notes(fight.tale.notes),
            hint_for(app, "undo"),
        ),
        panel_foot(
            primary("New round", "new-round", id="act", data_key="enter"),
            labelled("flag", "End the fight", "phase", "aftermath"),
        ),
    ]


@command("declare")
def declare(app: App, name: str, value: str) -> None:
    if name == ADJUST:
        set_field(app, name, value)
    fight = app.game.screens.before_round(app.fight, form := Form({name: value}))
    if form.changes:
        app.play.edit(", ".join(form.changes), fight)


@command("new-round")
def new_round(app: App, name: str, value: str) -> None:
    app.play.act(app.game.new_round)
    app.nav.show(actor=0)


@command("play-on")
def play_on(app: App, name: str, value: str) -> None:
    app.play.edit("The fight goes on", app.fight.having(fought_on=True))
    with app.play.moving_on() as match:
        match.carry_on()
    if app.fight.decided() and (up := app.fight.current()):  # or it would be asked again
        app.nav.show(actor=up.id)
