"""The rule sets that the app offers, in the order it offers them."""

from importlib import import_module

from standoff.engine.fight import AnyFight, Combatant
from standoff.engine.ruleset import AnyRules

FOLDERS = [
    "violence",
    "pigs",
    "revolver",
]

_ALL: list[AnyRules] = [import_module(f"standoff.rules.{folder}").RULES for folder in FOLDERS]
RULE_SETS = {rules.key: rules for rules in _ALL}


def rules_of(thing: AnyFight | Combatant) -> AnyRules:
    return RULE_SETS[str(thing.__struct_config__.tag)]
