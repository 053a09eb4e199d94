"""A browser and a server for the built site."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from standoff.site.build.assemble import build_site
from tests.browsers.chromium import launch_chromium
from tests.browsers.loopback import FLAGS, LOOPBACK_ONLY
from tests.browsers.profiles import TABLET, TAP_CLOCK
from tests.browsers.shell import PATIENCE_MS, Server, wait_offline_ready, wait_ready
from tests.browsers.table import take_seat

DRIVER = Path(__file__).with_name("driver.js")
STORE = """(texts) => {
  localStorage.clear();
  sessionStorage.clear();  // so the seeded dice start again
  for (const [key, text] of Object.entries(texts)) if (text !== null) localStorage[key] = text;
  history.replaceState(null, "", location.pathname);
}"""


class Rig(NamedTuple):
    browser: Browser
    site: Path
    url: str

    def context(self, **options: Any) -> BrowserContext:
        context = self.browser.new_context(**{"viewport": TABLET, **options})
        for script in (TAP_CLOCK, LOOPBACK_ONLY, DRIVER.read_text(encoding="utf-8")):
            context.add_init_script(script)
        return context

    @contextmanager
    def page(self, stored: Mapping[str, Any] | None = None, **options: Any) -> Iterator[Page]:
        """A return visit: the app is installed, and holds `stored`."""
        with self.context(**options) as context:
            seat = take_seat(context, self.url)
            wait_offline_ready(seat.page)
            yield seat.load(stored or {}).page


class Tab:
    """The installed app, driven by driver.js."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self._games: set[str] = set()

    def store(self, stored: Mapping[str, Any]) -> None:
        """In place of all that is stored."""
        self.page.evaluate(STORE, stored)
        self._games.clear()

    def load(self, stored: Mapping[str, Any]) -> "Tab":
        """A new visit."""
        self.store(stored)
        self.page.reload()
        wait_ready(self.page)
        return self

    def settle(self) -> None:
        """Let the app finish the rehearsal that follows a game's first showing."""
        self.call("idle")

    def open(self, fight: str, game: str) -> None:
        self.call("timed", ("open", fight))
        if game not in self._games:
            self._games.add(game)
            self.settle()

    def call(self, function: str, *arguments: object) -> Any:
        return self.page.evaluate(f"(all) => bench.{function}(...all)", list(arguments))

    def has(self, selector: str) -> bool:
        return self.page.locator(selector).count() > 0

    def wait_for(self, selector: str) -> None:
        self.page.wait_for_selector(selector, state="attached", timeout=PATIENCE_MS)


@contextmanager
def open_rig() -> Iterator[Rig]:
    site = build_site()
    server = Server(site)
    with sync_playwright() as playwright:
        yield Rig(launch_chromium(playwright, *FLAGS), site, server.url)
    server.stop()
