"""Plain shoot-outs that never change, so that benchmarks compare and tests know the ground."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from msgspec.structs import force_setattr

from standoff.catalog import GAMES
from standoff.packs.opening import Book

KEYS = ("violence", "pigs", "revolver")


@cache
def plain(key: str) -> Book:
    return Book("bench.plain", f"{key}.toml", lambda: GAMES[key])


@contextmanager
def in_place_of_the_ready_made() -> Iterator[None]:
    own = {key: (GAMES[key].sample, GAMES[key].encounters) for key in KEYS}
    for key in KEYS:
        force_setattr(GAMES[key], "sample", plain(key).sample)
        force_setattr(GAMES[key], "encounters", plain(key).encounters)
    try:
        yield
    finally:
        for key, (sample, encounters) in own.items():
            force_setattr(GAMES[key], "sample", sample)
            force_setattr(GAMES[key], "encounters", encounters)
