"""Data squeezed into text that is safe in storage and in links."""

import base64
import re
import zlib

import msgspec

from standoff.engine.state.data import Refusal

MOST_BYTES = 20_000_000
MOST_DEPTH = 32
MOST_VALUES = 600_000
"""Of lists and objects. A small link can unpack to millions, which take long to build."""

STRING = re.compile(rb'"[^"]*+"?')
BRACKETS = bytes.maketrans(b"{}", b"[]")
NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))


def _brackets(data: bytes) -> bytes:
    """Those outside strings, all made square."""
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    # Few strings hold a bracket, and dropping the rest first is far quicker than the pattern.
    marks = unescaped.translate(BRACKETS, NOT_STRUCTURE).replace(b'""', b"")
    return STRING.sub(b"", marks)


def check_shape(data: bytes) -> None:
    """Refuse JSON before it is decoded: Pyodide's stack ends before Python notices, for good."""
    if data.count(b"[") + data.count(b"{") <= MOST_DEPTH:
        return
    brackets = _brackets(data)
    if brackets.count(b"[") > MOST_VALUES:
        raise Refusal(f"It has more parts than the limit of {MOST_VALUES:,}.")
    for _ in range(MOST_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or brackets.count(b"[") > MOST_DEPTH:
        raise Refusal(f"It is nested deeper than the limit of {MOST_DEPTH} levels.")


def pack(value: object, *, quickly: bool = False) -> str:
    level = zlib.Z_BEST_SPEED if quickly else zlib.Z_DEFAULT_COMPRESSION
    squeezed = zlib.compress(msgspec.json.encode(value), level)
    return base64.urlsafe_b64encode(squeezed).decode().rstrip("=")


def unpack(text: str) -> bytes:
    """The JSON in packed text. The stream marks its own end, so whatever follows is ignored."""
    stream = zlib.decompressobj()
    try:
        # "A" is six zero bits: it fills out the last group wherever the text happens to stop.
        squeezed = base64.urlsafe_b64decode(text + "A" * (-len(text) % 4))
        data = stream.decompress(squeezed, MOST_BYTES + 1)
    except (ValueError, zlib.error) as error:
        raise Refusal("It is damaged: part of it has been changed or cut off.") from error
    if len(data) > MOST_BYTES:
        raise Refusal("It unpacks to more than the limit of 20 MB.")
    if not stream.eof:
        raise Refusal("It is cut off: its end is missing.")
    return data
