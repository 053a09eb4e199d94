"""Stretching the map's lines between the tokens that they join, and skipping through a reel."""

from math import atan2, hypot
from typing import Any

from js import document, window
from pyodide.ffi import create_proxy

SPOTS = (0.5, 0.35, 0.65, 0.25, 0.75)
LABEL_CORNERS = ((-20, -9), (20, -9), (-20, 9), (20, 9))


def _centre(key: str) -> tuple[float, float] | None:
    element = document.getElementById(key)
    if not element:
        return None
    box = (element.firstElementChild if key.startswith("card") else element).getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2


def _clear_spot(start: tuple[float, float], across: float, down: float) -> float:
    """How far along a line its label covers nobody, as near the middle as can be."""
    for share in SPOTS:
        x, y = start[0] + across * share, start[1] + down * share
        under = (document.elementFromPoint(x + right, y + below) for right, below in LABEL_CORNERS)
        if not any(it and it.closest(".card") for it in under):
            return share
    return SPOTS[0]


class Lines:
    def __init__(self) -> None:
        self._place = create_proxy(self._placed)
        self._resized = window.ResizeObserver.new(self._place)
        self._waiting = False

    def painted(self, body: str) -> None:
        """It waits for the frame, so that a tap never lays the page out twice."""
        if 'class="line ' in body and not self._waiting:
            self._waiting = True
            window.requestAnimationFrame(self._place)

    def _placed(self, *_: object) -> None:
        layer = document.getElementById("lines")
        if layer and self._waiting and not getattr(layer, "watched", False):
            layer.watched = True
            self._resized.disconnect()
            self._resized.observe(layer)
        self._waiting = False
        if not layer:
            return
        origin = layer.getBoundingClientRect()
        ends = [(it, _centre(it.dataset.start), _centre(it.dataset.end)) for it in layer.children]
        for line, start, end in ends:
            if start and end:
                across, down = end[0] - start[0], end[1] - start[1]
                spot = _clear_spot(start, across, down) if line.firstElementChild else 0
                line.style.cssText = (
                    f"left:{start[0] - origin.x}px;top:{start[1] - origin.y}px;"
                    f"width:{hypot(across, down)}px;--angle:{atan2(down, across)}rad;"
                    f"--spot:{spot:.0%};rotate:var(--angle)"
                )
            else:
                line.removeAttribute("style")


def skip(deed: Any) -> None:
    """On to the next deed, in the headline and on the map."""
    for own in deed.getAnimations():
        ahead = own.effect.getComputedTiming().endTime - own.currentTime
        for animation in document.getAnimations():
            if animation.effect.target.matches(".deed"):
                animation.currentTime += ahead
