"""Packages that are installed on first use, from the site's own files."""

import asyncio
from urllib.parse import urljoin

from pyscript import config, document

_installed: set[str] = set()
_one_at_a_time = asyncio.Lock()


async def install(name: str) -> None:
    """Make one of pyscript.toml's wheels importable. After a failure, call again to retry."""
    wheels = config["standoff"]["wheels"]
    if name not in wheels:
        raise LookupError(f"pyscript.toml lists no wheel named {name!r}.")
    async with _one_at_a_time:
        if name not in _installed:
            import micropip  # slow to import, so not at start-up

            await micropip.install(urljoin(document.baseURI, wheels[name]), deps=False)
            _installed.add(name)
