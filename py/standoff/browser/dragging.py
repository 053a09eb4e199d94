"""Dragging people to a place, and places over the grid. Taps do the same, so nothing needs it."""

from collections.abc import Callable
from math import dist
from typing import Any

from js import document
from pyodide.ffi import create_proxy

SLACK = 12
"""CSS pixels that a finger may wander in a tap."""


class Dragging:
    """`data-drag` holds a command, its subject, and what it is dropped on: a place or a tile."""

    def __init__(self, drop: Callable[[str, str, str], None]) -> None:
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
        do, what, onto = self._token.dataset.drag.split()
        under = document.elementsFromPoint(event.clientX, event.clientY)
        found = next(filter(None, (it.closest(f"[data-{onto}]") for it in under)), None)
        self._let_go()
        if found:
            self._drop(do, what, found.getAttribute(f"data-{onto}"))

    def on_pointercancel(self, event: Any) -> None:
        self._let_go()

    def _let_go(self) -> None:
        if token := self._token:
            document.removeEventListener("pointermove", self._on_move)
            token.classList.remove("dragged")
            token.removeAttribute("style")
            self._token = None
