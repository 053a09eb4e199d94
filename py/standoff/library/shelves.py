"""Everything in storage, read on demand and written whole or not at all."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

from msgspec.structs import replace

from standoff.engine.armory import Armory
from standoff.engine.data import Refusal
from standoff.engine.history import CHUNK
from standoff.library import saves
from standoff.library.format import from_text, to_text
from standoff.library.preferences import Preferences
from standoff.library.roster import MOST_ENTRIES, Entry, ready_made
from standoff.library.saves import FIGHT, Save
from standoff.library.store import PREFIX, Changes, StorageFull, Store, write_all
from standoff.rules.stock import STOCK

T = TypeVar("T")

ENTRY = PREFIX + "entry:"
ARMORY = PREFIX + "armory"
PREFERENCES = PREFIX + "preferences"


def new_uid() -> str:
    return secrets.token_hex(6)


class Shelves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.unreadable: dict[str, str] = {}
        """The keys that would not open, each with the reason. Their text is never touched."""
        self._read: dict[str, Any] = {}

    def read(self, key: str, kind: type[T]) -> T | None:
        if key not in self._read:
            text, self._read[key] = self.store.get(key), None
            try:
                self._read[key] = None if text is None else from_text(text, kind)
            except Refusal as refusal:
                self.unreadable[key] = str(refusal)
        value: T | None = self._read[key]
        return value

    def _all(self, prefix: str, kind: type[T]) -> dict[str, T]:
        keys = sorted(self.store.starting(prefix))
        found = {key.removeprefix(prefix): self.read(key, kind) for key in keys}
        return {uid: value for uid, value in found.items() if value is not None}

    @property
    def preferences(self) -> Preferences:
        return self.read(PREFERENCES, Preferences) or Preferences()

    @property
    def armory(self) -> Armory:
        return self.read(ARMORY, Armory) or STOCK

    def entries(self) -> dict[str, Entry]:
        """The referee's own."""
        return self._all(ENTRY, Entry)

    def roster(self) -> dict[str, Entry]:
        dismissed = self.preferences.dismissed
        return {
            uid: it for uid, it in ready_made().items() if uid not in dismissed
        } | self.entries()

    def heads(self) -> dict[str, Save]:
        """Every fight without its history, the latest first."""
        return dict(sorted(self._all(FIGHT, Save).items(), key=lambda item: -item[1].saved))

    def load(self, uid: str) -> Save:
        try:
            save = saves.load(self.store, uid)
            save.history()
        except Refusal as refusal:
            self.set_aside(FIGHT + uid, str(refusal))
            raise
        return save

    def set_aside(self, key: str, why: str) -> None:
        if self.store.get(key) is not None:
            self.unreadable[key], self._read[key] = why, None

    def raw(self, keys: Iterable[str]) -> dict[str, str]:
        """The stored text itself; for a fight, that of its log too."""
        texts = {}
        for key in keys:
            uid = key.removeprefix(FIGHT)
            for part in [key] if uid == key else saves.keys_of(self.store, uid):
                if (text := self.store.get(part)) is not None:
                    texts[part] = text
        return texts

    def write(self, changes: Changes) -> bool:
        """Store the changes. True if undo history had to give way to them."""
        for key, text in changes.items():
            if text is not None and key in self.unreadable:
                raise Refusal(
                    f"Something unreadable is stored in its place. {self.unreadable[key]}"
                )
        self._check_room_in_roster(changes)
        try:
            self._write(changes)
        except StorageFull:
            for room in self._ways_to_make_room(changes):
                with suppress(StorageFull):
                    self._write({**room, **changes})
                    return True
            raise
        return False

    def keep(self, uid: str, save: Save, stored: tuple[str, ...]) -> tuple[Save, bool]:
        """Store a fight, as a last resort with less undo. Also says whether any gave way."""
        with suppress(StorageFull):
            return save, self.write(saves.to_store(uid, save, stored))
        with suppress(StorageFull):
            return self._keep_trimmed(uid, save, stored, CHUNK), True
        return self._keep_trimmed(uid, save, stored, 0), True

    def _keep_trimmed(self, uid: str, save: Save, stored: tuple[str, ...], keep: int) -> Save:
        save = save.with_history(save.history().trimmed(keep))
        self.write(saves.to_store(uid, save, stored))
        return save

    def _write(self, changes: Changes) -> None:
        write_all(self.store, changes)
        for key in changes:
            self._read.pop(key, None)
            self.unreadable.pop(key, None)

    def _check_room_in_roster(self, changes: Changes) -> None:
        added = {key for key, text in changes.items() if key.startswith(ENTRY) and text}
        if added:
            stored = set(self.store.starting(ENTRY))
            if added - stored and len(added | stored) > MOST_ENTRIES:
                raise Refusal(f"The roster holds at most {MOST_ENTRIES:,} entries.")

    def _ways_to_make_room(self, changes: Changes) -> Iterator[Changes]:
        """Drop the undo of finished fights, then of the others. Their logs stay."""
        room: dict[str, str | None] = {}
        for finished in (True, False):
            for uid, head in self.heads().items():
                due = (head.fight.phase == "finished") == finished and head.floor < head.at
                if due and FIGHT + uid not in changes:
                    with suppress(Refusal):
                        save = self.load(uid)
                        trimmed = save.with_history(save.history().trimmed())
                        room |= saves.to_store(uid, trimmed, save.chunks)
            if room:
                yield room

    def removal(self, uid: str) -> Changes:
        """The changes that delete a roster entry."""
        changes: dict[str, str | None] = {ENTRY + uid: None}
        if uid in ready_made():
            dismissed = (*self.preferences.dismissed, uid)
            changes[PREFERENCES] = to_text(replace(self.preferences, dismissed=dismissed))
        return changes
