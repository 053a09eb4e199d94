"""The short builder of a new PC, for the roster or for the open fight."""

from functools import partial

import htpy as h
from msgspec.structs import replace

from standoff.catalog import GAMES, game_of
from standoff.common.stock import STOCK, TODAY, modern
from standoff.common.strangers import FRONTIER, MODERN, a_name
from standoff.engine.forms.form import Form
from standoff.engine.state.armory import Armory
from standoff.engine.state.combatant import HATS, Combatant
from standoff.engine.state.data import Data
from standoff.library.campaign.parties import musters, party_named
from standoff.library.campaign.roster import Party, new_entry, off_duty
from standoff.library.format import to_text
from standoff.library.preferences import ERAS
from standoff.library.storage.shelves import entry_changes, new_uid
from standoff.library.store import ENTRY
from standoff.ui.app import COMMANDS, App, command, dialog
from standoff.ui.kit.controls import controls
from standoff.ui.kit.widgets import button, hint, labelled, primary
from standoff.ui.registry import Dialog
from standoff.ui.roster.membership import ask_party, party_called
from standoff.ui.shared import identity
from standoff.ui.shared.joining import as_subject, held_draft, sided
from standoff.ui.shared.people import house_of, in_brief
from standoff.ui.shared.subjects import muster_of

MOST_TRIES = 10


def _in_a_fight(app: App) -> bool:
    return app.view.screen == "fight"


def _blank(app: App, key: str) -> Combatant:
    """Until they join a fight, their side is their party."""
    game = GAMES[key]
    me: Combatant = game.combatant(name="Stranger", role="pc", side=identity.PLAYERS)
    if _in_a_fight(app):
        return sided(app, app.fight, me)
    parties = (it.party.name for it in musters(app.shelves.entries(game.key), game).values())
    return replace(me, side=next(parties, me.side))


def _party(app: App, me: Combatant) -> Party | None:
    """The one that they are joining, if it has been founded."""
    if _in_a_fight(app):
        return app.party
    return party_named(app.shelves.entries(game_of(me).key), game_of(me), me.side)


def _weapons(app: App, me: Combatant) -> Armory:
    return app.shelves.weapons(game_of(me), _party(app, me))


def _house(app: App, me: Combatant) -> Data:
    return app.fight.house if _in_a_fight(app) else house_of(app, me, _party(app, me))


def _in_fashion(app: App, me: Combatant) -> Armory:
    """What a newcomer is given unasked."""
    armory = _weapons(app, me)
    return modern(armory) if app.shelves.era(_party(app, me)) == TODAY else armory


@command("new-entry")
def start_building(app: App, key: str, value: str) -> None:
    me = _blank(app, key)
    me = GAMES[key].campaign().recruit(me, _in_fashion(app, me))
    app.nav.ask("builder", as_subject((me, 1)))


def _a_stranger(app: App, blank: Combatant) -> Combatant:
    die = app.dice.draw
    me: Combatant = game_of(blank).campaign().stranger(blank, _in_fashion(app, blank), die)
    if app.shelves.era(_party(app, me)) == TODAY:
        me = replace(me, name=a_name(MODERN, die))
    if me == blank:  # its game has no way of making one
        me = replace(me, name=a_name(FRONTIER, die), hat=die(HATS))
    return me


def _first_names(app: App, me: Combatant) -> set[str]:
    """Those of the people whom they join. A plate shows no more of a name."""
    if _in_a_fight(app):
        people = list(app.fight.everyone().values())
    else:
        entries = app.shelves.entries(game_of(me).key).values()
        people = [it.who for it in entries if it.party_name == me.side]
    return {it.name.partition(" ")[0] for it in people}


@command("roll-stranger")
def roll_stranger(app: App, key: str, value: str) -> None:
    me = _blank(app, key)
    if app.view.dialog == "builder":
        me = replace(me, side=held_draft(app)[0].side)
    taken, blank = _first_names(app, me), me
    for _ in range(MOST_TRIES):
        me = _a_stranger(app, blank)
        if me.name.partition(" ")[0] not in taken:
            break
    app.nav.ask("builder", as_subject((me, 1)))
    app.notices.announcement = me.name


def _built(app: App, form: Form) -> Combatant:
    me: Combatant = held_draft(app)[0]
    me = identity.token(replace(me, name=form.text("name", "Name", me.name, required=True)), form)
    built: Combatant = game_of(me).campaign().builder(me, form, _weapons(app, me))
    party = _party(app, me)
    for remark in game_of(me).customs.remarks(built, _house(app, me)):
        form.note(remark)
    if game_of(me).armed(me, STOCK.guns[0]):
        form.pick("era", "Guns up to", ERAS, app.shelves.era(party))
    if not _in_a_fight(app):
        built = replace(built, side=ask_party(app, game_of(me), form, me.side, required=True))
    return built


@dialog("builder")
def builder_dialog(app: App) -> Dialog:
    me = _built(app, form := Form(app.view.form))
    game, verb = game_of(me), "Add" if _in_a_fight(app) else "Keep"
    stand_in = game.campaign().stand_in
    return Dialog(
        "A new face",
        [
            h.div(class_="person poster")[
                in_brief(me, _house(app, me)),
                labelled("dices", "Roll me a stranger", "roll-stranger", game.key, repeats=True),
            ],
            h.div(class_="builder")[controls(form.fields, "build")],
            stand_in and hint(h.span(class_="origin")["stand-in"], " ", stand_in),
        ],
        [
            button("Whole sheet", "keep-new", "whole", off=not form.ready),
            primary(f"{verb} {me.name}", "keep-new", off=not form.ready),
        ],
    )


@command("build")
def build(app: App, name: str, value: str) -> None:
    if name == "era":
        if party := _party(app, held_draft(app)[0]):
            members = muster_of(app, party.id).edited(app.host.minutes(), era=int(value))
            app.keeper.write(entry_changes(members))
        else:
            app.keeper.prefer(era=int(value))
        return
    _, me = app.nav.fill("form", name, value, partial(_built, app))
    app.nav.show(subject=as_subject((me, 1)))


@command("keep-new")
def keep(app: App, whole: str, value: str) -> None:
    me, _ = held_draft(app)
    if _in_a_fight(app):
        app.nav.ask("newcomer", app.view.subject)
        if not whole:
            COMMANDS["join-fight"](app, "", "")
        return
    uid, party = new_uid(), party_called(app, game_of(me), me.side)
    changes = {ENTRY + uid: to_text(new_entry(off_duty(me), party=party))}
    if whole:
        app.keeper.write(changes)
        app.nav.ask("entry", uid)
    else:
        app.keeper.write_undoably(f"{me.name} joins {me.side}.", changes)
        app.nav.ask("")
