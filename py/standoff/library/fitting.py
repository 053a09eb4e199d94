"""Choosing what of a parcel to take when storage has no room for all of it."""

from typing import NamedTuple

from msgspec.structs import replace

from standoff.library import saves
from standoff.library.adding import Choices, unpacked
from standoff.library.parcel import Parcel
from standoff.library.shelves import Shelves
from standoff.library.store import room, size_of

SPARE = 10_000
"""Characters left free, so that the next tap can be saved."""


class Fit(NamedTuple):
    parcel: Parcel
    tight: bool = False
    """It did not fit as it came, so its fights have lost their undo."""
    without: tuple[str, ...] = ()
    """The fights that still do not fit."""


def fitted(parcel: Parcel, shelves: Shelves) -> Fit:
    """The roster and the settings come first, then the newest fights."""
    wanted = size_of(unpacked(parcel, shelves, Choices(settings=True)))
    free = room(shelves.store, wanted + SPARE) - SPARE
    if free >= wanted or not parcel.fights:
        return Fit(parcel)
    newest = sorted(parcel.fights.items(), key=lambda item: -item[1].saved)
    fights = {uid: save.without_undo() for uid, save in newest}
    free -= size_of(unpacked(replace(parcel, fights={}), shelves, Choices(settings=True)))
    without = []
    for uid, save in fights.items():
        if (size := size_of(saves.to_store(uid, save))) <= free:
            free -= size
        else:
            without.append(uid)
    return Fit(replace(parcel, fights=fights), tight=True, without=tuple(without))
