"""localStorage as a Store."""

from js import Object, window
from pyodide.ffi import JsException

from standoff.library.store import StorageFull


class LocalStore:
    def __init__(self) -> None:
        self._storage = window.localStorage

    def get(self, key: str) -> str | None:
        text = self._storage.getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str | None) -> None:
        if text is None:
            self._storage.removeItem(key)
            return
        try:
            self._storage.setItem(key, text)
        except JsException as error:
            if error.name == "QuotaExceededError":
                raise StorageFull from error
            raise

    def starting(self, prefix: str) -> list[str]:
        # One string crosses from JavaScript far faster than thousands.
        joined: str = Object.keys(self._storage).join("\0")
        return [key for key in joined.split("\0") if key.startswith(prefix)]
