"""Start-up, beside a stock PyScript page."""

import gzip
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import brotli
from playwright.sync_api import Page

from bench.rig import Rig
from standoff.site.build.tools import ROOT
from tests.browsers.shell import Server

STOCK = """<!doctype html><meta charset="utf-8">
<script type="module" src="pyscript/core.js"></script>
<body><script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""
CLOCK = """window.marks = {};
new MutationObserver((changes) => {
  for (const { attributeName } of changes) marks[attributeName] ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready", "data-waking"] });"""
TIMES = """[marks["data-ready"], Math.max(marks["data-waking"] ?? Infinity,
  performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? Infinity)]"""


def _visit(page: Page, url: str) -> tuple[float, float]:
    """Milliseconds to data-ready, and to the last view."""
    page.goto("about:blank")
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
    return page.evaluate(TIMES)


class Visits:
    """Return visits to the installed app."""

    def __init__(self, page: Page) -> None:
        self.page, self.url = page, page.url
        page.context.add_init_script(CLOCK)
        self.by_reload()

    def by_reload(self) -> tuple[float, float]:
        times = _visit(self.page, self.url)
        self.page.wait_for_timeout(1500)  # its rehearsal must not slow whatever is timed next
        return times

    def in_a_new_tab(self) -> float:
        """The last is closed first, so that its process and its compiled code are gone."""
        context = self.page.context
        self.page.close()
        self.page = context.new_page()
        return self.by_reload()[0]


@contextmanager
def stock_page(rig: Rig) -> Iterator[Callable[[], float]]:
    """Gives a way to time one return visit to it."""
    with tempfile.TemporaryDirectory() as folder, rig.browser.new_context() as context:
        shutil.copytree(ROOT / "node_modules/@pyscript/core/dist", Path(folder, "pyscript"))
        shutil.copytree(ROOT / "node_modules/pyodide", Path(folder, "pyodide"))
        Path(folder, "index.html").write_text(STOCK)
        server, page = Server(Path(folder)), context.new_page()
        context.add_init_script(CLOCK)

        def start_up() -> float:
            return _visit(page, server.url)[0]

        start_up()
        yield start_up
        server.stop()


def offline_megabytes(rig: Rig) -> list[float]:
    """With Brotli, with gzip, and plain."""
    files = [path.read_bytes() for path in rig.site.rglob("*") if path.is_file()]
    ways = (brotli.compress, gzip.compress, bytes)
    return [sum(len(squeezed(file)) for file in files) / 1e6 for squeezed in ways]
