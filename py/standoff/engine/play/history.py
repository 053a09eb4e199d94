"""The steps of a fight, packed in chunks so that a tap rewrites only the last of them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from standoff.engine.play.events import Event, Events
from standoff.engine.play.packing import check_shape, pack, unpack
from standoff.engine.play.patch import Patch
from standoff.engine.play.pending import Pending
from standoff.engine.play.questions import Answer
from standoff.engine.state.data import Data, Refusal, Serial

CHUNK = 25


class Step(Data, frozen=True):
    label: str
    events: Events = ()
    round: str = ""
    undo: Patch | None = None
    redo: Patch | None = None
    writes: dict[str, tuple[str | None, str]] = {}
    """Only in format 2: the roster entries that it rewrote, as text, before and after."""
    dice: tuple[Answer, ...] = ()
    """Those that fall the same way again after an undo, as when the app takes a turn."""
    spare: tuple[Answer, ...] = ()
    """Those that still lie from what was undone or cancelled, for the rest of the round."""
    actor: Serial = 0
    unasked: bool = False
    turns: str = ""
    """If the app chose it: whose turns it was taking."""
    goes_on: bool = False
    """It belongs with the step before, and is undone with it."""
    reopens: Pending | None = None
    """What was in hand when it ended the fight, and is again once that is undone."""

    def log_only(self) -> "Step":
        return replace(self, undo=None, redo=None, writes={}, dice=(), spare=(), reopens=None)


Chunk = Annotated[tuple[Step, ...], Meta(max_length=CHUNK)]


def read_chunk(data: bytes) -> tuple[Step, ...]:
    check_shape(data)
    try:
        steps: Chunk = msgspec.json.decode(data, type=Chunk)
    except ValueError as error:
        raise Refusal(f"Its log is damaged: {error}.") from error
    return steps


_just_packed: dict[str, tuple[Step, ...]] = {}


@lru_cache(maxsize=4)
def _steps(chunk: str) -> tuple[Step, ...]:
    return _just_packed.get(chunk) or read_chunk(unpack(chunk))


def _extended(old: tuple[Step, ...], new: tuple[Step, ...]) -> str:
    """Only the new steps are read back, which spares each tap most of a chunk."""
    steps = old + read_chunk(msgspec.json.encode(new))
    _just_packed.clear()
    # One that is not full will be packed again at the next step.
    _just_packed[chunk := pack(steps, quickly=len(steps) < CHUNK)] = steps
    return chunk


class Gist(NamedTuple):
    """What a chronicle needs of a step."""

    round: str
    events: tuple[Event, ...]
    """Those with an outcome, and those of format 1, which could have none."""
    unseen: frozenset[int]
    """Those in it whom the players could not see at the time."""
    was: dict[str, object]
    """By id: each status that it changed. This is read from its undo, and goes with that."""


def _gist(step: Step) -> Gist:
    changed = step.undo.combatants if step.undo else {}
    return Gist(
        round=step.round,
        events=tuple(it for it in step.events if it.outcome or it.only_text),
        unseen=frozenset(who for it in step.events for who in it.unseen),
        was={who: old["status"] for who, old in changed.items() if old and "status" in old},
    )


@lru_cache(maxsize=256)
def _gists_in(chunk: str) -> tuple[Gist, ...]:
    return tuple(map(_gist, _steps(chunk)))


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

    def together(self, index: int) -> range:
        """The steps that one tap made, and one Undo takes back, with this one."""
        first, end = index, index + 1
        while first > 0 and self[first].goes_on:
            first -= 1
        while end < self.length and self[end].goes_on:
            end += 1
        return range(first, end)

    def latest(self) -> Iterator[tuple[int, Step]]:
        """The steps that stand, newest first, each with its number from 1."""
        return ((index + 1, self[index]) for index in reversed(range(self.at)))

    def gists(self) -> list[Gist]:
        """Of the steps that stand. A long log is slow to read twice."""
        return [gist for chunk in self.chunks for gist in _gists_in(chunk)][: self.at]

    def added(self, *steps: Step) -> "History":
        """With one more step, or none, in place of all that could be redone."""
        whole, part = divmod(self.at, CHUNK)
        old, chunks = _steps(self.chunks[whole])[:part] if part else (), self.chunks[:whole]
        if old or steps:
            chunks += (_extended(old, steps),)
        return History(chunks, self.at + len(steps), self.at + len(steps), self.floor)

    def inserted(self, step: Step) -> "History":
        """With a step that changes nothing, so that what was undone can still be redone."""
        if self.at == self.length:
            return self.added(step)
        whole, part = divmod(self.at, CHUNK)
        steps = [self[index] for index in range(whole * CHUNK, self.length)]
        steps.insert(part, step)
        rest = (pack(steps[at : at + CHUNK]) for at in range(0, len(steps), CHUNK))
        return History((*self.chunks[:whole], *rest), self.length + 1, self.at + 1, self.floor)

    def trimmed(self, keep: int = 0) -> "History":
        """With undo reaching back only this many steps. The log stays whole."""
        floor = max(self.floor, self.at - keep)
        chunks = list(self.chunks)
        for index in range(self.floor // CHUNK, -(-floor // CHUNK)):
            steps = enumerate(_steps(chunks[index]), index * CHUNK)
            chunks[index] = pack([step.log_only() if at < floor else step for at, step in steps])
        return replace(self, chunks=tuple(chunks), floor=floor)
