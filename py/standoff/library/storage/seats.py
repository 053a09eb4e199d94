"""What lasts of players' seats from one evening to the next. No backup carries it."""

from typing import Annotated
from urllib.parse import urlsplit

from msgspec import Meta

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Data, Line, Name
from standoff.library.format import Uid

MOST_SEATS = 12


class Relay(Data, frozen=True):
    broker: Line
    key: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]

    def __post_init__(self) -> None:
        if why := broker_flaw(self.broker):
            raise ValueError(why.rstrip("."))


class Seat(Data, frozen=True):
    name: Name = ""
    """Of its character. With none it watches."""
    origin: Name = ""
    relay: Relay | None = None
    number: int = 0
    """It tells watchers apart."""
    other: tuple[Name, Name] | None = None
    """The name and origin of its last character, in case their successor's coming is undone."""

    @property
    def title(self) -> str:
        return self.name or f"Watcher {self.number or ''}".strip()

    def plays(self, me: Combatant) -> bool:
        """A name decides only for someone whom no roster knows."""
        return me.origin == self.origin if self.origin else me.name == self.name


class Seats(Data, frozen=True):
    seats: dict[Uid, Seat] = {}
    broker: Line = ""
    launch: int = 0
    """It grows each time that the referee's app starts serving, so old messages can be told."""
    own: Relay | None = None
    """On a player's device: the seat that it has taken."""
    ended: bool = False
    """On a player's device: the referee has ended its seat."""


def broker_flaw(address: str) -> str:
    try:
        parts = urlsplit(address)
        if parts.port == 0:  # reading a bad port raises
            raise ValueError
    except ValueError:
        return "That is not an address."
    local = parts.scheme == "ws" and parts.hostname in ("localhost", "127.0.0.1")
    if local or (parts.scheme == "wss" and parts.hostname):
        return ""
    return "A relay's address starts with wss://, or on this computer ws://localhost."


def with_path(address: str) -> str:
    """Many brokers listen only on /mqtt, and Mosquitto takes any path."""
    parts = urlsplit(address)
    return parts._replace(path=parts.path or "/mqtt").geturl()


def may_hold_login(address: str) -> bool:
    parts = urlsplit(address)
    return "@" in parts.netloc or bool(parts.query)
