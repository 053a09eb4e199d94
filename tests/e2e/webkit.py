"""Safari's engine, as WebKitGTK, driven by Selenium on a virtual screen."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.e2e.shell import PATIENCE_MS

HOW_TO_INSTALL = "The WebKit tests need `sudo apt-get install webkit2gtk-driver xvfb`."


@contextmanager
def webkit_driver(home: Path):
    """A browser at 1180×820 that keeps its files under `home`. Only CI insists on having one."""
    driver_path = shutil.which("WebKitWebDriver")
    if not (driver_path and shutil.which("Xvfb")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(HOW_TO_INSTALL)
    with _virtual_screen() as display:
        folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")}
        env = os.environ | folders | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = WebKitGTKService(driver_path, env=env)
        with WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:
            driver.set_window_size(1180, 820)
            driver.set_script_timeout(PATIENCE_MS / 1000)
            yield driver


def wait_for(driver, selector: str):
    """The first element that matches a CSS selector, once there is one."""
    wait = WebDriverWait(driver, PATIENCE_MS / 1000, poll_frequency=0.05)
    return wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector), selector)


def wait_ready(driver):
    """Wait until Python is taking input. Fails with its traceback if it could not start."""
    wait_for(driver, "html[data-ready], #shell-trouble details:not([hidden])")
    cause = wait_for(driver, "#shell-trouble pre").get_property("textContent")
    assert not cause, f"Standoff could not start:\n{cause}"


@contextmanager
def _virtual_screen():
    # Xvfb picks a free display, and prints its number once it takes connections.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()
