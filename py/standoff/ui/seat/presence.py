"""Who is connected, as the referee's fight screen shows it."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.engine.saying.names import short_names
from standoff.engine.words import listed
from standoff.ui.app import App
from standoff.ui.kit.widgets import button, html, icon
from standoff.ui.seat.serving import serving


@lru_cache(maxsize=4)
def _button(here: tuple[str, ...], missing: tuple[str, ...], relay_down: bool) -> Markup:
    count, detail = str(len(here)), ", ".join(short_names(here).values())
    if missing:
        count = f"{len(here)} of {len(here) + len(missing)}"
        detail = "The relay is down" if relay_down else f"Missing {listed(missing)}"
    content: Node = [
        icon("triangle-alert" if missing else "smartphone"),
        h.span[h.span(class_="word")["Players · "], count, " ", h.small[detail]],
    ]
    style = "presence missing" if missing else "presence"
    name = f"Players · {count} {detail}"
    return html(button(content, "ask", "devices", style=style, aria_label=name, id="presence"))


def presence_button(app: App) -> Markup:
    seats = serving(app)
    if not seats.seats:
        return Markup()
    states = [(seat.title, seats.presence(uid)) for uid, seat in seats.seats.items()]
    return _button(
        here=tuple(title for title, state in states if state == "connected"),
        missing=tuple(title for title, state in states if state != "connected"),
        relay_down=any(state == "relay down" for _, state in states),
    )
