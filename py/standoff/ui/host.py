"""What the screens need from the platform."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol

from standoff.listing import Listing

if TYPE_CHECKING:  # a referee with no seats never loads them
    from standoff.library.sharing.pairing import End
    from standoff.library.storage.seats import Relay

Keeping = Literal["browser", "ios safari", "mac safari", "home screen"]
"""Where the app is kept. Safari may erase a site that is not installed. An app on the Home Screen
of an iPad or iPhone is spared, but has no downloads, no second window and no Back button."""


Hear = Callable[[str], None]


class Link(Protocol):
    """It may lose, repeat or reorder messages."""

    @property
    def up(self) -> bool:
        """It is in touch with the other device, or the broker, right now."""

    @property
    def trouble(self) -> str:
        """Why it is not up, and what to do, for the user. It is "" while there is nothing wrong."""

    def send(self, text: str) -> None: ...

    def close(self) -> None: ...


class Direct(Link, Protocol):
    async def offer(self) -> End: ...

    async def answer(self, theirs: End) -> End: ...

    async def accept(self, theirs: End) -> None: ...


class Host(Protocol):
    url: str
    """The app's own address, without a fragment."""
    can_share: bool
    persistent: bool
    """The browser has promised not to evict our storage."""
    keeping: Keeping
    site_relay: str
    """The address of the relay that the site's owner offers, if any."""
    lanes: int
    """How many batches of fights it can play at once."""

    def minutes(self) -> int:
        """Minutes since 1970."""

    def date(self, minutes: int) -> str:
        """That moment in the device's own words and time zone."""

    def download(self, name: str, text: str) -> Awaitable[bool]:
        """Whether the file left. It starts at once, since a share sheet opens only during a tap."""

    async def read(self, path: str) -> str:
        """One of the site's own files. Raises OSError."""

    def print(self) -> None: ...

    def open_window(self, route: str) -> None: ...

    def spawn(self, work: Coroutine[Any, Any, None], *, then_paint: bool = True) -> None:
        """Run in the background."""

    async def pause(self, seconds: float) -> None: ...

    def paint(self) -> None: ...

    def scroll_to_top(self) -> None:
        """Of the open dialog, or else of the page."""

    def copy(self, text: str) -> Awaitable[bool]:
        """It starts at once, since Safari allows it only during a tap."""

    def share(self, title: str, url: str) -> None: ...

    def seconds(self) -> float:
        """By a clock that never goes back."""

    def later(self, seconds: float, work: Callable[[], None]) -> None: ...

    def direct(self, hear: Hear) -> Direct:
        """It asks for the camera at once, so call it during the tap if there is one."""

    def relay(self, relay: Relay, hear: Hear, referee: bool) -> Link: ...

    def scan(self, wanted: Callable[[], bool]) -> Awaitable[str]:
        """The text of a QR code seen in #scanner, or "" once unwanted. Awaiting it may raise
        Refusal. The camera is asked for at once, so that it is during the tap."""

    async def install(self, listing: Listing) -> None:
        """A game's wheels, from the site's own files."""

    async def forecast(self, request: str, lane: int) -> str:
        """Play a batch of fights off the main thread."""

    async def forecasts(self, requests: Sequence[str]) -> list[str]:
        """Play a batch in each lane, all at once."""
