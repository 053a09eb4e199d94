"""Reading a parcel from a file or from pasted text."""

import json
import re

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from standoff.catalog import GAMES, MissingGame
from standoff.engine.play.packing import MOST_BYTES, check_shape
from standoff.engine.state.data import Refusal
from standoff.library.format import VERSION, check_version
from standoff.library.sharing.checking import NOTHING, check_counts, checked
from standoff.library.sharing.links import NO_LINK, PLAYERS, Link, different_links, find_link
from standoff.library.sharing.parcel import Parcel, everything
from standoff.library.storage.packs import opened
from standoff.library.storage.saves import FIGHT
from standoff.library.storage.shelves import Shelves
from standoff.library.store import ENTRY, MemoryStore
from standoff.packs.conforming import nearest
from standoff.packs.files import is_pack, read_pack

VERSION_KEY = re.compile(r'"standoff"\s*:')
UNDECODED = re.compile("[\udc80-\udcff]")
"""What `text_of` leaves in place of a byte that is not UTF-8."""
GAME_LINE = re.compile(r"^ *game *=", re.MULTILINE)
FENCED = re.compile(r"^```\w*\r?\n(.*?)^```", re.MULTILINE | re.DOTALL)
"""As a chat message or a page of Markdown has a file."""
BY_ITSELF = "It is a players' view, which must be opened by itself in the app."


class File(Struct):
    standoff: int | None = None
    data: Raw = NOTHING
    storage: dict[str, str] | None = None
    """In place of data, in a rescue file: the stored text itself."""


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal("It is larger than the limit of 20 MB.")


def text_of(content: bytes) -> str:
    """A link is ASCII, so the bytes around it need not be understood. A backup's must be."""
    check_size(len(content))
    try:
        return content.decode(json.detect_encoding(content), errors="surrogateescape")
    except UnicodeDecodeError as error:
        raise Refusal("It is cut off, or it does not hold text.") from error


def is_backup(text: str) -> bool:
    """Rather than a link. A backup's notes may well have a link in them."""
    return "{" in text and VERSION_KEY.search(text) is not None


def _utf_8(text: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError as error:
        before = text[max(error.start - 20, 0) : error.start].lstrip()
        raise Refusal(
            f"The character after “{before}” is not UTF-8. Save the file as UTF-8, and try again."
        ) from error


def _rescued(storage: dict[str, str]) -> Parcel:
    store = MemoryStore(storage)
    check_counts(entries=len(store.starting(ENTRY)), fights=len(store.starting(FIGHT)))
    # Through JSON, so that a rescue meets exactly the checks that a backup does.
    return checked(msgspec.json.encode(everything(Shelves(store))), VERSION)


def _woken(parcel: Parcel) -> Parcel:
    """With the records that waited for a game which is here."""
    if not parcel.dormant:
        return parcel
    try:
        woken = _rescued(parcel.dormant)
    except Refusal as refusal:
        woken = Parcel(left_out=(str(refusal),))
    return replace(
        parcel,
        entries=woken.entries | parcel.entries,
        fights=woken.fights | parcel.fights,
        dormant=woken.dormant,
        left_out=parcel.left_out + woken.left_out,
    )


def _from_json(text: str) -> Parcel:
    check_shape(data := _utf_8(text))
    try:
        file = msgspec.json.decode(data, type=File)
    except msgspec.ValidationError as error:
        raise Refusal(f"It is not a Standoff file, or is damaged: {error}.") from error
    except ValueError as error:
        raise Refusal(f"It is not JSON, or is cut off: {error}.") from error
    if file.standoff is None:
        raise Refusal("It is not a Standoff file.")
    check_version(file.standoff)
    if file.storage is not None:
        return _rescued(file.storage)
    return _woken(checked(file.data, file.standoff))


def _from_link(link: Link) -> Parcel:
    if link.mark == PLAYERS:
        raise Refusal(BY_ITSELF)
    envelope = link.envelope()
    return _woken(checked(envelope.data, envelope.standoff))


def _from_several(links: list[Link]) -> Parcel:
    whole = Parcel()
    for number, link in enumerate(links, 1):
        try:
            part = _from_link(link)
        except Refusal as refusal:
            part = Parcel(left_out=(f"Link {number}. {refusal}",))
        whole = replace(
            whole,
            entries=whole.entries | part.entries,
            fights=whole.fights | part.fights,
            packs=whole.packs | part.packs,
            left_out=whole.left_out + part.left_out,
        )
    if whole.empty:
        raise Refusal(" ".join(whole.left_out) or "It is empty.")
    return whole


def _what_else(text: str) -> str:
    """Of text that has neither a backup nor a link in it."""
    if not text.strip():
        return "It is empty."
    if not text.isascii() and UNDECODED.search(text):
        return "It is not a Standoff file: it has no link, and does not hold text in UTF-8."
    if "{" in text:
        return 'It is not a Standoff file, or is cut off: its "standoff" version is missing.'
    return NO_LINK


def _as_pack(text: str) -> Parcel:
    pack = read_pack(text)
    try:
        opened(pack)
    except MissingGame as missing:
        keys = {name: key for key, title in GAMES.titles().items() for name in (title, key)}
        if meant := nearest(pack.game, keys):
            raise Refusal(f"{missing} Did you mean “{keys[meant]}”?") from missing
        raise
    return Parcel(packs={pack.uid: pack})


def contents(text: str) -> Parcel | Link:
    """A pack, a backup, shared links or one players' link, through whatever is around them."""
    check_size(len(text))
    if fenced := FENCED.search(text):
        text = fenced[1] if is_pack(fenced[1]) else text
    if is_pack(text) and (GAME_LINE.search(text) or not (is_backup(text) or find_link(text))):
        return _as_pack(text)
    if is_backup(text):
        return _from_json(text[text.index("{") : text.rfind("}") + 1 or None])
    links = different_links(text)
    if not links:
        raise Refusal(_what_else(text))
    if len(links) > 1:
        return _from_several(links)
    return links[0] if links[0].mark == PLAYERS else _from_link(links[0])


def from_paste(text: str) -> Parcel:
    found = contents(text)
    if isinstance(found, Link):
        raise Refusal(BY_ITSELF)
    return found


def from_file(content: bytes | str) -> Parcel:
    """A backup, or links that someone has saved in a file."""
    return from_paste(text_of(content) if isinstance(content, bytes) else content)
