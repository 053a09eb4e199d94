"""Reading a parcel from a file or from pasted text."""

import json

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from standoff.engine.data import Refusal
from standoff.engine.packing import MOST_BYTES, check_shape
from standoff.library.checking import NOTHING, checked
from standoff.library.format import VERSION, check_version
from standoff.library.links import PLAYERS, envelope_in, find_link, find_links
from standoff.library.parcel import Parcel, everything
from standoff.library.shelves import Shelves
from standoff.library.store import MemoryStore

MOST_LINKS = 20


class File(Struct):
    standoff: int | None = None
    data: Raw = NOTHING
    storage: dict[str, str] | None = None
    """In place of data, in a rescue file: the stored text itself."""


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal("It is larger than the limit of 20 MB.")


def _text(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise Refusal("It is not a Standoff file: it does not hold text.") from error


def _from_json(text: str) -> Parcel:
    check_shape(data := text.encode(errors="replace"))
    try:
        file = msgspec.json.decode(data, type=File)
    except msgspec.ValidationError as error:
        raise Refusal(f"It is not a Standoff file, or is damaged: {error}.") from error
    except ValueError as error:
        raise Refusal(f"It is not JSON, or is cut off: {error}.") from error
    if file.standoff is None:
        raise Refusal("It is not a Standoff file.")
    check_version(file.standoff)
    if file.storage is None:
        return checked(file.data, file.standoff)
    # Through JSON, so that a rescue meets exactly the checks that a backup does.
    rescued = everything(Shelves(MemoryStore(file.storage)))
    return checked(msgspec.json.encode(rescued), VERSION)


def from_file(content: bytes | str) -> Parcel:
    """A backup, or links that someone has saved in a file."""
    check_size(len(content))
    text = _text(content) if isinstance(content, bytes) else content
    if not text.strip():
        raise Refusal("It is empty.")
    return from_paste(text)


def is_backup(text: str) -> bool:
    """Rather than a link. A backup's notes may well have a link in them."""
    return "{" in text and ('"standoff"' in text or not find_link(text))


def _from_link(text: str) -> Parcel:
    envelope = envelope_in(text)
    return checked(envelope.data, envelope.standoff)


def _from_links(text: str) -> Parcel:
    links = list(dict.fromkeys(link[0] for link in find_links(text)))
    if len(links) < 2:
        return _from_link(text)
    if len(links) > MOST_LINKS:
        raise Refusal(f"It has more links than the limit of {MOST_LINKS}.")
    whole = Parcel()
    for number, link in enumerate(links, 1):
        try:
            if link[1] == PLAYERS:
                raise Refusal("It is a players' view, which must be opened by itself.")
            part = _from_link(link)
        except Refusal as refusal:
            part = Parcel(left_out=(f"Link {number}. {refusal}",))
        whole = replace(
            whole,
            entries=whole.entries | part.entries,
            fights=whole.fights | part.fights,
            left_out=whole.left_out + part.left_out,
        )
    if whole.empty:
        raise Refusal(" ".join(whole.left_out) or "It is empty.")
    return whole


def from_paste(text: str) -> Parcel:
    """Links or a backup, with whatever a chat program has put around them."""
    check_size(len(text))
    if not is_backup(text):
        return _from_links(text)
    return _from_json(text[text.index("{") : text.rfind("}") + 1 or None])
