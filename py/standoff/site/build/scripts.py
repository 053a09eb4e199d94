"""The JavaScript: PyScript, Pyodide, the shell and the service worker."""

import json
from pathlib import Path

from standoff.site.build.assets import Assets
from standoff.site.build.private_parts import check_loader, check_runtime
from standoff.site.build.tools import NODE_MODULES, STATIC, node
from standoff.site.build.wasm_gc import guard_loader, guard_runtime

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "dist"
# The rest are editors, terminals and parsers that pyscript.toml never calls for. PyScript loads
# its error plugin even to switch it off.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")


def add_scripts(assets: Assets) -> None:
    """Add every script but the service worker. The Python assets must be there already."""
    runtime = _read(PYODIDE, "pyodide.asm.mjs", "pyodide.asm.wasm")
    check_runtime(runtime["pyodide.asm.mjs"].decode())
    check_loader((PYODIDE / "pyodide.mjs").read_text(encoding="utf-8"))
    runtime["pyodide.asm.mjs"] = guard_runtime(runtime["pyodide.asm.mjs"].decode()).encode()
    assets.add_folder("pyodide", runtime)
    assets.add_folder("pyscript", _read(PYSCRIPT, *PYSCRIPT_FILES))
    idiomorph = _bundle(NODE_MODULES / "idiomorph" / "dist" / "idiomorph.esm.js", "esm")
    assets.add("idiomorph.js", idiomorph.encode())

    assets.add("qr.js", _bundle(NODE_MODULES / "qr" / "decode.js", "esm").encode())
    assets.add("mqtt.js", (NODE_MODULES / "mqtt" / "dist" / "mqtt.esm.js").read_bytes())

    # Pyodide's own list of packages points at files that we do not ship.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    wasm_bytes = len(runtime["pyodide.asm.wasm"])
    interpreter = _bundle(STATIC / "interpreter.js", "esm", LOCK=lock, WASM_BYTES=wasm_bytes)
    assets.add("interpreter.js", assets.link(guard_loader(interpreter)).encode())
    assets.add("shell.js", assets.link(_bundle(STATIC / "shell" / "main.js", "iife")).encode())


def service_worker() -> bytes:
    """Its list of files is put before it when the site is stamped."""
    return _bundle(STATIC / "sw.js", "iife").encode()


def _read(folder: Path, *patterns: str) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for p in patterns for path in sorted(folder.glob(p))}


def _bundle(entry: Path, kind: str, **constants: object) -> str:
    constants["process.env.NODE_ENV"] = "production"
    options = {
        "entryPoints": [entry],
        "format": kind,
        # A browser too old for Python must still be able to read the shell, which tells it so.
        "target": "es2017" if kind == "iife" else "es2022",
        "supported": {"dynamic-import": True},
        "external": ["node:*", "ws"],
        "define": {name: json.dumps(value) for name, value in constants.items()},
    }
    return node("bundle.mjs", options)
