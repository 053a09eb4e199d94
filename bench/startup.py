"""Start-up, beside a stock PyScript page."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

import brotli
from playwright.sync_api import Page

from bench.fights import sample_at
from bench.rig import Rig, throttle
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


def _visits(page: Page, url: str, rate: int) -> tuple[float, float]:
    """Median milliseconds to data-ready and to the last view, over return visits."""
    page.add_init_script(CLOCK)
    throttle(page, rate)
    times = []
    for _ in range(1 + (VISITS if rate == 1 else 3)):
        page.goto("about:blank")
        page.goto(url)
        page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
        times.append(page.evaluate(TIMES))
    return median(it[0] for it in times[1:]), median(it[1] for it in times[1:])


def stock_start(rig: Rig, rate: int = 1) -> float:
    with tempfile.TemporaryDirectory() as folder, rig.browser.new_context() as context:
        shutil.copytree(ROOT / "node_modules/@pyscript/core/dist", Path(folder, "pyscript"))
        shutil.copytree(ROOT / "node_modules/pyodide", Path(folder, "pyodide"))
        Path(folder, "index.html").write_text(STOCK)
        server = Server(Path(folder))
        ready, _ = _visits(context.new_page(), server.url, rate)
        server.stop()
    return ready


def app_start(rig: Rig, rate: int = 1) -> tuple[float, float]:
    with rig.page(sample_at(violence.RULES, 20, 10)) as page:
        return _visits(page, page.url, rate)


def offline_megabytes(rig: Rig) -> float:
    files = (path for path in rig.site.rglob("*") if path.is_file())
    return sum(len(brotli.compress(path.read_bytes())) for path in files) / 1e6
