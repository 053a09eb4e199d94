"""Dragging a token to a place. Two taps do the same, so nothing depends on it."""

from collections.abc import Callable
from math import dist
from typing import Any

from js import document
from pyodide.ffi import create_proxy

SLACK = 12
"""CSS pixels that a finger may wander in a tap."""


class Dragging:
    def __init__(self, drop: Callable[[str, str], None]) -> None:
        self._drop = drop
        self._token: Any = None
        self._start = (0.0, 0.0)
        self._on_move = create_proxy(self._move)
        self.dragged = False
        """The last press was a drag, so its click is not a tap."""

    def on_pointerdown(self, event: Any) -> None:
        self._let_go()
        self.dragged = False
        if token := event.target.closest("[data-place] [data-drag]"):
            self._token, self._start = token, (event.clientX, event.clientY)
            # Only while it is needed: every move of a mouse would otherwise cross into Python.
            document.addEventListener("pointermove", self._on_move)

    def _move(self, event: Any) -> None:
        x, y = self._start
        if self.dragged or dist((x, y), (event.clientX, event.clientY)) > SLACK:
            self.dragged = True
            self._token.classList.add("dragged")
            self._token.style.translate = f"{event.clientX - x}px {event.clientY - y}px"

    def on_pointerup(self, event: Any) -> None:
        if not (self._token and self.dragged):
            self._let_go()
            return
        under = document.elementFromPoint(event.clientX, event.clientY)
        place, who = under and under.closest("[data-place]"), self._token.dataset.drag
        self._let_go()
        if place:
            self._drop(who, place.dataset.place)

    def on_pointercancel(self, event: Any) -> None:
        self._let_go()

    def _let_go(self) -> None:
        if token := self._token:
            document.removeEventListener("pointermove", self._on_move)
            token.classList.remove("dragged")
            token.removeAttribute("style")
            self._token = None
