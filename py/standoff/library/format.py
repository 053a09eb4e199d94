"""The versioned envelope around every save, file and link, and the types that go in it."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from standoff.engine.data import Refusal
from standoff.engine.fight import AnyFight, Combatant
from standoff.rules.registry import RULE_SETS

T = TypeVar("T")

VERSION = 1
NEWER = "It was made by a newer version of Standoff. Update the app to open it."

Uid = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}\Z")]

if TYPE_CHECKING:
    StoredFight = AnyFight
    StoredCombatant = Combatant
else:
    StoredFight = reduce(or_, (rules.fight for rules in RULE_SETS.values()))
    StoredCombatant = reduce(or_, (rules.combatant for rules in RULE_SETS.values()))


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


def from_text(text: str | bytes, kind: type[T]) -> T:
    try:
        envelope = msgspec.json.decode(text, type=Envelope)
        check_version(envelope.standoff)
        return msgspec.json.decode(envelope.data, type=kind)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"It is damaged: {error}.") from error
