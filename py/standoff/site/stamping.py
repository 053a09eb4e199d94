"""The last step in making a site: its list of games, its version and its files for offline use."""

import base64
import hashlib
import json
import re
from collections.abc import Sequence
from pathlib import Path

import msgspec

from standoff.listing import Listing
from standoff.site.hashing import digest, files_in, fingerprint

GAMES = re.compile(r'(?<=<script id="games" type="application/json">).*(?=</script>)')
VERSION = re.compile(r'(?<=name="standoff-version" content=")[^"]*')
WORKERS_HEAD = re.compile(r"\A(const SITE = .*\n)?")


def listed_in(site: Path) -> list[Listing]:
    found = GAMES.search((site / "index.html").read_text(encoding="utf-8"))
    assert found
    return msgspec.json.decode(found[0], type=list[Listing])


def _precached(site: Path) -> list[dict[str, str | None]]:
    files = []
    for name, path in files_in(site).items():
        if name == "sw.js":
            continue
        content = path.read_bytes()
        entry = {"url": name, "revision": None if name.startswith("assets/") else digest([content])}
        if name != "index.html":
            sha256 = base64.b64encode(hashlib.sha256(content).digest()).decode()
            entry["integrity"] = f"sha256-{sha256}"
        files.append(entry)
    return files


def write_version(site: Path, version: str) -> None:
    index, worker = site / "index.html", site / "sw.js"
    script = WORKERS_HEAD.sub("", worker.read_text(encoding="utf-8"), count=1)
    index.write_bytes(VERSION.sub(version, index.read_text(encoding="utf-8")).encode())
    head = json.dumps({"version": version, "files": _precached(site)})
    worker.write_bytes(f"const SITE = {head};\n{script}".encode())


def stamp(site: Path, games: Sequence[Listing]) -> None:
    index, listed = site / "index.html", msgspec.json.encode(games).decode().replace("<", "\\u003c")
    index.write_bytes(GAMES.sub(lambda old: listed, index.read_text(encoding="utf-8")).encode())
    write_version(site, "")
    write_version(site, fingerprint(site))
