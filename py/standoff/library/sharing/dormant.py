"""Records of a game that is not here. They travel and are kept as the text that is stored."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Raw

from standoff.engine.state.data import Refusal
from standoff.library.format import decoded
from standoff.library.storage.saves import FIGHT, LOG
from standoff.library.storage.shelves import Shelves
from standoff.library.store import ENTRY

OURS = re.compile(rf"({ENTRY}|{FIGHT})[a-z0-9-]{{1,40}}|{LOG}[a-z0-9-]{{1,40}}:[0-9]{{1,9}}")


def as_stored(prefix: str, uid: str, record: Raw, version: int) -> dict[str, str]:
    plain = decoded(record, dict[str, Any])
    chunks = plain.pop("chunks", [])
    if not (isinstance(chunks, list) and all(isinstance(it, str) for it in chunks)):
        raise Refusal("It is damaged: its log is not text.")
    head = msgspec.json.encode({"standoff": version, "data": plain}).decode()
    return {f"{LOG}{uid}:{at}": chunk for at, chunk in enumerate(chunks)} | {prefix + uid: head}


def head_of(key: str) -> str:
    """The key of the record that this one is part of."""
    return FIGHT + key.removeprefix(LOG).rpartition(":")[0] if key.startswith(LOG) else key


def only_records(texts: Mapping[str, str]) -> dict[str, str]:
    return {key: text for key, text in texts.items() if OURS.fullmatch(key)}


def not_yet_kept(texts: Mapping[str, str], shelves: Shelves) -> dict[str, str]:
    """Two copies cannot be joined without their game, so one that is here stays as it is."""
    return {key: text for key, text in texts.items() if shelves.store.get(head_of(key)) is None}
