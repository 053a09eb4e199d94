"""The smallest pieces of HTML that screens share."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.ui.kit.parts import frame

ALWAYS_REPEAT = ("undo", "redo")


def html(*nodes: Node) -> Markup:
    return Markup("".join([_drawn(node) for node in nodes]))


def _drawn(node: Node) -> str:
    # Most of what a tap puts together is drawn already, and htpy is slow to find that out.
    if isinstance(node, Markup):
        return node
    return html(*node) if isinstance(node, list) else str(h.fragment[node])


@cache
def icon(name: str) -> Markup:
    return html(h.span(class_=f"icon i-{name}", aria_hidden="true"))


def button(
    content: Node,
    do: str,
    name: str = "",
    value: object = "",
    *,
    style: str = "",
    pressed: bool | None = None,
    off: bool = False,
    repeats: bool = False,
    **attributes: Any,
) -> h.Element:
    """A tap on it calls the command `do` with the name and value.

    A double tap counts as one, unless the button `repeats`.
    """
    return h.button(
        id=attributes.pop("id", None),
        type="button",
        class_=style or None,
        data_do=do,
        data_name=name or None,
        data_value=str(value) or None,
        data_repeats=repeats or do in ALWAYS_REPEAT,
        aria_pressed=None if pressed is None else str(pressed).lower(),
        # Unlike `disabled`, this keeps the keyboard's place.
        aria_disabled="true" if off else None,
        **attributes,
    )[content]


@lru_cache(maxsize=1024)
def tool(
    picture: str, label: str, do: str, name: str = "", value: object = "", **more: Any
) -> Markup:
    """A button that is only an icon."""
    named = {"aria_label": label, "title": label, **more}
    return html(button(icon(picture), do, name, value, style="tool", **named))


def labelled(
    picture: str, label: str, do: str, name: str = "", value: object = "", **more: Any
) -> h.Element:
    return button([icon(picture), label], do, name, value, **more)


def primary(label: Node, do: str, name: str = "", value: object = "", **more: Any) -> h.Element:
    """The button that carries a panel out."""
    return button(label, do, name, value, style="primary", **more)


def row(*nodes: Node) -> h.Element:
    return h.div(class_="row")[nodes]


def hint(*text: Node) -> h.Element:
    return h.p(class_="hint")[text]


def section(title: str, *nodes: Node) -> h.Element:
    return h.section(class_="block")[h.h2[title], nodes]


def search_box(label: str, do: str, query: str) -> h.Element:
    box = h.input(
        id=f"search-{do}", type="search", value=query, data_do=do, data_name="query", data_live=True
    )
    return h.label(class_="search")[icon("search"), h.span[label], box]


def definitions(pairs: Iterable[tuple[Node, Node]]) -> h.Element:
    return h.dl[[(h.dt[term], h.dd[text]) for term, text in pairs]]


def top_bar(title: Node, *tools: Node) -> Markup:
    heading = frame(h.h1, html(title), tabindex="-1")
    home = tool("house", "Home", "go", "home")
    return frame(h.header, home, heading, html(*tools), id="bar", class_="bar")
