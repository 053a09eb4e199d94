"""Finding a Chromium to test in."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
HEADLESS_SHELL = "chromium-headless-shell"
# A fresh profile spends a fifth of its start optimising WebAssembly that a short test hardly runs.
SHORT_LIVED = "--js-flags=--wasm-tiering-budget=500000000"
HOW_TO_INSTALL = (
    "The browser tests need Chromium. Run `sudo apt-get install chromium` (Debian) or "
    "`.venv/bin/playwright install --with-deps chromium`, then try again."
)


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    """The Chromium on PATH, else Playwright's own, installing one if there is neither."""
    own = Path(playwright.chromium.executable_path)
    installers = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        installers.insert(0, ["sh", "-c", "apt-get update -qq && apt-get install -qq chromium"])
    while True:
        if found := next(filter(None, map(shutil.which, NAMES)), own.exists() and own):
            return playwright.chromium.launch(executable_path=found, args=flags)
        if not installers:
            raise RuntimeError(HOW_TO_INSTALL)
        subprocess.run(installers.pop(0), check=False)


def launch_for_tests(playwright: Playwright) -> Browser:
    """The headless shell if there is one, as it opens a profile with a third less work."""
    if shell := shutil.which(HEADLESS_SHELL):
        return playwright.chromium.launch(executable_path=shell, args=[SHORT_LIVED])
    return launch_chromium(playwright, SHORT_LIVED)
