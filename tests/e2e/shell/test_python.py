"""What the app's Python can count on in the browser: its library and the worker."""

import pytest

from tests.browsers.shell import run_python, wait_offline_ready, wait_ready

QR_CODE = """
import segno
segno.make("Niño", micro=False).svg_inline()[:4]
"""

# What run_batch answers is tested elsewhere. Its complaint shows that the worker reached it.
BAD_FORECAST = """
from standoff.browser import workers
try:
    outcome = await workers.forecast_batch("not a request")
except workers.WorkerError as error:
    outcome = str(error)
outcome
"""


@pytest.fixture
def offline_page(page, server):
    wait_offline_ready(page)
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    wait_ready(page)
    return page


@pytest.mark.own_page
def test_every_module_of_the_app_imports(seat):
    imported = run_python(
        seat.page,
        """
        import importlib, zipfile
        files = zipfile.ZipFile("/lib/app.zip").namelist()
        files = [f for f in files if f.endswith(".pyc")]
        names = [f.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") for f in files]
        " ".join(importlib.import_module(name).__name__ for name in names)
        """,
    ).split()
    assert "standoff.browser.main" in imported
    assert "standoff.site" not in imported


@pytest.mark.own_page
def test_start_up_compiles_no_module_and_leaves_the_slow_ones_alone(seat):
    files = run_python(
        seat.page,
        """
        import sys
        specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
        " ".join(str(spec.origin) for spec in specs if hasattr(spec, "origin"))
        """,
    ).split()
    assert "/lib/python314.zip/pyscript/__init__.pyc" in files
    assert [file for file in files if file.endswith(".py")] == []
    assert [file for file in files if "icepool" in file or "segno" in file] == []


def test_the_qr_maker_and_the_worker_start_offline(offline_page):
    assert not offline_page.evaluate("crossOriginIsolated")
    assert run_python(offline_page, QR_CODE) == "<svg"
    assert offline_page.workers == []
    for _ in range(2):
        assert "in run_batch" in run_python(offline_page, BAD_FORECAST)
    assert len(offline_page.workers) == 1


def test_a_worker_that_cannot_start_raises_and_is_tried_again(new_page):
    page = new_page(service_workers="block", allow_errors=True)
    for file in ("worker-*.py", "library.zip-*", "*.asm.wasm", "app.zip-*"):
        page.context.route(f"**/{file}", lambda route: route.abort(), times=1)
        outcome = run_python(page, BAD_FORECAST)
        assert "could not start" in outcome, file
        assert "TimeoutError" not in outcome, file
    assert "in run_batch" in run_python(page, BAD_FORECAST)
