"""Places: distance, sight, cover and moving."""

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
from standoff.packs.layouts import LAYOUTS

__all__ = [
    "FEET_IN_A_METRE",
    "LAYOUTS",
    "KeepsRanges",
    "Place",
    "Scene",
    "adjoining",
    "cover_words",
    "in_sight",
    "lie",
    "no_such_place",
    "not_adjoining",
    "not_beside",
    "out_of_sight",
    "put_in",
    "switched_cover",
]
