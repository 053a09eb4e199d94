"""The Host that the screens use, on a real browser."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import TYPE_CHECKING, Any

from js import URL, Blob, Date, File, Intl, document, fetch, navigator, window
from pyodide.ffi import JsException, to_js
from pyscript import config

from standoff.browser.wake_lock import WakeLock
from standoff.listing import Listing
from standoff.ui.host import Direct, Hear, Keeping, Link

if TYPE_CHECKING:
    from standoff.library.storage.seats import Relay

URL_LIFETIME = 60
MOST_WORKERS = 2
"""Each is a whole Python, and a tablet has little memory."""


async def _succeeds(promise: Any) -> bool:
    try:
        return promise is not None and await promise is not False
    except JsException:
        return False


async def _done() -> bool:
    return True


def _keeping() -> Keeping:
    if not navigator.vendor.startswith("Apple"):
        return "browser"
    # An iPad calls itself a Mac, but no Mac has a touch screen.
    touch = navigator.maxTouchPoints > 0
    if getattr(navigator, "standalone", False):
        return "home screen" if touch else "browser"
    return "ios safari" if touch else "mac safari"


class Platform:
    def __init__(self, paint: Callable[[], None]) -> None:
        self._paint = paint
        self.url: str = window.location.href.partition("#")[0].partition("?")[0]
        self.can_share = hasattr(navigator, "share")
        self.keeping = _keeping()
        self.persistent = False
        self.site_relay: str = config["standoff"].get("relay", "")
        self.lanes = min(getattr(navigator, "hardwareConcurrency", 1), MOST_WORKERS)
        self._tasks: set[asyncio.Task[None]] = set()
        self._dates: Any = None
        self._wake_lock = WakeLock()
        self._asked_to_persist = False

    def paint(self) -> None:
        self._paint()

    def minutes(self) -> int:
        return int(time.time() // 60)

    def date(self, minutes: int) -> str:
        if self._dates is None:
            self._dates = Intl.DateTimeFormat.new(None, to_js({"dateStyle": "medium"}))
        return str(self._dates.format(Date.new(minutes * 60_000.0)))

    def download(self, name: str, text: str) -> Awaitable[bool]:
        if self.keeping == "home screen":
            # With a title or text beside it, iOS would save those as a second file.
            kind = "application/json" if name.endswith(".json") else "text/plain"
            file = File.new(to_js([text]), name, to_js({"type": kind}))
            return _succeeds(navigator.share(to_js({"files": [file]})))
        link = document.createElement("a")
        blob = Blob.new(to_js([text]), to_js({"type": "application/octet-stream"}))
        link.href, link.download = URL.createObjectURL(blob), name
        link.click()
        asyncio.get_event_loop().call_later(URL_LIFETIME, URL.revokeObjectURL, link.href)
        return _done()

    async def read(self, path: str) -> str:
        try:
            response = await fetch(path)
        except JsException as error:
            raise OSError(path) from error
        if not response.ok:
            raise OSError(path)
        return str(await response.text())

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

    def spawn(self, work: Coroutine[Any, Any, None], *, then_paint: bool = True) -> None:
        def done(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if then_paint:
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
            self._quietly(self._persist())
        self.stay_awake(self._wake_lock.wanted, again=True)

    async def _persist(self) -> None:
        storage = getattr(navigator, "storage", None)
        self.persistent = await _succeeds(storage and storage.persist())

    def stay_awake(self, wanted: bool, again: bool = False) -> None:
        """`again` is for when the browser may have refused the lock, or let it go."""
        changed, self._wake_lock.wanted = wanted != self._wake_lock.wanted, wanted
        if (changed or again) and self._wake_lock.unsettled:
            self._quietly(self._wake_lock.settle())

    async def pause(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def seconds(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, work: Callable[[], None]) -> None:
        asyncio.get_event_loop().call_later(seconds, work)

    def direct(self, hear: Hear) -> Direct:
        from standoff.browser.direct import Channel

        return Channel(hear)

    def relay(self, relay: "Relay", hear: Hear, referee: bool) -> Link:
        from standoff.browser.relay import Sealed

        return Sealed(relay, hear, referee)

    def scan(self, wanted: Callable[[], bool]) -> Awaitable[str]:
        from standoff.browser.camera import Camera, scan

        return scan(Camera(), wanted)

    async def install(self, listing: Listing) -> None:
        from standoff.browser.wheels import install

        await install(listing, self.url)

    async def forecast(self, request: str, lane: int) -> str:
        from standoff.browser.workers import forecast_batch

        return await forecast_batch(request, lane)

    async def forecasts(self, requests: Sequence[str]) -> list[str]:
        return await asyncio.gather(*(self.forecast(it, at) for at, it in enumerate(requests)))

    def _quietly(self, work: Coroutine[Any, Any, Any]) -> None:
        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(self._tasks.discard)
