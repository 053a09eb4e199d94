"""Scripts that are loaded on first use, from the site's own files."""

from typing import Any
from urllib.parse import urljoin

from pyscript import config, document, js_import


async def script(name: str) -> Any:
    """The default export of one of pyscript.toml's scripts."""
    (module,) = await js_import(urljoin(document.baseURI, config["standoff"]["scripts"][name]))
    return module.default
