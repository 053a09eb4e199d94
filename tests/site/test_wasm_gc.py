"""Which browsers get wasm-gc, and the patch that withholds it."""

import json

import pytest

from standoff.site.build.tools import STATIC, run
from standoff.site.build.wasm_gc import guard_loader, guard_runtime
from standoff.site.errors import SiteError

MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPAD = "Mozilla/5.0 (iPad; CPU OS 18_3 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)"


@pytest.mark.parametrize(
    ("agent", "features", "allowed"),
    [
        (f"{MAC} Version/18.3 Safari/605.1.15", ["URLPattern"], False),
        (f"{MAC} Version/26.0 Safari/605.1.15", ["URLPattern"], True),
        (f"{MAC} Version/26.0 Safari/605.1.15", [], False),
        (MAC, [], False),
        (f"{IPAD} CriOS/133.0 Mobile/15E148 Safari/604.1", [], False),
        (f"{IPAD} FxiOS/135.0 Mobile/15E148 Safari/605.1.15", [], False),
        ("Mozilla/5.0 (Macintosh) AppleWebKit/537.36 Chrome/133.0.0.0 Safari/537.36", [], True),
        ("Mozilla/5.0 (Macintosh; rv:135.0) Gecko/20100101 Firefox/135.0", [], True),
    ],
)
def test_webkit_gets_wasm_gc_only_when_it_is_surely_mended(agent, features, allowed):
    scope = {"navigator": {"userAgent": agent}} | dict.fromkeys(features)
    script = (STATIC / "wasm-gc.js").read_text(encoding="utf-8")
    code = f"vm.runInNewContext({json.dumps(script + 'standoffWasmGc')}, {json.dumps(scope)})"
    assert json.loads(run("node", "--print", code)) is allowed


@pytest.mark.parametrize("guard", [guard_loader, guard_runtime])
@pytest.mark.parametrize("times", [0, 2])
def test_a_patch_that_no_longer_applies_fails_the_build(guard, times):
    with pytest.raises(SiteError, match="no longer applies"):
        guard("function getPyEMTrampolinePtr(){WebAssembly.compile(x)}" * times)
