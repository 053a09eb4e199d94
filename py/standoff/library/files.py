"""Reading a parcel from a file or from pasted text."""

import json

import msgspec
from msgspec import Struct

from standoff.engine.data import Refusal
from standoff.engine.packing import MOST_BYTES
from standoff.library.format import check_version
from standoff.library.links import find_link, from_link
from standoff.library.parcel import Parcel, checked, everything
from standoff.library.shelves import Shelves
from standoff.library.store import MemoryStore


class File(Struct):
    standoff: int
    data: object = None
    storage: dict[str, str] | None = None
    """In place of data, in a rescue file: the stored text itself."""


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal("It is larger than the limit of 20 MB.")


def from_file(content: bytes | str) -> Parcel:
    check_size(len(content))
    try:
        plain = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"It is not JSON, or is cut off: {error}.") from error
    if not isinstance(plain, dict) or "standoff" not in plain:
        raise Refusal("It is not a Standoff file.")
    try:
        file = msgspec.convert(plain, File)
        check_version(file.standoff)
        if file.storage is not None:
            return checked(everything(Shelves(MemoryStore(file.storage))))
        # Through JSON, so that a file meets exactly the checks that a link or a save does.
        return checked(msgspec.json.decode(msgspec.json.encode(file.data), type=Parcel))
    except (ValueError, OverflowError, RecursionError) as error:
        raise Refusal(f"It is damaged: {error}.") from error


def is_backup(text: str) -> bool:
    """Rather than a link. A backup's notes may well have a link in them."""
    return "{" in text and ('"standoff"' in text or not find_link(text))


def from_paste(text: str) -> Parcel:
    """A link or a backup, with whatever a chat program has put around it."""
    check_size(len(text))
    if not is_backup(text):
        return checked(from_link(text, Parcel))
    return from_file(text[text.index("{") : text.rfind("}") + 1 or None])
