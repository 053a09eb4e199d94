"""A panel's row of actions."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.rules.turns import PASS
from standoff.ui.kit.parts import part
from standoff.ui.kit.widgets import button, icon

LIKELIEST = 3
MORE = "more"


def tabbed(offers: tuple[tuple[str, str], ...], chosen: str) -> tuple[tuple[str, str], ...]:
    """Passing has a button of its own."""
    return tuple(it for it in offers if it[0] != PASS.slug or chosen == PASS.slug)


@lru_cache(maxsize=64)
def tabs(
    offers: tuple[tuple[str, str], ...],
    chosen: str,
    more: bool,
    *,
    do: str,
    set_field: str,
    handy: tuple[str, ...] = (),
) -> Markup:
    """The likeliest few, with the chosen one and what the scene offers always among them."""
    kept = {offers[0][0], chosen, *handy[:LIKELIEST]}
    others = [slug for slug, _ in offers if slug not in kept][: max(LIKELIEST - len(kept), 0)]
    few = [it for it in offers if it[0] in (*kept, *others)]
    shown = offers if more else few
    buttons = [
        button(title, do, slug, style="tab", pressed=slug == chosen) for slug, title in shown
    ]
    if len(offers) > len(few):
        content: Node = ["Less" if more else "More", icon("chevron-down")]
        state = str(more).lower()
        buttons.append(
            button(content, set_field, MORE, int(not more), style="more", aria_expanded=state)
        )
    return part(
        h.div(id="tabs", class_={"tabs": True, "many": more}, role="group", aria_label="Actions")[
            buttons
        ]
    )
