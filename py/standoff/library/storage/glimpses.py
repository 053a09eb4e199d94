"""Enough of a stored record to list it, without importing its game."""

import re
from contextlib import suppress
from typing import Any

import msgspec

from standoff.catalog import GAMES
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.fight import Fight
from standoff.library.format import by_tag, game_key
from standoff.library.store import ENTRY, Store

TAG = re.compile(r'"rules"\s*:\s*"([^"\\]{1,60})"')
"""No user's text can pass for it, since there a quote is escaped."""


class Glimpse(Fight[Combatant], frozen=True, kw_only=True):
    game: str

    @property
    def key(self) -> str:
        return self.game


def game_in(text: str) -> str:
    """The key in a stored fight or entry, if it has one."""
    found = TAG.search(text)
    return found[1] if found else ""


def _only(fields: tuple[str, ...], plain: dict[str, Any]) -> dict[str, Any]:
    return {name: plain[name] for name in fields if name in plain}


def glimpsed(kind: type[Any], plain: Any) -> Any:
    """The fight itself once its game is loaded, and until then what every fight has."""
    key = game_key(plain)
    if GAMES.is_loaded(key):
        return by_tag(kind, plain)
    GAMES.check(key)
    try:
        bare = _only(
            ("name", "phase", "turns", "plot", "tale", "scene", "last_id", "allies"), plain
        )
        bare |= {"game": key, "tie": _only(("source",), plain.get("tie", {}))}
        for people in ("combatants", "waiting"):
            everyone = plain.get(people, {}).items()
            bare[people] = {who: _only(Combatant.__struct_fields__, me) for who, me in everyone}
    except AttributeError as error:
        raise ValueError("its people are not in a table") from error
    return msgspec.convert(bare, Glimpse, str_keys=True)


class _Named(msgspec.Struct):
    name: str


class _Member(msgspec.Struct):
    sheet: _Named
    party: _Named


class _Stored(msgspec.Struct):
    data: _Member


def parties_glimpsed(store: Store) -> dict[str, list[str]]:
    """The names in each party."""
    found: dict[str, list[str]] = {}
    for key in store.starting(ENTRY):
        with suppress(ValueError, RecursionError):  # they have no party, or an older format
            member = msgspec.json.decode(store.get(key) or "", type=_Stored).data
            found.setdefault(member.party.name, []).append(member.sheet.name)
    return {party: sorted(names) for party, names in sorted(found.items())}
