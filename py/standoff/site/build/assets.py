"""Files named by their content, so that no cache can mix two versions."""

import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from standoff.site.errors import SiteError
from standoff.site.hashing import digest


class Assets:
    """Writes to a site's assets/ folder, and rewrites `./assets/NAME` to where NAME went."""

    def __init__(self, site: Path) -> None:
        self._folder = site / "assets"
        self._folder.mkdir()
        self._hashed: dict[str, str] = {}

    def add(self, name: str, content: bytes) -> str:
        """Write a file and return its name within assets/."""
        plain = PurePosixPath(name)
        self._hashed[name] = hashed = f"{plain.stem}-{digest([content])}{plain.suffix}"
        (self._folder / hashed).write_bytes(content)
        return hashed

    def add_folder(self, name: str, files: Mapping[str, bytes]) -> None:
        """Write files that must keep their own names, in a folder named by their content."""
        self._hashed[name] = hashed = f"{name}-{digest(files.values())}"
        (self._folder / hashed).mkdir()
        for file, content in files.items():
            (self._folder / hashed / file).write_bytes(content)

    def link(self, text: str) -> str:
        def hashed(reference: re.Match[str]) -> str:
            if reference[1] not in self._hashed:
                raise SiteError(f"{reference[0]} is referred to, but the build does not make it.")
            return f"./assets/{self._hashed[reference[1]]}"

        return re.sub(r"\./assets/([\w.-]+)", hashed, text)
