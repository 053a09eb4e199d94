"""Serving a built site to a browser, and waiting for and reaching into the page."""

import textwrap
import threading
from pathlib import Path

from playwright.sync_api import Page

from standoff.site.build.tools import ROOT
from standoff.site.server import SiteServer

# Generous, since it only decides how long a broken app takes to fail.
PATIENCE_MS = 90_000

RUN_PYTHON = """async (code) => {
  const { interpreter } = JSON.parse(document.querySelector("[type=py]").getAttribute("config"));
  const { loadPyodide } = await import(new URL(interpreter, document.baseURI).href);
  return (await loadPyodide()).runPythonAsync(code);
}"""


class Server(SiteServer):
    """Serves `folder` in the background, under a sub-path and netlify.toml's headers."""

    def __init__(self, folder: Path):
        super().__init__(folder, ROOT / "netlify.toml", port=0, prefix="/saloon/standoff/")
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


def wait_ready(page: Page):
    """Wait until Python is taking input. Fails with its traceback if it could not start."""
    outcome = "html[data-ready], #shell-trouble details:not([hidden])"
    page.wait_for_selector(outcome, state="attached", timeout=PATIENCE_MS)
    cause = page.text_content("#shell-trouble pre")
    assert not cause, f"Standoff could not start:\n{cause}"


def wait_offline_ready(page: Page):
    """Wait until every file is stored for offline use."""
    page.wait_for_selector("html[data-offline=ready]", state="attached", timeout=PATIENCE_MS)


def run_python(page: Page, code: str):
    """Run `code`, which may await, in the page's Python. Returns its last expression."""
    return page.evaluate(RUN_PYTHON, textwrap.dedent(code))


def axe_violations(page: Page, only=()):
    """What axe finds against WCAG 2.2 AA and its best practices, one line for each element."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
    # Preloading fetches the stylesheet's data: URLs, which the CSP forbids.
    options = {"runOnly": only or tags, "preload": False, "resultTypes": ["violations"]}
    # Describing every element that passes, and sending that here, would take longer than the check.
    violations = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in violations
        for node in rule["nodes"]
    ]
