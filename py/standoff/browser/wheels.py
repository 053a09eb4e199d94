"""Installing a game's wheels with micropip, in the page or in a worker."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from urllib.parse import urljoin
from zipimport import zipimporter

import js

from standoff.listing import Listing

MORE_LIBRARY = Path("/lib/more.zip")


class MoreLibrary:
    """Finds what start-up has no use for, even inside a package that it does use."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        return zipimporter(str(MORE_LIBRARY.joinpath(*name.split(".")[:-1]))).find_spec(name)


async def install(listing: Listing, site: str) -> None:
    """An install lives in memory, so each start repeats it. The service worker has the files."""
    if not MORE_LIBRARY.exists():
        response = await js.fetch(urljoin(site, listing.library))
        if not response.ok:
            raise OSError(f"the site answered {response.status}")
        MORE_LIBRARY.write_bytes((await response.arrayBuffer()).to_bytes())
        sys.meta_path.append(MoreLibrary())
    import micropip

    await micropip.install([urljoin(site, it) for it in listing.wheels], deps=False)
