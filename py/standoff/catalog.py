"""The games that the app offers, in the order it offers them."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from standoff.engine.rules.game import AnyGame
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight

if TYPE_CHECKING:
    from standoff.engine.rules.campaign import AnyCampaign

FOLDERS = [
    "violence",
    "pigs",
    "revolver",
]

_ALL: list[AnyGame] = [import_module(f"standoff.rulebooks.{folder}").GAME for folder in FOLDERS]
RULE_SETS = {game.key: game for game in _ALL}


def game_of(thing: AnyFight | Combatant) -> AnyGame:
    return RULE_SETS[str(thing.__struct_config__.tag)]


@cache
def campaign_of(game: AnyGame) -> "AnyCampaign":
    """The `CAMPAIGN` in a game's campaign.py, which a game may do without."""
    from standoff.engine.rules.campaign import Campaign

    module = f"standoff.rulebooks.{FOLDERS[_ALL.index(game)]}.campaign"
    campaign: AnyCampaign = import_module(module).CAMPAIGN if find_spec(module) else Campaign()
    return campaign
