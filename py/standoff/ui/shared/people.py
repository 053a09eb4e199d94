"""Someone of the roster in a few lines, wherever they are listed."""

import htpy as h
from htpy import Node

from standoff.catalog import game_of
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Data
from standoff.library.campaign.roster import Party
from standoff.ui.app import App
from standoff.ui.kit.people import own_token


def harm_of(me: Combatant) -> str:
    game = game_of(me)
    return game.aftermath.fate(game.fight(), me).harm


def ailments(me: Combatant) -> list[str]:
    if me.status == "dead":
        return []
    return [*game_of(me).campaign().ailments(me), *(tag.name for tag in me.tags)]


def house_of(app: App, me: Combatant, party: Party | None) -> Data:
    game = game_of(me)
    house: Data = app.shelves.ruled(game, game.fight(), party).house
    return house


def in_brief(me: Combatant, house: Data, *more: Node) -> Node:
    """Their token, their name, how they are, and their stat block."""
    harm = harm_of(me)
    mark = harm != "unhurt" and [" ", h.span(class_=f"mark {harm}")[harm.capitalize()]]
    block = game_of(me).campaign().stat_block(me, house)
    return [
        own_token(me),
        h.span(class_="about")[h.span[h.b[me.name], mark], " ", h.small[block], more],
    ]
