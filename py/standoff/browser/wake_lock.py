"""Keeping the screen from dimming."""

from contextlib import suppress
from typing import Any

from js import navigator
from pyodide.ffi import JsException


class WakeLock:
    """WebKit grants a page's first lock only after a tap, and all browsers drop it on hiding."""

    def __init__(self) -> None:
        self.wanted = False
        self._sentinel: Any = None
        self._busy = False

    @property
    def _held(self) -> bool:
        return self._sentinel is not None and not self._sentinel.released

    @property
    def unsettled(self) -> bool:
        return self.wanted != self._held and hasattr(navigator, "wakeLock")

    async def settle(self) -> None:
        if self._busy:
            return
        self._busy = True
        with suppress(JsException):  # also refused on a low battery, or while hidden
            if self.wanted and not self._held:
                self._sentinel = await navigator.wakeLock.request("screen")
            if self._held and not self.wanted:
                sentinel, self._sentinel = self._sentinel, None
                await sentinel.release()
        self._busy = False
