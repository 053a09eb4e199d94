"""The armory, and guns that count their rounds."""

from standoff.common.rounds import Carried, all_reloaded, emptiest, in_hand, no_such_gun
from standoff.common.stock import BLADES, GUNS, STOCK
from standoff.engine.state.armory import Armory, Blade, Explosive, Gun

__all__ = [
    "BLADES",
    "GUNS",
    "STOCK",
    "Armory",
    "Blade",
    "Carried",
    "Explosive",
    "Gun",
    "all_reloaded",
    "emptiest",
    "in_hand",
    "no_such_gun",
]
