"""Makes Pyodide's two uses of wasm-gc obey static/wasm-gc.js. Each has a JavaScript fallback."""

from standoff.site.errors import SiteError

FLAG = "globalThis.standoffWasmGc"


def guard_runtime(source: str) -> str:
    """With no pointer to a trampoline, CPython calls through JavaScript."""
    return _insert(source, "function getPyEMTrampolinePtr(){", f"if(!{FLAG})return 0;")


def guard_loader(source: str) -> str:
    """An empty module raises the CompileError that tells the loader to do without."""
    return _insert(source, "WebAssembly.compile(", f"!{FLAG}?new Uint8Array():")


def _insert(source: str, after: str, addition: str) -> str:
    count = source.count(after)
    if count != 1:
        raise SiteError(
            f"The wasm-gc patch no longer applies: Pyodide has `{after}` {count} times, not once."
        )
    return source.replace(after, after + addition)
