"""Links. The data is in the fragment, which a browser never sends to a host."""

import re
from typing import TypeVar
from urllib.parse import unquote

from standoff.engine.data import Refusal
from standoff.engine.packing import pack, unpack
from standoff.library.format import VERSION, Envelope, check_version, decoded, opened, wrapped

T = TypeVar("T")

SHARED, PLAYERS, INVITATION, REPLY = "s", "p", "j", "r"
CHAT_LENGTH = 2000
QR_LENGTH = 2953


def to_link(url: str, mark: str, value: object) -> str:
    # Chat programs leave a final "-" or "_" out of a link, so it always ends in a digit.
    return f"{url}#{mark}{VERSION}/{pack(wrapped(value))}0"


def find_links(text: str, marks: str = SHARED + PLAYERS) -> list[re.Match[str]]:
    """Each link's mark, version and data, through whatever wrapping or quoting it has suffered."""
    bare = re.sub(r"[^\w#/-]", "", unquote(text), flags=re.ASCII)
    return list(re.finditer(rf"#([{marks}])(\d{{1,4}})/([\w-]*)", bare, flags=re.ASCII))


def find_link(text: str) -> re.Match[str] | None:
    return next(iter(find_links(text)), None)


def envelope_in(text: str) -> Envelope:
    link = find_link(text)
    if link is None:
        raise Refusal(f"That is not a Standoff link or backup. A link has #s{VERSION}/ in it.")
    check_version(int(link[2]))
    return opened(unpack(link[3]))


def from_link(text: str, kind: type[T]) -> T:
    return decoded(envelope_in(text).data, kind)
