"""The rule sets that the app offers, in the order it offers them."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from standoff.engine.rules.game import AnyRules
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import AnyFight

if TYPE_CHECKING:
    from standoff.engine.rules.campaign import AnyCampaign

FOLDERS = [
    "violence",
    "pigs",
    "revolver",
]

_ALL: list[AnyRules] = [import_module(f"standoff.rulebooks.{folder}").RULES for folder in FOLDERS]
RULE_SETS = {rules.key: rules for rules in _ALL}


def rules_of(thing: AnyFight | Combatant) -> AnyRules:
    return RULE_SETS[str(thing.__struct_config__.tag)]


@cache
def campaign_of(rules: AnyRules) -> "AnyCampaign":
    """The `CAMPAIGN` in a game's campaign.py, which a game may do without."""
    from standoff.engine.rules.campaign import Campaign

    module = f"standoff.rulebooks.{FOLDERS[_ALL.index(rules)]}.campaign"
    campaign: AnyCampaign = import_module(module).CAMPAIGN if find_spec(module) else Campaign()
    return campaign
