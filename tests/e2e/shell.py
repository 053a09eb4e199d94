"""Waiting for the shell, and serving a built site to a browser."""

import threading
from pathlib import Path

from playwright.sync_api import Page

from standoff.site.build.tools import ROOT
from standoff.site.server import SiteServer

# Generous, since it only decides how long a broken app takes to fail.
PATIENCE_MS = 90_000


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
