"""Start-up, beside a stock PyScript page."""

import gzip
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import brotli
from playwright.sync_api import Page

from bench.fights import sample_at
from bench.rig import Rig
from standoff.rules import violence
from standoff.site.build.tools import ROOT
from tests.e2e.shell import Server

VISITS = 5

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


def _reloads(page: Page, url: str) -> tuple[float, float]:
    page.context.add_init_script(CLOCK)
    _, *times = [_visit(page, url) for _ in range(1 + VISITS)]
    return median(it[0] for it in times), median(it[1] for it in times)


def _in_new_tabs(page: Page, url: str) -> float:
    """Each is opened once the last has closed, so that its process and compiled code are gone."""
    context, times = page.context, []
    for _ in range(VISITS):
        page.close()
        page = context.new_page()
        times.append(_visit(page, url)[0])
    return median(times)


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


def app_start(rig: Rig) -> tuple[float, float, float]:
    """By reload, to ready and to the last view; and to ready in a new tab."""
    with rig.page(sample_at(violence.RULES, 20, 10)) as page:
        url = page.url
        return *_reloads(page, url), _in_new_tabs(page, url)


def offline_megabytes(rig: Rig) -> list[float]:
    """With Brotli, with gzip, and plain."""
    files = [path.read_bytes() for path in rig.site.rglob("*") if path.is_file()]
    ways = (brotli.compress, gzip.compress, bytes)
    return [sum(len(squeezed(file)) for file in files) / 1e6 for squeezed in ways]
