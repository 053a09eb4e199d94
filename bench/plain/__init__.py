"""Plain shoot-outs that never change, so that benchmarks compare and tests know the ground."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from msgspec.structs import force_setattr

from standoff.catalog import GAMES
from standoff.listing import Bill, bill_of
from standoff.packs.opening import Book

KEYS = ("violence", "pigs", "revolver")


@cache
def plain(key: str) -> Book:
    return Book("bench.plain", f"{key}.toml", lambda: GAMES[key])


@cache
def _bills(key: str) -> tuple[Bill, ...]:
    encounters = (bill_of(it.fight, it.grade) for it in plain(key).encounters())
    return (bill_of(plain(key).sample()), *encounters)


def _use(key: str, sample: Any, encounters: Any, bills: tuple[Bill, ...]) -> None:
    force_setattr(GAMES[key], "sample", sample)
    force_setattr(GAMES[key], "encounters", encounters)
    GAMES.revise(next(it for it in GAMES.found if it.key == key), bills=bills)


@contextmanager
def in_place_of_the_ready_made() -> Iterator[None]:
    bills = {it.key: it.bills for it in GAMES.described()}
    own = {key: (GAMES[key].sample, GAMES[key].encounters, bills[key]) for key in KEYS}
    for key in KEYS:
        _use(key, plain(key).sample, plain(key).encounters, _bills(key))
    try:
        yield
    finally:
        for key, its in own.items():
            _use(key, *its)
