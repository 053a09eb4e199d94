"""One writer at a time, so that no window overwrites another."""

from contextlib import suppress

from standoff.library.storage.shelves import new_uid
from standoff.library.store import PREFIX, StorageFull, Store

WRITER = PREFIX + "writer"


class WriterLock:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._token = new_uid()
        self._claimed = False

    def claim(self) -> None:
        self._claimed = True
        with suppress(StorageFull):
            self._store.set(WRITER, self._token)

    @property
    def held(self) -> bool:
        return self._claimed and self._store.get(WRITER) in (self._token, None)
