"""A browser and a server for the built site."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from standoff.site.build.assemble import build_site
from tests.browsers.chromium import launch_chromium
from tests.browsers.loopback import FLAGS, LOOPBACK_ONLY
from tests.browsers.profiles import TABLET, TAP_CLOCK
from tests.browsers.shell import Server, wait_offline_ready
from tests.browsers.table import take_seat


class Rig(NamedTuple):
    browser: Browser
    site: Path
    url: str

    @contextmanager
    def page(self, stored: Mapping[str, Any] | None = None, **options: Any) -> Iterator[Page]:
        """A return visit: the app is installed, and holds `stored`."""
        options = {"viewport": TABLET, **options}
        with self.browser.new_context(**options) as context:
            context.add_init_script(TAP_CLOCK)
            context.add_init_script(LOOPBACK_ONLY)
            seat = take_seat(context, self.url)
            wait_offline_ready(seat.page)
            yield seat.load(stored or {}).page


@contextmanager
def open_rig() -> Iterator[Rig]:
    site = build_site()
    server = Server(site)
    with sync_playwright() as playwright:
        yield Rig(launch_chromium(playwright, *FLAGS), site, server.url)
    server.stop()
