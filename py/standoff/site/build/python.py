"""The Python that the browser runs: the app and its library, compiled and packed."""

import json
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from standoff.site.build.assets import Assets
from standoff.site.build.cache import cached
from standoff.site.build.tools import HERE, NODE_MODULES, NPM_LOCK, ROOT, STATIC, node, run
from standoff.site.hashing import files_in
from standoff.site.spare import CONTENTS, zipped
from standoff.site.trim import modules_to_ship

PACKAGE = ROOT / "py" / "standoff"
WHEEL_LOCK = ROOT / "requirements" / "browser.txt"
HOST_ONLY = ("site/", "testing/", "entry_points.py")
COMPILER = (Path(__file__), HERE.parent / "bytecode.py", HERE / "node", NPM_LOCK)

# An extension cannot be imported from a zip, so this takes its place there and loads the file
# that pyscript.toml puts beside the zip.
EXTENSION_LOADER = """\
import sys
from importlib.util import module_from_spec, spec_from_file_location

spec = spec_from_file_location(__name__, f"/lib/{__name__}.so")
sys.modules[__name__] = module = module_from_spec(spec)
spec.loader.exec_module(module)
"""


def fetch_wheels() -> dict[str, Path]:
    """The locked wheels for the browser, by project name."""

    def download(out: Path) -> None:
        # MarkupSafe has no wheel for the browser; the .py files of any other run alone.
        run(
            sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:",
            "--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32",
            "--platform=manylinux_2_28_x86_64", "--requirement", WHEEL_LOCK, "--dest", out,
        )  # fmt: skip

    folder = cached("wheels", [WHEEL_LOCK], download)
    return {name.partition("-")[0]: path for name, path in files_in(folder).items()}


def add_python(assets: Assets, spare: Path) -> None:
    """Add the app and its library, and put the rest of that in `spare` for outside games."""
    wheels = fetch_wheels()
    app = _compiled("app", _app_sources().values(), _copy_app)
    library = _compiled("library", [WHEEL_LOCK], lambda to: _unpack_library(wheels, to))
    app_modules, listing = _listing(app)["modules"], _listing(library)
    modules = listing["modules"]

    imports = {name: module["imports"] for name, module in app_modules.items()}
    shipped = modules_to_ship(
        imports, {name: module["imports"] for name, module in modules.items()}, listing["built_in"]
    )
    own = [m["file"] for name, m in app_modules.items() if name.startswith("standoff")]
    # Bytecode shrinks far more as a whole than file by file, so the zips are left for the host to
    # compress. Hosts skip a .zip, but any that compresses Pyodide's .wasm will compress these.
    # The same goes for a native module's .so.
    data = {name: it.read_bytes() for name, it in _app_sources().items() if name.endswith(".toml")}
    assets.add("app.zip.wasm", zipped(data | {name: (app / name).read_bytes() for name in own}))
    files = (modules[name]["file"] for name in shipped)
    assets.add("library.zip.wasm", zipped({it: (library / it).read_bytes() for it in files}))
    shutil.copy(_spare(library, shipped), spare)
    for extension in library.glob("*.so"):
        assets.add(f"{extension.name}.wasm", extension.read_bytes())
    assets.add("worker.py", (STATIC / "entry" / "worker.py").read_bytes())


def _app_sources() -> dict[str, Path]:
    package = {
        f"standoff/{n}": p for n, p in files_in(PACKAGE).items() if not n.startswith(HOST_ONLY)
    }
    # The entry scripts are compiled only to learn their imports.
    sources = package | files_in(STATIC / "entry")
    return {name: path for name, path in sources.items() if name.endswith((".py", ".toml"))}


def _copy_app(to: Path) -> None:
    for name, path in _app_sources().items():
        (to / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, to / name)


def _unpack_library(wheels: dict[str, Path], to: Path) -> None:
    for archive in (NODE_MODULES / "pyodide" / "python_stdlib.zip", *wheels.values()):
        shutil.unpack_archive(archive, to, "zip")
    (to / "pyscript").mkdir()
    for name, source in json.loads(node("pyscript-sources.mjs", None)).items():
        (to / "pyscript" / name).write_text(source, encoding="utf-8")
    for extension in list(to.rglob("*-wasm32-emscripten.so")):
        module = extension.with_name(extension.name.partition(".")[0])
        module.with_suffix(".py").write_text(EXTENSION_LOADER, encoding="utf-8")
        extension.rename(to / f"{'.'.join(module.relative_to(to).parts)}.so")


def _compiled(step: str, inputs: Iterable[Path], gather: Callable[[Path], None]) -> Path:
    def make(out: Path) -> None:
        with tempfile.TemporaryDirectory() as source:
            gather(Path(source))
            node("compile.mjs", {"source": source, "out": out})
            for extension in Path(source).glob("*.so"):
                shutil.copy(extension, out)

    files = [*inputs, *COMPILER]
    return cached(step, [*files, *(path.relative_to(ROOT).as_posix() for path in files)], make)


def _listing(folder: Path) -> Any:
    return json.loads((folder / "modules.json").read_bytes())


def _spare(library: Path, shipped: set[str]) -> Path:
    def make(out: Path) -> None:
        listing = _listing(library)
        versions = dict(it.name.split("-")[:2] for it in fetch_wheels().values())
        with zipfile.ZipFile(out / "spare.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            contents = listing | {"shipped": sorted(shipped), "versions": versions}
            archive.writestr(CONTENTS, json.dumps(contents))
            for name in sorted(listing["modules"].keys() - shipped):
                file = listing["modules"][name]["file"]
                archive.write(library / file, file)

    return cached("spare", [library.name, *sorted(shipped)], make) / "spare.zip"
