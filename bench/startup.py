"""Start-up and the download, and the stock PyScript page that times are set beside."""

import json
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import brotli
from playwright.sync_api import Page

from bench import workloads
from bench.limits import Reading
from bench.rig import Rig, Tab
from standoff.site.build.tools import ROOT
from tests.browsers.shell import Server

STOCK = """<!doctype html><meta charset="utf-8">
<script type="module" src="pyscript/core.js"></script>
<body><script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""
TIMES = """[bench.marks["data-ready"], Math.max(bench.marks["data-waking"] ?? Infinity,
  performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? Infinity)]"""


def _visit(page: Page, url: str) -> tuple[float, float]:
    """Milliseconds to data-ready, and to the last view."""
    page.goto("about:blank")
    page.evaluate("bench.idle()")  # so that the last page's going is no part of this one's start
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
    return page.evaluate(TIMES)


def return_visits(tab: Tab) -> Iterator[Reading]:
    context, url = tab.page.context, tab.page.url.partition("#")[0]
    tab.store(workloads.return_visit())
    _visit(tab.page, url)  # it leaves the last view
    tab.settle()
    ready, seen = _visit(tab.page, tab.page.url)
    yield Reading("reload", ready)
    yield Reading("last view", seen)
    tab.settle()
    tab.page.close()  # first, so that its process and its compiled code are gone
    tab.page = context.new_page()
    yield Reading("new tab", _visit(tab.page, url)[0])


def outside_game(tab: Tab) -> Iterator[Reading]:
    """From the first screen to a new fight, with micropip's install."""
    listings = json.loads(tab.load({}).page.text_content("#games") or "")
    game = next(it for it in listings if it.get("wheels"))
    ms = tab.call("untilThere", ("new-fight", game["key"]), "[data-do=settings-page]")
    yield Reading("outside", ms, game["title"])


@contextmanager
def stock_page(rig: Rig) -> Iterator[Callable[[], float]]:
    """Gives a way to time one return visit to it."""
    with tempfile.TemporaryDirectory() as folder, rig.context() as context:
        shutil.copytree(ROOT / "node_modules/@pyscript/core/dist", Path(folder, "pyscript"))
        shutil.copytree(ROOT / "node_modules/pyodide", Path(folder, "pyodide"))
        Path(folder, "index.html").write_text(STOCK)
        server, page = Server(Path(folder)), context.new_page()

        def start_up() -> float:
            ms = _visit(page, server.url)[0]
            page.goto("about:blank")
            return ms

        start_up()
        yield start_up
        server.stop()


def download(rig: Rig) -> Reading:
    """Each file by itself, at the quality that a host compresses with."""
    files = (path.read_bytes() for path in rig.site.rglob("*") if path.is_file())
    return Reading("download", sum(len(brotli.compress(it, quality=5)) for it in files) / 1e6)
