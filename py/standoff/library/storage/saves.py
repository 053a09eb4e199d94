"""Fights in storage: a head with the state, and the history's chunks under keys of their own."""

from collections.abc import Iterator

from msgspec import Raw
from msgspec.structs import replace

from standoff.catalog import game_of
from standoff.engine.play.history import CHUNK, History, read_chunk
from standoff.engine.play.packing import unpack
from standoff.engine.play.pending import Pending
from standoff.engine.play.session import Session
from standoff.engine.play.table import Thrower
from standoff.engine.state.data import Data, Refusal, Serial
from standoff.engine.state.fight import unsound
from standoff.library.format import Hook, StoredFight, by_tag, decoded, opened, to_text
from standoff.library.migrations.format_1 import migrated
from standoff.library.migrations.format_2 import regrouping
from standoff.library.migrations.turns import unrolled
from standoff.library.store import PREFIX, Store

FIGHT = PREFIX + "fight:"
LOG = PREFIX + "log:"
MOST_LOG_BYTES = 100_000_000
LOGS_TOO_BIG = "Its logs unpack to more than the limit of 100 MB."


class Save(Data, frozen=True):
    fight: StoredFight
    saved: Serial = 0
    """Minutes since 1970."""
    prepared: bool = False
    """An encounter: starting it starts a copy."""
    length: Serial = 0
    at: Serial = 0
    floor: Serial = 0
    pending: Pending | None = None
    left: Pending | None = None
    chunks: tuple[str, ...] = ()
    """Empty in a stored head."""

    def __post_init__(self) -> None:
        if flaw := unsound(self.fight):
            raise ValueError(flaw)

    def history(self) -> History:
        try:
            return History(self.chunks, self.length, self.at, self.floor)
        except ValueError as error:
            raise Refusal(f"It is damaged: {error}.") from error

    def check_log(self) -> int:
        """Refuse a log that will not open from end to end. Gives its size, unpacked."""
        size = 0
        for index, chunk in enumerate(self.history().chunks):
            size += len(data := unpack(chunk))
            if size > MOST_LOG_BYTES:
                raise Refusal(LOGS_TOO_BIG)
            if len(read_chunk(data)) < min(CHUNK, self.length - index * CHUNK):
                raise Refusal("Its log is damaged: a step is missing.")
        return size

    def without_undo(self) -> "Save":
        return self.with_history(self.history().trimmed())

    def with_less_and_less_undo(self) -> Iterator["Save"]:
        """The oldest steps give way first, and the latest few only as a last resort."""
        history, dropped = self.history(), 2 * CHUNK
        while (left := history.at - history.floor) > CHUNK:
            history, dropped = history.trimmed(max(left - dropped, CHUNK)), 2 * dropped
            yield self.with_history(history)
        if left:
            yield self.with_history(history.trimmed())

    def for_sharing(self) -> "Save":
        """Undo stays behind: it would more than double the link."""
        return replace(self.with_history(self.history().added().trimmed()), left=None)

    def with_history(self, history: History) -> "Save":
        return replace(
            self, chunks=history.chunks, length=history.length, at=history.at, floor=history.floor
        )

    def opened(self, thrower: Thrower) -> Session:
        """At its question, if it has one."""
        return unrolled(self.session(), thrower).reopened(thrower)

    def session(self) -> Session:
        return Session(game_of(self.fight), self.fight, self.history(), self.pending, self.left)


def from_json(data: Raw, version: int, hook: Hook = by_tag) -> Save:
    save = decoded(data, Save, hook if version >= 3 else regrouping(hook))
    if version == 1:
        return replace(
            save, pending=migrated(save.pending, save.fight), left=migrated(save.left, save.fight)
        )
    return save


def from_head(text: str, hook: Hook = by_tag) -> Save:
    envelope = opened(text)
    return from_json(envelope.data, envelope.standoff, hook)


def save_of(session: Session, saved: int = 0, prepared: bool = False) -> Save:
    save = Save(session.fight, saved, prepared, pending=session.pending, left=session.left)
    return save.with_history(session.history)


def load(store: Store, uid: str) -> Save:
    head = store.get(FIGHT + uid)
    if head is None:
        raise Refusal("That fight is no longer stored.")
    save, chunks = from_head(head), []
    for index in range(-(-save.length // CHUNK)):
        if (chunk := store.get(f"{LOG}{uid}:{index}")) is None:
            raise Refusal("It is damaged: part of its log is missing.")
        chunks.append(chunk)
    return replace(save, chunks=tuple(chunks))


def to_store(uid: str, save: Save, stored: tuple[str, ...] = ()) -> dict[str, str | None]:
    """The writes that store a fight, given the chunks already there. The head follows its log."""
    head = to_text(replace(save, chunks=()))
    from_head(head)  # never store what would not open again
    changes: dict[str, str | None] = {
        f"{LOG}{uid}:{index}": chunk
        for index, chunk in enumerate(save.chunks)
        if index >= len(stored) or stored[index] != chunk
    }
    changes[FIGHT + uid] = head
    return changes | {f"{LOG}{uid}:{index}": None for index in range(len(save.chunks), len(stored))}


def keys_of(store: Store, uid: str) -> list[str]:
    return [FIGHT + uid, *store.starting(f"{LOG}{uid}:")]
