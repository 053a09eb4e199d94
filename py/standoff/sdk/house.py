"""House rules: numbers that a table can change, edges, and moves of its own."""

from standoff.engine.house.edges import Edged, edge_words, edit_edges
from standoff.engine.house.numbers import number, quoted, setting
from standoff.engine.rules.customs import Customs, Yardstick
from standoff.engine.rules.deeds.effort import Cost, Effort
from standoff.engine.state.combatant import Tag
from standoff.engine.state.terms import Edge, Edges

__all__ = [
    "Cost",
    "Customs",
    "Edge",
    "Edged",
    "Edges",
    "Effort",
    "Tag",
    "Yardstick",
    "edge_words",
    "edit_edges",
    "number",
    "quoted",
    "setting",
]
