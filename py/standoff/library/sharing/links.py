"""Links. The data is in the fragment, which a browser never sends to a host."""

import re
import string
from collections.abc import Hashable, Iterator
from typing import NamedTuple, TypeVar
from urllib.parse import unquote_to_bytes
from zlib import crc32

from standoff.engine.play.packing import pack, unpack
from standoff.engine.state.data import Refusal
from standoff.library.format import VERSION, Envelope, check_version, decoded, opened, wrapped

T = TypeVar("T")

SHARED, PLAYERS, INVITATION, REPLY = "s", "p", "j", "r"
CHAT_LENGTH = 2000
QR_LENGTH = 2953
MOST_LINKS = 20
MOST_MENTIONS = 10 * MOST_LINKS
"""Of links, counting each repeat: every one must be unpacked to be recognised."""
TELLING_START = 64
"""Two damaged links that begin with so many characters alike are taken to be one."""
NO_LINK = f"That is not a Standoff link or backup. A link has #s{VERSION}/ in it."

NOT_IN_A_LINK = bytes(set(range(256)) - set(f"{string.ascii_letters}{string.digits}#/_-%".encode()))


class Link(NamedTuple):
    mark: str
    version: int
    packed: str
    """It may run on into the words that followed the link."""

    @property
    def fragment(self) -> str:
        return f"#{self.mark}{self.version}/{self.packed}"

    def envelope(self) -> Envelope:
        check_version(self.version)
        return opened(unpack(self.packed))


def to_link(url: str, mark: str, value: object) -> str:
    page = url.partition("#")[0]
    # Chat programs leave a final "-" or "_" out of a link, so it always ends in a digit.
    return f"{page}#{mark}{VERSION}/{pack(wrapped(value))}0"


def _links(text: str, marks: str) -> Iterator[Link]:
    """Through whatever wrapping, quoting or percent-encoding they have suffered."""
    bare = text.encode("ascii", errors="ignore").translate(None, NOT_IN_A_LINK)
    # Undoing percent-encoding is slow, so text with no link in it is spared that.
    gap = "(?:%(?!2[3Ff])..){0,9}+"
    first = re.search(rf"[#%](?:(?<=#)|23){gap}[{marks}]{gap}\d+{gap}(?:/|%2[Ff])".encode(), bare)
    if first is None:
        return
    plain = unquote_to_bytes(bare[first.start() :]).translate(None, NOT_IN_A_LINK + b"%").decode()
    for found in re.finditer(rf"#([{marks}])(\d{{1,4}})/([\w-]*)", plain):
        yield Link(found[1], int(found[2]), found[3])


def find_link(text: str, marks: str = SHARED + PLAYERS) -> Link | None:
    return next(_links(text, marks), None)


def _identity(link: Link) -> Hashable:
    """Where a link ends is known only from unpacking it, so its text will not do."""
    try:
        data = unpack(link.packed)
    except Refusal:
        return link.mark, link.packed[:TELLING_START]
    return link.mark, len(data), crc32(data)


def different_links(text: str) -> list[Link]:
    """Each once, although mail and chat programs write a link as `URL<URL>` or `[URL](URL)`."""
    found: dict[Hashable, Link] = {}
    for mentions, link in enumerate(_links(text, SHARED + PLAYERS), 1):
        found.setdefault(_identity(link), link)
        if len(found) > MOST_LINKS or mentions > MOST_MENTIONS:
            raise Refusal(f"It has more links than the limit of {MOST_LINKS}.")
    return list(found.values())


def from_link(text: str, kind: type[T]) -> T:
    link = find_link(text)
    if link is None:
        raise Refusal(NO_LINK)
    return decoded(link.envelope().data, kind)
