"""The rolls of a game that edges can bear on, and the form for edges."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.state.terms import MOST_EDGE, MOST_EDGES, Edge, Edges
from standoff.engine.words import signed

NAMES = ("Scope", "Fine", "Worn", "Steady", "Lucky")


class Edged(Struct, frozen=True):
    """A roll that can have edges."""

    title: str
    """As it ends "+1 die …", such as "to hit"."""
    dice: bool = True
    """An edge is in dice, and not in points."""
    ranges: Mapping[str, str] = {}
    """Those to which an edge can be confined, each worded as "at far range"."""
    by_weapon: bool = False
    """A weapon is used in it, so that weapon's edges count."""


Rolls = Mapping[str, Edged]


def edge_words(edge: Edge, rolls: Rolls) -> str:
    roll = rolls.get(edge.roll)
    if roll is None:
        return f"{edge.name}: nothing in this game"
    units = ("die", "dice") if roll.dice else ("", "")
    unit = units[0] if abs(edge.amount) == 1 else units[1]
    words = (signed(edge.amount), unit, roll.title, roll.ranges.get(edge.range, ""))
    return f"{edge.name}: {' '.join(filter(None, words))}"


def edit_edges(edges: Edges, form: Form, rolls: Rolls, *, of_a_weapon: bool = False) -> Edges:
    offered = {slug: it for slug, it in rolls.items() if it.by_weapon or not of_a_weapon}
    if not offered:
        return edges

    def edit(edge: Edge, form: Form) -> Edge:
        name = form.text("name", "Edge", edge.name, required=True, suggestions=NAMES)
        slug = form.pick("roll", "On", {key: it.title for key, it in offered.items()}, edge.roll)
        roll = rolls.get(slug, Edged(""))
        unit = "Dice" if roll.dice else "Points"
        amount = form.number("amount", unit, -MOST_EDGE, MOST_EDGE, edge.amount)
        at = edge.range if edge.range in roll.ranges else ""
        if roll.ranges:
            at = form.pick("range", "When", {"": "Always", **roll.ranges}, at)
        return replace(edge, name=name, roll=slug, amount=amount, range=at)

    new = {"edge": Edge("Edge", next(iter(offered)))}
    return form.rows(
        "edges", "Edges", edges, edit, lambda it: edge_words(it, rolls), new, most=MOST_EDGES
    )
