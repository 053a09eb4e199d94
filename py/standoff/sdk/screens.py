"""Sheets, panels and cards of one's own."""

from standoff.common.rounds import edit_carried, edit_rounds, pick_gun
from standoff.engine.forms.form import Form
from standoff.engine.forms.scene import pick_destination
from standoff.engine.forms.weapons import edit_blade, edit_explosive
from standoff.engine.rules.action import Offer
from standoff.engine.rules.screens import Filled, Screens, plain_opening
from standoff.engine.rules.turns import PASS
from standoff.engine.saying.card import Card, Die, Fact, Gauge, names_in_brief

__all__ = [
    "PASS",
    "Card",
    "Die",
    "Fact",
    "Filled",
    "Form",
    "Gauge",
    "Offer",
    "Screens",
    "edit_blade",
    "edit_carried",
    "edit_explosive",
    "edit_rounds",
    "names_in_brief",
    "pick_destination",
    "pick_gun",
    "plain_opening",
]
