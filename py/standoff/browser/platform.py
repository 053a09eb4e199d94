"""The Host that the screens use, on a real browser."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from js import URL, Blob, Date, Intl, document, navigator, window
from pyodide.ffi import JsException, to_js

URL_LIFETIME = 60


async def _succeeds(promise: Any) -> bool:
    try:
        return promise is not None and await promise is not False
    except JsException:
        return False


class Platform:
    def __init__(self, paint: Callable[[], None]) -> None:
        self._paint = paint
        self.url: str = window.location.href.partition("#")[0].partition("?")[0]
        self.can_share = hasattr(navigator, "share")
        # Only Apple's browsers have this property, and it is true once the app is installed.
        self.forgets = navigator.vendor.startswith("Apple") and not getattr(
            navigator, "standalone", False
        )
        self.persistent = False
        self._tasks: set[asyncio.Task[None]] = set()
        self._dates: Any = None
        self._wake_lock: Any = None
        self._awake = False
        self._asked_to_persist = False

    def paint(self) -> None:
        self._paint()

    def minutes(self) -> int:
        return int(time.time() // 60)

    def date(self, minutes: int) -> str:
        if self._dates is None:
            self._dates = Intl.DateTimeFormat.new(None, to_js({"dateStyle": "medium"}))
        return str(self._dates.format(Date.new(minutes * 60_000.0)))

    def download(self, name: str, text: str) -> None:
        link = document.createElement("a")
        blob = Blob.new(to_js([text]), to_js({"type": "application/octet-stream"}))
        link.href, link.download = URL.createObjectURL(blob), name
        link.click()
        asyncio.get_event_loop().call_later(URL_LIFETIME, URL.revokeObjectURL, link.href)

    def print(self) -> None:
        window.print()

    def open_window(self, route: str) -> None:
        # Without "noopener" it would start with a copy of this window's last view.
        window.open(self.url + route, "_blank", "noopener,popup,width=1180,height=820")

    def scroll_to_top(self) -> None:
        if body := document.querySelector(".dialog-body"):
            body.scrollTop = 0
        else:
            window.scrollTo(0, 0)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        def done(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            self.paint()

        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(done)

    def copy(self, text: str) -> Awaitable[bool]:
        clipboard = getattr(navigator, "clipboard", None)
        return _succeeds(clipboard and clipboard.writeText(text))

    def share(self, title: str, url: str) -> None:
        # Closing the sheet rejects the promise, which is no error.
        self._quietly(_succeeds(navigator.share(to_js({"title": title, "url": url}))))

    def tapped(self) -> None:
        """Ask for what a browser grants only after a tap."""
        if not self._asked_to_persist:
            self._asked_to_persist = True
            self.ask_to_persist()

    def ask_to_persist(self) -> None:
        async def ask() -> None:
            storage = getattr(navigator, "storage", None)
            self.persistent = await _succeeds(storage and storage.persist())

        self._quietly(ask())

    def stay_awake(self, wanted: bool, again: bool = False) -> None:
        """`again` is for when the browser has let the lock go, as it does on hiding the page."""

        async def settle() -> None:
            with suppress(JsException):  # refused on a low battery, or while hidden
                if self._awake:
                    self._wake_lock = await navigator.wakeLock.request("screen")
                if not self._awake and self._wake_lock:
                    await self._wake_lock.release()

        if (again or wanted != self._awake) and hasattr(navigator, "wakeLock"):
            self._awake = wanted
            self._quietly(settle())

    async def install(self, package: str) -> None:
        from standoff.browser.wheels import install

        await install(package)

    async def forecast(self, request: str) -> str:
        from standoff.browser.workers import forecast_batch

        return await forecast_batch(request)

    def _quietly(self, work: Coroutine[Any, Any, Any]) -> None:
        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(self._tasks.discard)
