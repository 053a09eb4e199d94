import gc
import sys
import typing
from functools import cache

import pytest
from hypothesis import settings

from bench.plain import in_place_of_the_ready_made
from tests.games import THREE
from tests.soak import SOAKING

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# htpy checks children against a protocol, whose members Python 3.11 lists anew each time.
if sys.version_info < (3, 12):
    typing._get_protocol_attrs = cache(typing._get_protocol_attrs)


def pytest_collection_modifyitems(config, items):
    long = [it for it in items if it.get_closest_marker("soak") and not SOAKING]
    config.hook.pytest_deselected(items=long)
    items[:] = [it for it in items if it not in long]


def pytest_collection_finish():
    """Modules and tests last the whole run, so the collector need not keep looking at them."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(params=THREE)
def rules(request):
    """Each rule set in turn."""
    return THREE[request.param]


@pytest.fixture(autouse=True)
def plain_fights(request):
    """The ready-made scenarios change as they are tuned, so a test has them only if it asks."""
    if request.node.get_closest_marker("ready_made") or "e2e" in request.path.parts:
        yield
        return
    with in_place_of_the_ready_made():
        yield
