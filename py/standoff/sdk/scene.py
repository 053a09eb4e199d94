"""Places: distance, sight, cover and moving."""

from standoff.engine.rules.deeds.hiding import KeepDown, ducking, nothing_to_hide_behind
from standoff.engine.rules.deeds.riding import off, ride_of
from standoff.engine.state.bonds import RIDES
from standoff.engine.state.goals import goal_of
from standoff.engine.state.ground import (
    KeepsRanges,
    adjoining,
    cover_words,
    in_sight,
    lie,
    no_such_place,
    not_adjoining,
    not_beside,
    out_of_sight,
    put_in,
    switched_cover,
)
from standoff.engine.state.scene import FEET_IN_A_METRE, Place, Scene
from standoff.engine.state.terrain import suggested
from standoff.packs.layouts import LAYOUTS

__all__ = [
    "FEET_IN_A_METRE",
    "LAYOUTS",
    "RIDES",
    "KeepDown",
    "KeepsRanges",
    "Place",
    "Scene",
    "adjoining",
    "cover_words",
    "ducking",
    "goal_of",
    "in_sight",
    "lie",
    "no_such_place",
    "not_adjoining",
    "not_beside",
    "nothing_to_hide_behind",
    "off",
    "out_of_sight",
    "put_in",
    "ride_of",
    "suggested",
    "switched_cover",
]
