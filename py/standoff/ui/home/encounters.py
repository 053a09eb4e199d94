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
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import with_the_pcs_of
from standoff.engine.views.plot import stakes_of
from standoff.engine.words import sentence
from standoff.library.campaign.parties import musters
from standoff.library.campaign.roster import Entry
from standoff.library.fights.drawing import identified
from standoff.library.storage.packs import of_eras
from standoff.listing import bill_of
from standoff.ui.app import App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, hint
from standoff.ui.map.scenery import thumbnail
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


def _offered(app: App, game: AnyGame) -> list[tuple[Encounter, str]]:
    """Each with the name of its pack. Those that come with another era are offered too."""
    packs = dict.fromkeys([*app.shelves.packs_for(game).values(), *of_eras(game).values()])
    theirs = [(it, pack.pack.name) for pack in packs for it in pack.encounters]
    return [*((it, "") for it in game.encounters()), *theirs]


def _bill(at: int, encounter: Encounter, pack: str, sample: AnyFight) -> Node:
    fight = encounter.fight
    marks = filter(None, [encounter.grade and GRADES[encounter.grade].name, pack])
    return h.section(class_="bill")[
        thumbnail(fight.scene, bill_of(fight).figures),
        h.h3[fight.name, [[" ", h.span(class_="mark")[it]] for it in marks]],
        h.p(class_="story")[fight.tale.story],
        hint(
            " ".join(
                [
                    *stakes_of(with_the_pcs_of(sample, fight)).goals,
                    sentence(enemies_in_words(fight)),
                ]
            )
        ),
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
            [_bill(at, *it, game.sample()) for at, it in enumerate(_offered(app, game))],
            hint("The grades are for the sample's PCs. The set-up weighs it again for your party."),
        ],
    )


@command("set-up")
def set_up(app: App, key: str, which: str) -> None:
    """By its game and its name, or by its place in the open list."""
    game = GAMES[key or app.view.subject]
    offered = [it.fight for it, _ in _offered(app, game)]
    fight = next(it for it in offered if it.name == which) if key else offered[int(which)]
    party = _party(app, game, Form(app.view.form))
    if not fight.custom.pack:  # one from a pack with rules was written for those
        fight = app.shelves.ruled(game, fight, next((it.party for it in party.values()), None))
    if party:
        fight = with_party(app, fight, party)
    else:
        # The same four people as in the sample, so that the roster never has them twice.
        sample = game.sample()
        ids = {c.name: f"sample-{game.key}-{c.id}" for c in sample.combatants.values()}
        fight = identified(with_the_pcs_of(sample, fight), lambda me: ids[me.name])
        app.keeper.welcome_back(fight)
    app.keeper.begin(Session(game, fight))
