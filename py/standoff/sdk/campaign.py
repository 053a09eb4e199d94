"""Between fights: new characters, encounters, mending and printed sheets."""

from standoff.common.strangers import (
    FRONTIER,
    ISLANDS,
    Thrower,
    a_gun,
    a_name,
    carried_guns,
    one_of,
    pick_one,
)
from standoff.engine.rules.campaign import Beat, Boxes, Campaign, Encounter, Paper, Passed
from standoff.engine.state.mending import Mending, mend

__all__ = [
    "FRONTIER",
    "ISLANDS",
    "Beat",
    "Boxes",
    "Campaign",
    "Encounter",
    "Mending",
    "Paper",
    "Passed",
    "Thrower",
    "a_gun",
    "a_name",
    "carried_guns",
    "mend",
    "one_of",
    "pick_one",
]
