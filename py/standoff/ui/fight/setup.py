"""Setting a fight up, and its settings once it runs."""

from functools import partial
from itertools import combinations
from typing import Literal

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.catalog import game_of
from standoff.engine.forms.form import Form
from standoff.engine.house.numbers import changed
from standoff.engine.play.session import Session
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight
from standoff.engine.words import plural
from standoff.library.fights.drawing import brought_up_to_date, identified_in
from standoff.ui.app import App, command, dialog
from standoff.ui.fight.standoff import ambush, opens_on_one
from standoff.ui.forecasts.verdict import verdict_line
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import hint, labelled, primary, row
from standoff.ui.panel.actions import call_dice, heading, own_notes, panel_foot
from standoff.ui.registry import Dialog

MOST_SIDES = 8


def _own_dice(fight: AnyFight, form: Form, name: str, label: str, who: list[int]) -> AnyFight:
    before = all(fight[one].real_dice for one in who)
    if who and form.toggle(name, label, before) != before:
        for one in who:
            fight = fight.change(one, real_dice=not before)
    return fight


def _allied(fight: AnyFight, form: Form) -> AnyFight:
    """S7. Two sides alone have nobody else to fight."""
    sides = fight.sides()
    if len(sides) < 3 and not fight.allies:
        return fight
    pairs = dict(enumerate(combinations(sides[:MOST_SIDES], 2)))
    allied = [at for at, (one, other) in pairs.items() if other in fight.friends_of(one)]
    names = {at: f"{one} with {other}" for at, (one, other) in pairs.items()}
    chosen = form.picks("allies", "Allies", names, allied)
    return (
        fight
        if {*chosen} == {*allied}
        else replace(fight, allies=tuple(pairs[at] for at in chosen))
    )


def _self_playing(fight: AnyFight, form: Form) -> AnyFight:
    others = [c for c in fight.everyone().values() if not (c.pc or c.bystander)]
    sides = [it for it in fight.sides() if any(c.side == it for c in others)]
    chosen = tuple(
        side
        for at, side in enumerate(sides[:MOST_SIDES])
        if form.toggle(f"itself{at}", f"The app plays {side}", side in fight.turns.self_playing)
    )
    return fight.having(self_playing=chosen)


def _settings(app: App, form: Form, whole: bool) -> AnyFight:
    """The set-up's own panel has only what most fights need."""
    fight, everyone = app.fight, app.fight.combatants.values()
    fight = replace(fight, name=form.text("name", "Name of the fight", fight.name, required=True))
    if fight.phase == "setup":
        fight = ambush(fight, form)
    if fight.unopened and not (fight.turns.self_playing and fight.scene.places):
        talk = form.toggle("talk", "Open on a standoff", fight.plot.opens_on_a_standoff)
        fight = fight.having(opens_on_a_standoff=talk)
    fight = _self_playing(_allied(fight, form), form)
    pcs = [c.id for c in everyone if c.pc]
    fight = _own_dice(fight, form, "players-roll", "Players roll their own dice", pcs)
    for at, side in enumerate(fight.sides()):
        members = [c.id for c in everyone if c.side == side]
        if whole and set(members) != set(pcs):
            fight = _own_dice(fight, form, f"side{at}", f"Real dice for {side}", members)
    if fight.phase == "setup":
        fight = app.game.screens.before_round(fight, form)
    if not whole:
        return fight
    form.heading("House rules")
    settled: AnyFight = app.game.screens.settings(fight, form)
    return settled


def _controls(app: App, where: str) -> Node:
    _settings(app, form := Form(getattr(app.view, where)), whole=where == "form")
    return controls(form.fields, f"settings-{where}")


def _change(where: Literal["form", "page"], app: App, name: str, value: str) -> None:
    form, fight = app.nav.fill(where, name, value, partial(_settings, app, whole=where == "form"))
    if not form.changes:
        return
    before = app.fight
    app.play.edit(", ".join(form.changes), fight)
    if fight.house != before.house and not fight.custom.pack:
        app.keeper.prefer(house=app.shelves.preferences.remembering(app.game, before, fight))
    if name == "players-roll":
        app.keeper.prefer(players_roll=value == "1")
    if name.startswith("itself"):
        with app.play.moving_on() as match:
            match.carry_on()


command("settings-page")(partial(_change, "page"))
command("settings-form")(partial(_change, "form"))


@dialog("settings")
def settings_dialog(app: App) -> Dialog:
    return Dialog(
        "Fight settings",
        [
            _controls(app, "form"),
            row(
                labelled("pencil", "Numbers, moves and packs", "ask", "house"),
                labelled("sun-moon", "Display", "ask", "display"),
                labelled("share-2", "Share this fight", "ask", "share", f"fight:{app.view.fight}"),
            ),
        ],
    )


def _ruling(fight: AnyFight) -> Node:
    count = len(changed(fight.house)) + len(fight.custom.moves)
    return bool(count) and hint(f"{fight.custom.pack or 'House rules'}: {plural(count, 'change')}.")


def setup_panel(app: App) -> Node:
    ready = len(app.fight.sides()) > 1
    opening = "Start with the standoff" if opens_on_one(app.fight) else "Start the fight"
    keep = labelled("bookmark", "Keep as an encounter", "prepare", off=not app.fight.combatants)
    return [
        heading(app.game.title, call_dice(app)),
        h.div(class_="panel-body", id="panel-body")[
            app.fight.tale.story and h.p(class_="story")[app.fight.tale.story],
            own_notes(app.fight.tale.notes),
            _controls(app, "page"),
            _ruling(app.fight),
            row(
                labelled("sliders-horizontal", "House rules and dice", "ask", "settings"),
                None if app.keeper.prepared else keep,
            ),
        ],
        panel_foot(
            verdict_line(app),
            row(
                labelled("map", "Scene", "build-scene"),
                labelled("target", "Goals and story", "ask", "plot"),
                labelled("user-plus", "Add more", "ask", "add") if ready else None,
                labelled("chart-column", "How does this go?", "forecast", off=not ready),
            ),
            primary(opening, "start", id="act")
            if ready
            else primary("Add someone: a fight needs two sides", "ask", "add"),
        ),
    ]


def _open(app: App) -> None:
    app.nav.show(actor=0)
    if app.fight.unopened and opens_on_one(app.fight):
        app.play.edit("The standoff", app.fight.having(standoff=True))
    else:
        app.play.act(app.game.start)


def start_copy(app: App, uid: str, kept: AnyFight) -> None:
    """Start a prepared encounter. It stays prepared, to be run again."""
    encounter, left_out = brought_up_to_date(identified_in(uid, kept), uid, app.shelves, kept=True)
    if len(encounter.sides()) < 2:
        raise Refusal(
            " ".join([*left_out, "A fight needs two sides. Edit the encounter to add them."])
        )
    run = app.shelves.next_run(encounter).having(source="", accepted={})
    app.keeper.begin(Session(game_of(run), run))
    _open(app)
    if left_out:
        app.notices.say(" ".join(left_out))


@command("start")
def start(app: App, uid: str, value: str) -> None:
    if uid:
        start_copy(app, uid, app.shelves.load(uid).fight)
    elif app.keeper.prepared:
        start_copy(app, app.view.fight, app.fight)
    else:
        _open(app)


@command("prepare")
def prepare(app: App, name: str, value: str) -> None:
    app.keeper.keep_as_prepared()
    app.notices.say(f"{app.fight.name} is kept on the first screen. Starting it starts a copy.")
