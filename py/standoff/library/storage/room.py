"""How much fits in storage. Browsers differ and do not say, so it is found by trying."""

import re

from standoff.library.store import Changes, StorageFull, Store

PROBE = "standoff-probe"
ROOM_STEP = 2000
WIDE = re.compile(r"[^\x00-\xff]")
"""Safari counts a whole text at two bytes a character once it has one outside Latin-1."""


def _fits(store: Store, text: str) -> bool:
    try:
        store.set(PROBE, text)
    except StorageFull:
        return False
    store.set(PROBE, None)
    return True


def room(store: Store, wanted: int) -> int:
    """How many more plain characters fit, up to `wanted`."""
    if _fits(store, "x" * wanted):
        return wanted
    enough, too_big = 0, wanted
    while too_big - enough > ROOM_STEP:
        size = (enough + too_big) // 2
        enough, too_big = (size, too_big) if _fits(store, "x" * size) else (enough, size)
    return enough


def doubles_wide_text(store: Store, free: int) -> bool:
    """`free` is all the room that is left, of which three quarters do not fit twice."""
    return not _fits(store, "’" + "x" * (free * 3 // 4))


def _size(text: str, doubled: bool) -> int:
    if text.isascii() or not WIDE.search(text):
        return len(text)
    utf_16 = len(text.encode("utf-16-le", errors="surrogatepass"))
    return utf_16 if doubled else utf_16 // 2


def size_of(changes: Changes, *, doubled: bool) -> int:
    """In plain characters. `doubled`: wide text counts twice."""
    return sum(len(key) + _size(text, doubled) for key, text in changes.items() if text is not None)
