"""The encounters that come with each game."""

import htpy as h
from htpy import Node

from standoff.analysis.balancing import enemies_in_words
from standoff.analysis.grades import GRADES
from standoff.catalog import GAMES
from standoff.engine.forms.form import Form
from standoff.engine.play.session import Session
from standoff.engine.rules.campaign import Encounter
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.lineup import with_the_pcs_of
from standoff.library.campaign.parties import musters
from standoff.library.campaign.roster import Entry
from standoff.library.fights.drawing import identified
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, hint
from standoff.ui.registry import Dialog
from standoff.ui.shared.joining import with_party


def _party(app: App, game: AnyGame, form: Form) -> dict[str, Entry]:
    """Nobody stands for the sample's four."""
    own = {
        uid: it
        for uid, it in musters(app.shelves.entries(game.key), game).items()
        if it.fit_to_fight()
    }
    if not own:
        return {}
    names = {uid: it.party.name for uid, it in own.items()} | {"": "The sample's four"}
    chosen = form.pick("party", "Who faces it", names, next(iter(names)))
    return own[chosen].fit_to_fight() if chosen else {}


def _bill(at: int, encounter: Encounter) -> Node:
    fight = encounter.fight
    return h.section(class_="bill")[
        h.h3[fight.name, " ", h.span(class_="mark")[GRADES[encounter.grade].name]],
        h.p(class_="story")[fight.tale.story],
        hint(f"{fight.scene.name}: {enemies_in_words(fight)}"),
        button("Set up", "set-up", "", at, style="primary", aria_label=f"Set up {fight.name}"),
    ]


@dialog("encounters")
def encounters_dialog(app: App) -> Dialog:
    game = GAMES[app.view.subject]
    _party(app, game, form := Form(app.view.form))
    return Dialog(
        f"Encounters for {game.title}",
        [
            bool(form.fields) and controls(form.fields, "field"),
            [_bill(at, it) for at, it in enumerate(game.campaign().encounters())],
            hint(
                "The grades are for the sample's four. The set-up weighs it again for your party."
            ),
        ],
    )


@command("set-up")
def set_up(app: App, name: str, at: str) -> None:
    game = GAMES[app.view.subject]
    fight = game.campaign().encounters()[int(at)].fight
    fight = app.shelves.preferences.house_ruled(game, fight)
    if party := _party(app, game, Form(app.view.form)):
        fight = with_party(app, fight, party)
    else:
        # The same four people as in the sample, so that the roster never has them twice.
        sample = game.sample()
        ids = {c.name: f"sample-{game.key}-{c.id}" for c in sample.combatants.values()}
        fight = identified(with_the_pcs_of(sample, fight), lambda me: ids[me.name])
        app.keeper.welcome_back(fight)
    app.keeper.begin(Session(game, fight))
