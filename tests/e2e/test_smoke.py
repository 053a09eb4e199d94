"""Start, one action in each rule set, a reload and a shared link, away from desktop Chromium."""

from selenium.webdriver.common.by import By

from standoff.rules.registry import RULE_SETS
from tests.e2e import shell, webdriver
from tests.e2e.firefox import firefox_driver

IPAD = {
    "user_agent": "Mozilla/5.0 (iPad; CPU OS 18_3 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1",
    "has_touch": True,
    "is_mobile": True,
}


def smoke(tap, count, reload, value, visit):
    for key in RULE_SETS:
        tap(f"[data-do=sample][data-name={key}]")
        tap(".card:not(.current) .body[aria-pressed]")
        while count("#act[aria-disabled]"):
            tap("[data-name=dice].pick-die[aria-pressed=false]")
        tap("#act")
        while count("[data-do=leave]"):
            tap("#panel :is(.primary, .big)")
        if key == "pigs":
            reload()
        assert count("#log .step") == 2
        tap("[data-do=go][data-name=home]")
    tap("[data-name=share][data-value^='fight:']")
    link = value("#shared-text")
    tap("dialog [aria-label=Close]")
    tap("[data-do=delete-fight]")
    assert count("[data-do=open]") == 2
    visit(link)
    tap("[data-do=accept]")
    assert count("[data-do=open]") == 3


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


def smoke_with_selenium(driver, site_url):
    def visit(url):
        driver.get("about:blank")
        driver.get(url)
        webdriver.wait_ready(driver)

    def find(selector):
        return driver.find_element(By.CSS_SELECTOR, selector)

    visit(site_url)
    smoke(
        tap=lambda it: driver.execute_script("arguments[0].click()", find(it)),
        count=lambda it: len(driver.find_elements(By.CSS_SELECTOR, it)),
        reload=lambda: (driver.refresh(), webdriver.wait_ready(driver)),
        value=lambda it: find(it).get_property("value"),
        visit=visit,
    )


def test_webkit(webkit, server):
    smoke_with_selenium(webkit, server.url)


def test_firefox(server, tmp_path):
    with firefox_driver(tmp_path) as firefox:
        smoke_with_selenium(firefox, server.url)
