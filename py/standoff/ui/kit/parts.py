"""Parts of a page, which cost a tap next to nothing while they stay the same."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup, escape

SAME = "data-same"
OPEN, CLOSE = "<!--", "-->"
"""Users' text is escaped, so the only comments in a page are the seams around its parts."""


def _tag_and_id(element: str) -> tuple[str, str]:
    return element[1 : element.index(" ")], element.split('"', 2)[1]


def part(element: h.Element | Markup) -> Markup:
    """An element, with its id first, that painting skips while it stays the same."""
    text = f"{element}"
    seam = f"{OPEN}{_tag_and_id(text)[1]}{CLOSE}"
    return Markup(f"{seam}{text}{seam}")


def changes_only(old: str, new: str) -> str:
    """The new page, with each part that is as it was cut down to an empty, marked element."""
    pieces, rest = [], f"{new}"  # a plain string, since Markup's own methods would escape
    while OPEN in rest:
        before, _, rest = rest.partition(OPEN)
        key, _, rest = rest.partition(CLOSE)
        seam = f"{OPEN}{key}{CLOSE}"
        element, _, rest = rest.partition(seam)
        same = f"{seam}{element}{seam}" in old
        pieces += [before, _marked(element) if same else changes_only(old, element)]
    return "".join([*pieces, rest])


def _marked(element: str) -> str:
    tag, key = _tag_and_id(element)
    return f'<{tag} id="{key}" {SAME}></{tag}>'


@lru_cache(maxsize=1024)
def _tags(element: h.Element, **attributes: str | int) -> list[str]:
    return f"{element(**attributes)[Markup(OPEN)]}".split(OPEN)


def frame(element: h.Element, *inside: str | h.Element | None, **attributes: str | int) -> Markup:
    """An element that every tap draws around others. Its own tags are drawn only once."""
    start, end = _tags(element, **attributes)
    return Markup("".join([start, *[escape(it) for it in inside if it], end]))
