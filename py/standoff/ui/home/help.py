"""What taps and keys do."""

import htpy as h
from htpy import Node

from standoff.ui.kit.widgets import definitions, icon, section

KEYS = {
    "1 to 9, 0": "Choose among the first ten targets, or give a die's face",
    "Enter": "The panel's main button, when no other has the focus",
    "F": "The panel's main button, from anywhere",
    "Z, Y": "Undo, redo",
    "P": "Pass",
    "A": "Add combatants",
    "M": "Menu",
    "Esc": "Close a dialog",
    "?": "This help",
}


def how_to_use() -> Node:
    taps: list[tuple[Node, Node]] = [
        ("A token", "Aims at them. Drag it to put them elsewhere."),
        ("The plate under it", "Opens their sheet."),
        ("A token in the order", "Lets them act now, in turn or out of it."),
        ("A place", "Moves whoever is up there, or aims at it."),
        ([icon("gavel"), " In the panel"], "Asks you for each roll's result, to force an outcome."),
        ([icon("book-open"), " Anywhere"], "Shows the rule, and where it comes from."),
    ]
    keys = definitions((h.kbd[key], what) for key, what in KEYS.items())
    return section(
        "Taps and keys",
        h.p["Nothing asks “are you sure?”, because everything can be undone."],
        h.div(class_="columns")[definitions(taps), keys],
    )
