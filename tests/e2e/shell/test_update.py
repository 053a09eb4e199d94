"""A new version is offered, never forced, and no window runs parts of two."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from standoff.site.stamping import write_version
from tests.browsers.shell import axe_violations, run_python, wait_offline_ready, wait_ready

LOOK_FOR_UPDATE = "document.dispatchEvent(new Event('visibilitychange'))"
VERSION = re.compile(r'(?<=name="standoff-version" content=")\w+')


@pytest.fixture
def release(site, server, tmp_path):
    """Puts another version on the server, whose QR reader has a new address."""

    def deploy(version, broken=False):
        folder = shutil.copytree(site, tmp_path / version)
        [reader] = folder.glob("assets/qr-*")
        reader.rename(reader.with_name(f"qr-{version}.js"))
        page = (folder / "index.html").read_text(encoding="utf-8")
        page = VERSION.sub(version, page).replace(reader.name, f"qr-{version}.js")
        if broken:
            (folder / "assets/broken.zip").write_bytes(b"")
            page = re.sub(r"app\.zip-\w+\.wasm", "broken.zip", page)
        (folder / "index.html").write_text(page, encoding="utf-8")
        write_version(folder, version)
        server.folder = folder
        return folder

    return deploy


def version_of(page):
    return page.get_attribute("meta[name=standoff-version]", "content")


def update_button(page):
    return page.locator("#shell-update").get_by_role("button", name="Update")


def accept_update(page):
    with page.expect_event("load"):
        update_button(page).click()
    wait_ready(page)


def stored_readers(page):
    urls = page.evaluate(
        """async () => {
          const [name] = await caches.keys();
          return (await (await caches.open(name)).keys()).map((request) => request.url);
        }"""
    )
    return [url.split("/")[-1] for url in urls if "/qr-" in url]


def test_an_update_waits_to_be_accepted(page, server, release):
    wait_offline_ready(page)
    expect(update_button(page)).to_be_hidden()
    first = version_of(page)
    page.evaluate("window.sameVisit = true")
    release("v2nd")
    page.evaluate(LOOK_FOR_UPDATE)

    expect(update_button(page)).to_be_visible()
    assert update_button(page).bounding_box()["height"] >= 44
    assert [fault for fault in axe_violations(page) if "shell-" in fault] == []
    page.get_by_role("button", name="Later").click()
    expect(update_button(page)).to_be_hidden()
    assert page.evaluate("window.sameVisit")

    server.stop()
    page.reload()
    wait_ready(page)
    assert version_of(page) == first
    accept_update(page)
    assert version_of(page) == "v2nd"
    assert stored_readers(page) == ["qr-v2nd.js"]


def test_a_second_window_keeps_its_whole_version(page, server, release):
    wait_offline_ready(page)
    second = page.context.new_page()
    second.goto(server.url)
    wait_ready(second)
    first = version_of(second)
    release("v2nd")
    page.evaluate(LOOK_FOR_UPDATE)
    accept_update(page)
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    expect(second.get_by_text("updated in another window")).to_be_visible()
    assert version_of(second) == first
    load = "from standoff.browser import scripts; (await scripts.script('qr')).typeof"
    assert run_python(second, load) == "function"
    accept_update(second)
    assert version_of(second) == "v2nd"


def test_a_version_that_cannot_start_can_be_updated(new_context, server, release):
    release("v1st", broken=True)
    page = new_context(allow_errors=True).new_page()
    page.goto(server.url)
    wait_offline_ready(page)
    release("v2nd")
    page.reload()
    expect(page.get_by_role("heading", name="could not start")).to_be_visible()
    accept_update(page)
    assert version_of(page) == "v2nd"


def test_a_half_uploaded_version_is_refused(page, release):
    wait_offline_ready(page)
    for version, stale in (("v2nd", "index.html"), ("v3rd", "assets/qr-*.js")):
        [file] = release(version).glob(stale)
        file.write_text("left over from another version")
        outcome = page.evaluate(
            """async () => {
              const { installing } = await (await navigator.serviceWorker.ready).update();
              await new Promise((resolve) => (installing.onstatechange = resolve));
              return installing.state;
            }"""
        )
        assert outcome == "redundant", stale
        expect(update_button(page)).to_be_hidden()
