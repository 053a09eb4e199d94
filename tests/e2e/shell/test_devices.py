"""What the shell does on devices that are mocked here, and when Python dies."""

import json

import pytest
from playwright.sync_api import expect

from tests.browsers.shell import run_python, wait_ready

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
# Runs before the interpreter, to note the exports of the small modules that it compiles.
WATCH_WASM = """globalThis.compiled = [];
{
  const { Module, compile } = WebAssembly;
  const note = (module) => (compiled.push(...Module.exports(module).map((e) => e.name)), module);
  WebAssembly.compile = (bytes) => compile(bytes).then(note);
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
}
"""
WASM_GC = {"trampoline_call", "JsvError_Check"}
IN_A_WORKER = """async (watch) => {
  const { interpreter } = JSON.parse(document.querySelector("[type=py]").getAttribute("config"));
  const source = `${watch}
    import("${new URL(interpreter, document.baseURI)}").then((module) => module.loadPyodide())
      .then((python) => postMessage([python.runPython("6 * 7"), compiled]))
      .catch((error) => postMessage([String(error), []]));`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(url, { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
  });
}"""
TOO_OLD = "delete String.prototype.isWellFormed"


@pytest.fixture
def open_with(new_context, server):
    def open_page(script, **options):
        page = new_context(**options).new_page()
        page.add_init_script(script)
        page.goto(server.url)
        return page

    return open_page


def test_an_ipad_runs_without_wasm_gc_in_page_and_worker(open_with):
    page = open_with(WATCH_WASM, user_agent=IPAD)
    wait_ready(page)
    assert not WASM_GC & set(page.evaluate("compiled"))
    answer, compiled = page.evaluate(IN_A_WORKER, WATCH_WASM)
    assert answer == 42
    assert not WASM_GC & set(compiled)


def test_chromium_keeps_wasm_gc(open_with):
    page = open_with(WATCH_WASM)
    wait_ready(page)
    assert set(page.evaluate("compiled")) >= WASM_GC


@pytest.mark.parametrize("script", [TOO_OLD, "CSS.supports = () => false"])
def test_an_old_browser_is_told_what_it_needs(open_with, script):
    alert = open_with(script).get_by_role("alert")
    expect(alert).to_contain_text("Safari 16.4, Chrome 112 or Firefox 121")


@pytest.mark.parametrize(
    ("script", "state"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "unavailable"),
        ("navigator.serviceWorker.register = () => Promise.reject(new Error())", "failed"),
    ],
)
def test_only_an_insecure_address_is_blamed_for_no_offline_use(open_with, script, state):
    page = open_with(f"{TOO_OLD}; {script}")
    expect(page.locator("html")).to_have_attribute("data-offline", state)


def test_a_fatal_error_offers_the_data_even_under_a_dialog(open_with):
    page = open_with("localStorage['standoff:kept'] = 'safe'", allow_errors=True)
    wait_ready(page)
    page.evaluate("document.querySelector('#dialog').showModal()")
    run_python(page, "import js, os, pyodide.ffi; js.die = pyodide.ffi.create_proxy(os.abort)")
    page.evaluate("() => { try { die() } catch {} }")
    expect(page.get_by_role("heading", name="Standoff has stopped")).to_be_visible()
    expect(page.locator("#app")).to_be_empty()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my data").click()
    assert json.loads(download.value.path().read_bytes())["storage"]["standoff:kept"] == "safe"
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    wait_ready(page)


def test_a_home_screen_app_rescues_through_the_share_sheet(open_with):
    page = open_with(
        f"""{TOO_OLD};
        localStorage["standoff:kept"] = "safe";
        navigator.standalone = true;
        navigator.canShare = () => true;
        navigator.share = async ({{ files }}) => {{
          if (window.refusal) throw new DOMException("No.", refusal);
          window.shared = await files[0].text();
        }};"""
    )
    for refusal, said in [
        ("AbortError", "Nothing was saved."),
        ("NotAllowedError", "copy your data instead"),
        (None, "Shared standoff-"),
    ]:
        page.evaluate("(name) => { window.refusal = name }", refusal)
        page.get_by_role("button", name="Download my data").click()
        expect(page.locator("#shell-rescued")).to_contain_text(said)
    assert json.loads(page.evaluate("shared"))["storage"] == {"standoff:kept": "safe"}
