"""licences.txt: the terms of everything by others that the site holds."""

import json
import re
import zipfile
from collections.abc import Iterator

from standoff.site.build.python import fetch_wheels
from standoff.site.build.tools import NPM_LOCK, ROOT, STATIC

LICENCE_FILE = re.compile(r"(licen[cs]e|notice|copying)[^/]*$", re.IGNORECASE)
# Dependencies of Pyodide's package that serve only under Node.
NOT_SHIPPED = {"ws", "@types/emscripten"}


def licences() -> str:
    rule = "=" * 78
    sections = [*_runtime(), *_wheels(), *_npm_packages()]
    return "Standoff includes the following work by others.\n" + "".join(
        f"\n{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections
    )


def _runtime() -> Iterator[tuple[str, str]]:
    # Pyodide's package comes without these.
    for file in sorted(STATIC.glob("licences/*.txt")):
        yield file.stem.capitalize(), file.read_text(encoding="utf-8")


def _wheels() -> Iterator[tuple[str, str]]:
    for wheel in fetch_wheels().values():
        with zipfile.ZipFile(wheel) as archive:
            texts = [archive.read(n).decode() for n in archive.namelist() if LICENCE_FILE.search(n)]
        yield " ".join(wheel.name.split("-")[:2]), "\n".join(texts)


def _npm_packages() -> Iterator[tuple[str, str]]:
    for path, package in json.loads(NPM_LOCK.read_bytes())["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if not name or package.get("dev") or name in NOT_SHIPPED:
            continue
        files = [file for file in sorted((ROOT / path).iterdir()) if LICENCE_FILE.match(file.name)]
        text = "\n".join(file.read_text(encoding="utf-8") for file in files)
        yield f"{name} {package['version']}", text or f"Licence: {package['license']}"
