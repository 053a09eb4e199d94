"""Safari's engine, as WebKitGTK, driven by Selenium on a virtual screen."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.browsers.webdriver import need_program, set_up

HOW_TO_INSTALL = "The WebKit tests need `sudo apt-get install webkit2gtk-driver xvfb`."


@contextmanager
def webkit_driver(home: Path):
    """A browser at 1180×820 that keeps its files under `home`. Only CI insists on having one."""
    driver_path = need_program("WebKitWebDriver", how_to_install=HOW_TO_INSTALL)
    need_program("Xvfb", how_to_install=HOW_TO_INSTALL)
    with _virtual_screen() as display:
        folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")}
        env = os.environ | folders | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        # The last tier of optimising WebAssembly takes two fifths of the work, and comes too late.
        env["JSC_useOMGJIT"] = "0"
        service = WebKitGTKService(driver_path, env=env)
        options = WebKitGTKOptions()
        options.accept_insecure_certs = True  # that of the tests' own broker
        with WebKitGTK(options=options, service=service) as driver:
            set_up(driver)
            yield driver


@contextmanager
def _virtual_screen():
    # Xvfb picks a free display, and prints its number once it takes connections.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()
