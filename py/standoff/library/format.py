"""The versioned envelope around every save, file and link, and the types that go in it."""

from abc import ABC
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from standoff.catalog import GAMES
from standoff.engine.play.packing import check_shape
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight, Fight

T = TypeVar("T")
Hook = Callable[[type[Any], Any], Any]

VERSION = 3
NEWER = "It was made by a newer version of Standoff. Update the app to open it."

UID = r"^[a-z0-9-]{1,40}\Z"
Uid = Annotated[str, Meta(pattern=UID)]

if TYPE_CHECKING:
    StoredFight = AnyFight
    StoredCombatant = Combatant
else:

    class StoredFight(ABC):  # noqa: B024
        """A fight of any game. msgspec knows no such type, so it asks `by_tag`."""

    class StoredCombatant(ABC):  # noqa: B024
        """Likewise."""

    StoredFight.register(Fight)
    StoredCombatant.register(Combatant)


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


def game_key(plain: object) -> str:
    key = plain.get("rules") if isinstance(plain, dict) else None
    if not isinstance(key, str):
        raise ValueError("it does not say which game it is of")
    return key


def by_tag(kind: type[Any], plain: Any) -> Any:
    """Raises MissingGame or NotInstalled."""
    game = GAMES[game_key(plain)]
    return msgspec.convert(
        plain, game.fight if kind is StoredFight else game.combatant, str_keys=True
    )


def decoded(data: str | bytes | Raw, kind: type[T], hook: Hook = by_tag) -> T:
    """JSON whose shape has been checked."""
    try:
        return msgspec.json.decode(data, type=kind, dec_hook=hook)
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
