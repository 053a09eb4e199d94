"""Headless Firefox, driven by Selenium and kept off every network but loopback."""

import os
import socket
from contextlib import contextmanager
from pathlib import Path

from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService

from tests.browsers.webdriver import need_program, set_up

GECKODRIVER = Path(__file__).parents[2] / "build/geckodriver/bin/geckodriver"
HOW_TO_INSTALL = (
    "The Firefox test needs `sudo apt-get install firefox-esr`, and geckodriver on the PATH or "
    "from `micromamba create -p ./build/geckodriver -c conda-forge geckodriver`."
)


@contextmanager
def firefox_driver(home: Path):
    """A browser at 1180×820 that keeps its files under `home`. Only CI insists on having one."""
    options = FirefoxOptions()
    options.add_argument("-headless")
    # Given both paths, Selenium downloads nothing.
    options.binary_location = need_program("firefox-esr", "firefox", how_to_install=HOW_TO_INSTALL)
    driver_path = need_program("geckodriver", str(GECKODRIVER), how_to_install=HOW_TO_INSTALL)
    service = FirefoxService(driver_path, env=os.environ | {"HOME": str(home)})
    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))
        for name, value in _loopback_only(dead_end.getsockname()[1]).items():
            options.set_preference(name, value)
        with Firefox(options=options, service=service) as driver:
            set_up(driver)
            yield driver


def _loopback_only(closed_port: int):
    """Send telemetry, updates and the like to a proxy that refuses them. Loopback skips it."""
    return {
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": closed_port,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": closed_port,
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,  # No DNS over HTTPS.
        "media.peerconnection.ice.obfuscate_host_addresses": False,  # No multicast.
        "media.navigator.streams.fake": True,
        "media.navigator.permission.disabled": True,
    }
