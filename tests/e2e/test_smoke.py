"""Start, one action in each rule set, a reload and a shared link, away from desktop Chromium."""

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from tests.browsers import shell, webdriver
from tests.browsers.firefox import firefox_driver
from tests.browsers.webkit import webkit_driver
from tests.e2e.shell.test_python import BAD_FORECAST, QR_CODE
from tests.games import THREE

IPAD = {
    "user_agent": "Mozilla/5.0 (iPad; CPU OS 18_3 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1",
    "has_touch": True,
    "is_mobile": True,
}
TARGET = ".card:not(.current) .body[aria-pressed]"


def smoke(tap, count, reload, value, visit):
    for key in THREE:
        tap(f"[data-do=sample][data-name={key}]")
        if not count(TARGET):  # now and then, the dice open the fight on a move
            tap("#panel .tab")
        if count(TARGET):
            tap(TARGET)
        while count("#act[aria-disabled]") and count(".pick-die"):
            tap("[data-name=dice].pick-die[aria-pressed=false]")
        tap("[data-do=pass]" if count("#act[aria-disabled]") else "#act")
        while count("[data-do=leave]"):
            tap("#panel :is(.primary, .big)")
        if key == "pigs":
            reload()
        assert count("#log .step") >= 2
        tap("[data-do=go][data-name=home]")
    tap("[data-name=share][data-value^='fight:']")
    link = value("#shared-text")
    tap("dialog [aria-label=Close]")
    tap("[data-do=delete-fight]")
    assert count(".items [data-do=open]") == 2
    visit(link)
    tap("[data-do=accept]")
    assert count(".items [data-do=open]") == 3


def test_chromium_posing_as_an_ipad(new_page):
    page = new_page(**IPAD)

    def visit(url):
        page.goto("about:blank")
        page.goto(url)
        shell.wait_ready(page)

    smoke(
        tap=lambda it: page.locator(it).first.tap(),
        count=lambda it: page.locator(it).count(),
        reload=lambda: (page.reload(), shell.wait_ready(page)),
        value=page.input_value,
        visit=visit,
    )


def open_in(driver, url):
    driver.get("about:blank")
    driver.get(url)
    webdriver.wait_ready(driver)


def click(driver, selector):
    driver.execute_script("arguments[0].click()", webdriver.wait_for(driver, selector))


def smoke_with_selenium(driver):
    smoke(
        tap=lambda it: click(driver, it),
        count=lambda it: len(driver.find_elements(By.CSS_SELECTOR, it)),
        reload=lambda: (driver.refresh(), webdriver.wait_ready(driver)),
        value=lambda it: webdriver.wait_for(driver, it).get_property("value"),
        visit=lambda url: open_in(driver, url),
    )


def test_firefox(server, tmp_path):
    with firefox_driver(tmp_path) as firefox:
        open_in(firefox, server.url)
        smoke_with_selenium(firefox)


@pytest.fixture(scope="module")
def webkit(site, tmp_path_factory):
    """The app in WebKit, with the server stopped. It is slow to start, so its tests share it."""
    with webkit_driver(tmp_path_factory.mktemp("webkit")) as driver:
        server = shell.Server(site)
        try:
            open_in(driver, server.url)
            webdriver.wait_for(driver, "html[data-offline=ready]")
        finally:
            server.stop()
        yield driver


def test_webkit(webkit):
    smoke_with_selenium(webkit)


def test_the_qr_maker_and_the_worker_start_offline_in_webkit(webkit):
    script = f"return ({shell.RUN_PYTHON})(arguments[0])"
    assert webkit.execute_script(script, QR_CODE) == "<svg"
    assert "in run_batch" in webkit.execute_script(script, BAD_FORECAST)


def test_typing_replaces_a_steppers_number_in_webkit(webkit):
    for selector in ("[data-do=sample]", "#whole-log", "dialog [data-name=tray]"):
        click(webkit, selector)
    field = webdriver.wait_for(webkit, "#field-count")
    ActionChains(webkit).click(field).send_keys("7").perform()
    assert field.get_property("value") == "7"
