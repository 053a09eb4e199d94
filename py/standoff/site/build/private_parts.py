"""Fails the build if Pyodide loses a private part that static/interpreter.js leans on.

Neither loss would show until something went wrong for a referee.
"""

import re

from standoff.site.errors import SiteError


def check_runtime(source: str) -> None:
    """`pyodide._api.on_fatal` is how the page learns that Python has stopped for good."""
    _once(source, r"\._api=API\b", "the interpreter's `_api`")
    _once(source, r"\bAPI\.on_fatal\(", "the call of `_api.on_fatal`")


def check_loader(source: str) -> None:
    """Its one streamed file is watched, for the progress bar and for a failed download."""
    _once(source, r"\bWebAssembly\.instantiateStreaming\(", "the call of `instantiateStreaming`")


def _once(source: str, pattern: str, part: str) -> None:
    count = len(re.findall(pattern, source))
    if count != 1:
        raise SiteError(
            f"static/interpreter.js leans on {part}, which Pyodide has {count} times, not once."
        )
