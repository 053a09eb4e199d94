"""What the browsers that Selenium drives have in common."""

import os
import shutil

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browsers.shell import PATIENCE_MS


def need_program(*names: str, how_to_install: str) -> str:
    """The path of the first of these that is installed. Only CI insists on having one."""
    for name in names:
        if path := shutil.which(name):
            return path
    if os.environ.get("CI"):
        pytest.fail(how_to_install)
    pytest.skip(how_to_install)


def set_up(driver):
    driver.set_window_size(1180, 820)
    driver.set_script_timeout(PATIENCE_MS / 1000)


def wait_for(driver, selector: str):
    """The first element that matches a CSS selector, once there is one."""
    wait = WebDriverWait(driver, PATIENCE_MS / 1000, poll_frequency=0.05)
    return wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector), selector)


def wait_ready(driver):
    """Wait until Python is taking input. Fails with its traceback if it could not start."""
    wait_for(driver, "html[data-ready], #shell-trouble details:not([hidden])")
    cause = wait_for(driver, "#shell-trouble pre").get_property("textContent")
    assert not cause, f"Standoff could not start:\n{cause}"
