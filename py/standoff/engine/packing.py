"""Data squeezed into text that is safe in storage and in links."""

import base64
import zlib

import msgspec

from standoff.engine.data import Refusal

MOST_BYTES = 20_000_000


def pack(value: object) -> str:
    squeezed = zlib.compress(msgspec.json.encode(value))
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
