"""The steps of a fight, packed in chunks so that a tap rewrites only the last of them."""

from collections.abc import Iterator
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from standoff.engine.data import Data, Refusal, Serial
from standoff.engine.events import Event
from standoff.engine.packing import pack, unpack
from standoff.engine.patch import Patch

CHUNK = 25


class Step(Data, frozen=True):
    label: str
    events: tuple[Event, ...] = ()
    round: str = ""
    undo: Patch | None = None
    redo: Patch | None = None


def read_chunk(data: bytes) -> tuple[Step, ...]:
    try:
        return msgspec.json.decode(data, type=tuple[Step, ...])
    except (ValueError, RecursionError) as error:
        raise Refusal(f"Its log is damaged: {error}.") from error


@lru_cache(maxsize=4)
def _steps(chunk: str) -> tuple[Step, ...]:
    return read_chunk(unpack(chunk))


class History(Data, frozen=True):
    chunks: tuple[str, ...] = ()
    length: Serial = 0
    at: Serial = 0
    """How many steps stand. Those after them were undone and can be redone."""
    floor: Serial = 0
    """Undo stops here: earlier steps keep only their log."""

    def __post_init__(self) -> None:
        if not self.floor <= self.at <= self.length or len(self.chunks) != -(-self.length // CHUNK):
            raise ValueError("its log has the wrong length")

    def __getitem__(self, index: int) -> Step:
        steps = _steps(self.chunks[index // CHUNK])
        if index % CHUNK >= len(steps):
            raise Refusal("Its log is damaged: a step is missing.")
        return steps[index % CHUNK]

    @property
    def to_undo(self) -> Step | None:
        return self[self.at - 1] if self.at > self.floor else None

    @property
    def to_redo(self) -> Step | None:
        return self[self.at] if self.at < self.length else None

    def latest(self) -> Iterator[tuple[int, Step]]:
        """The steps that stand, newest first, each with its number from 1."""
        return ((index + 1, self[index]) for index in reversed(range(self.at)))

    def added(self, *steps: Step) -> "History":
        """With one more step, or none, in place of all that could be redone."""
        whole, part = divmod(self.at, CHUNK)
        last = (*(_steps(self.chunks[whole])[:part] if part else ()), *steps)
        chunks = (*self.chunks[:whole], pack(last)) if last else self.chunks[:whole]
        return History(chunks, self.at + len(steps), self.at + len(steps), self.floor)

    def trimmed(self, keep: int = 0) -> "History":
        """With undo reaching back only this many steps. The log stays whole."""
        floor = max(self.floor, self.at - keep)
        chunks = list(self.chunks)
        for index in range(self.floor // CHUNK, -(-floor // CHUNK)):
            steps = enumerate(_steps(chunks[index]), index * CHUNK)
            chunks[index] = pack(
                [replace(step, undo=None, redo=None) if at < floor else step for at, step in steps]
            )
        return replace(self, chunks=tuple(chunks), floor=floor)
