"""The versioned envelope around every save, file and link, and the types that go in it."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from standoff.catalog import RULE_SETS
from standoff.engine.play.packing import check_shape
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight

T = TypeVar("T")

VERSION = 3
NEWER = "It was made by a newer version of Standoff. Update the app to open it."

UID = r"^[a-z0-9-]{1,40}\Z"
Uid = Annotated[str, Meta(pattern=UID)]

if TYPE_CHECKING:
    StoredFight = AnyFight
    StoredCombatant = Combatant
else:
    StoredFight = reduce(or_, (game.fight for game in RULE_SETS.values()))
    StoredCombatant = reduce(or_, (game.combatant for game in RULE_SETS.values()))


class Envelope(Struct):
    standoff: int
    data: Raw = Raw(b"null")


def wrapped(value: object) -> dict[str, Any]:
    return {"standoff": VERSION, "data": value}


def to_text(value: object) -> str:
    return msgspec.json.encode(wrapped(value)).decode()


def check_version(version: int) -> None:
    if version > VERSION:
        raise Refusal(NEWER)
    if version < 1:
        raise Refusal(f"It is damaged: there is no format version {version}.")


def decoded(data: bytes | Raw, kind: type[T]) -> T:
    """JSON whose shape has been checked."""
    try:
        return msgspec.json.decode(data, type=kind)
    except ValueError as error:
        raise Refusal(f"It is damaged: {error}.") from error


def opened(text: str | bytes) -> Envelope:
    data = text.encode(errors="replace") if isinstance(text, str) else text
    check_shape(data)
    envelope = decoded(data, Envelope)
    check_version(envelope.standoff)
    return envelope


def from_text(text: str | bytes, kind: type[T]) -> T:
    """For all but fights and roster entries, whose versions differ."""
    return decoded(opened(text).data, kind)
