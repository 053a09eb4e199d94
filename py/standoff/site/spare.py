"""The browser's modules that the app has no use for. An outside game is given those it imports."""

import io
import json
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from standoff.site.trim import INSTALLER, is_there, reachable

CONTENTS = "contents.json"


def zipped(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            # A bare ZipInfo has a fixed date, so the same files give the same archive.
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return packed.getvalue()


class Spare:
    def __init__(self, path: Path) -> None:
        self._path = path
        with zipfile.ZipFile(path) as archive:
            self._contents = json.loads(archive.read(CONTENTS))

    @property
    def versions(self) -> dict[str, str]:
        """Of the distributions that every site has."""
        return dict(self._contents["versions"])

    def has(self, module: str) -> bool:
        return is_there(module, self._contents["modules"], self._contents["built_in"])

    def library_for(self, imported: Iterable[str]) -> bytes:
        modules = self._contents["modules"]
        imports = {name: it["imports"] for name, it in modules.items()}
        wanted = reachable([INSTALLER, *imported], imports) - {*self._contents["shipped"]}
        files = [modules[name]["file"] for name in wanted]
        with zipfile.ZipFile(self._path) as archive:
            return zipped({file: archive.read(file) for file in files})
