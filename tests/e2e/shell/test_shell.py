"""Starting, failing to start, and working offline."""

import io
import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browsers.shell import axe_violations, wait_offline_ready, wait_ready

SAVED = {"standoff:fight": '{"name":"Niño \\"Tres\\""}', "standoff:broken": "\x00{"}
STORE = "(items) => Object.assign(localStorage, items, { 'another-app': 'private' })"


@pytest.fixture
def open_without(new_context, server):
    """Opens the app with `handler` answering for the files that match `pattern`."""

    def open_page(pattern, handler=lambda route: route.abort(), **options):
        page = new_context(allow_errors=True, service_workers="block", **options).new_page()
        page.route(f"**/{pattern}", handler)
        page.goto(server.url, wait_until="commit")
        return page

    return open_page


def heading(page, name):
    return page.get_by_role("heading", name=name)


def test_one_visit_is_enough_to_start_offline_and_says_so_briefly(new_context, server):
    page = new_context().new_page()
    # Noted as it appears, since it may be gone by the time a busy machine looks.
    page.add_init_script(
        """new MutationObserver(() => {
          const notice = document.querySelector("#shell-notice:not(:empty)");
          if (notice) window.seen ??= [notice.textContent, getComputedStyle(notice).pointerEvents];
        }).observe(document, { childList: true, subtree: true })"""
    )
    page.goto(server.url)
    wait_offline_ready(page)
    assert page.evaluate("window.seen") == ["Ready to use offline", "none"]
    expect(page.locator("#shell-notice")).to_be_hidden()

    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    again = page.context.new_page()
    again.goto(f"{server.url}?from=chat")
    wait_ready(again)
    wait_offline_ready(again)
    expect(again.locator("#app")).not_to_be_empty()
    expect(again.locator("#shell-start")).to_be_hidden()
    assert again.text_content("#shell-notice") == ""
    for font in ("1em Rye", "700 1em 'Atkinson Hyperlegible'"):
        assert again.evaluate("async (f) => (await document.fonts.load(f, 'Ał')).length", font) == 2
    assert "msgspec" in again.goto(f"{server.url}licences.txt").text()


def test_the_app_runs_where_there_is_no_service_worker(new_context, server):
    page = new_context().new_page()
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(server.url)
    wait_ready(page)
    expect(page.locator("html")).to_have_attribute("data-offline", "failed")


def test_the_app_can_be_installed(new_context, server):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(server.url)
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["scope"] == server.url
    for icon in json.loads(manifest["data"])["icons"]:
        if icon["type"] == "image/png":
            image = Image.open(io.BytesIO(page.request.get(server.url + icon["src"]).body()))
            assert f"{image.width}x{image.height}" == icon["sizes"]


def test_loading_shows_progress_and_a_stall_offers_the_data(new_context, server):
    page = new_context(service_workers="block", allow_errors=True).new_page()
    held = []
    page.route("**/library.zip-*", lambda route: held.append(route))  # noqa: PLW0108
    page.clock.install()
    page.goto(server.url, wait_until="commit")
    expect(page.get_by_role("progressbar", name="Starting Python…")).to_be_visible()
    assert axe_violations(page) == []

    page.clock.fast_forward("01:00")
    expect(heading(page, "taking too long")).to_be_visible()
    expect(page.get_by_role("button", name="Download my data")).to_be_visible()

    held[0].continue_()
    wait_ready(page)
    expect(page.locator("#shell-start")).to_be_hidden()


def test_a_browser_without_webassembly_is_told_why(new_context, server):
    page = new_context().new_page()
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("It needs WebAssembly")
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_a_browser_without_javascript_is_told_why(new_context, server):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(server.url)
    assert "JavaScript is switched off" in page.inner_text("#shell-start")


@pytest.mark.parametrize(
    "file", ["core-*.js", "*.asm.mjs", "*.asm.wasm", "library.zip-*", "app.zip-*"]
)
def test_a_file_that_does_not_arrive_is_reported(open_without, file):
    expect(heading(open_without(file), "could not start")).to_be_visible()


def test_an_error_in_python_is_shown_with_its_cause(open_without):
    page = open_without("msgspec*.wasm", lambda route: route.fulfill(body="damaged"))
    expect(heading(page, "could not start")).to_be_visible()
    page.get_by_text("What went wrong").click()
    expect(page.locator("#shell-trouble pre")).to_contain_text(re.compile("ImportError.*msgspec"))
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert axe_violations(page) == [], scheme


def test_the_data_can_be_downloaded_and_copied_without_python(open_without):
    page = open_without("*.wasm", permissions=["clipboard-read", "clipboard-write"])
    expect(heading(page, "could not start")).to_be_visible()
    page.evaluate(STORE, SAVED)
    rescued = {"standoff": 1, "storage": SAVED}

    with page.expect_download() as download:
        page.get_by_role("button", name="Download my data").click()
    assert json.loads(download.value.path().read_bytes()) == rescued

    page.get_by_role("button", name="Copy my data").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert json.loads(page.evaluate("navigator.clipboard.readText()")) == rescued

    page.evaluate("delete Navigator.prototype.clipboard")
    page.get_by_role("button", name="Copy my data").click()
    expect(page.get_by_label("Your data")).to_be_visible()
    assert json.loads(page.get_by_label("Your data").input_value()) == rescued
