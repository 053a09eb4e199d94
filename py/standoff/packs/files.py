"""A pack as TOML."""

import pkgutil
import re
import unicodedata
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from standoff.engine.house.pack import Pack
from standoff.engine.play.packing import check_shape
from standoff.engine.state.data import Refusal
from standoff.packs.conforming import conformed

MOST_CHARACTERS = 500_000
BEGINNING = re.compile(
    r"""(?:\s*+#.*+)*+\s*+(?:["']?[\w-]{1,40}["']?[ \t\xa0]*=|\[+[\w.]{1,40}\]+\s)"""
)
TEXT = re.compile(r"""(?s:\"{3}.*?\"{3}|'{3}.*?'{3})|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|#[^\n]*+""")
"""Strings and comments, whose brackets are not nesting."""


def is_pack(text: str) -> bool:
    return BEGINNING.match(text) is not None


def _plainly_spaced(text: str) -> str:
    """Text copied from a web page has no-break spaces, which TOML allows only in strings."""
    return re.sub(f"({TEXT.pattern})|\xa0", lambda it: it[1] or " ", re.sub("\r\n?", "\n", text))


def read_pack(text: str) -> Pack:
    """Raises Refusal, with the line or the key."""
    import tomllib  # start-up does not need it

    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"A pack has at most {MOST_CHARACTERS:,} characters.")
    if stray := re.search("[\udc80-\udcff]", text):
        line = text.count("\n", 0, stray.start()) + 1
        raise Refusal(f"Line {line} is not UTF-8. Save the file as UTF-8, and try again.")
    check_shape(TEXT.sub("", text).encode())
    try:
        plain = tomllib.loads(_plainly_spaced(text))
    except ValueError as error:
        curly = " Use straight quotes, not curly ones." if re.search("= *[“‘]", text) else ""
        raise Refusal(f"It is not TOML: {error}.{curly}") from error
    pack = conformed("", plain, Pack)
    return replace(pack, game=unicodedata.normalize("NFKC", pack.game).strip().lower())


def as_plain(value: object) -> Any:
    """Without whatever is at its default."""
    return msgspec.json.decode(msgspec.json.encode(value))


def write_pack(pack: Pack) -> str:
    import tomli_w

    return tomli_w.dumps(as_plain(pack), multiline_strings=True)


@cache
def shipped(package: str, file: str) -> Pack:
    """One that is in a Python package."""
    content = pkgutil.get_data(package, file)
    assert content
    return read_pack(content.decode())
