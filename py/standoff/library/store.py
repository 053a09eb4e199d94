"""Text kept under keys: localStorage in the browser."""

from collections.abc import Mapping
from typing import Protocol

from standoff.engine.state.data import Refusal

PREFIX = "standoff:"
PACK = PREFIX + "pack:"
SEATS = PREFIX + "seats"

Changes = Mapping[str, str | None]
"""Text to write under each key, or None to remove it."""


class StorageFull(Refusal):
    def __init__(self) -> None:
        super().__init__("This device's storage for Standoff is full.")


class Store(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str | None) -> None:
        """Write, or remove for None. Raises StorageFull."""

    def starting(self, prefix: str) -> list[str]:
        """The keys that start so."""


class MemoryStore:
    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        self.texts = dict(texts or {})

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str | None) -> None:
        if text is None:
            self.texts.pop(key, None)
        else:
            self.texts[key] = text

    def starting(self, prefix: str) -> list[str]:
        return [key for key in self.texts if key.startswith(prefix)]


def write_all(store: Store, changes: Changes) -> None:
    """Make every change, in order, or none."""
    done: list[tuple[str, str | None]] = []
    try:
        for key, text in changes.items():
            if (old := store.get(key)) != text:
                store.set(key, text)
                done.append((key, old))
    except StorageFull:
        for key, old in reversed(done):
            store.set(key, old)
        raise


ENTRY = PREFIX + "entry:"
