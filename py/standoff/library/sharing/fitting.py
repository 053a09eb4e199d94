"""Choosing what of a parcel to take when storage has no room for all of it."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from standoff.library.sharing.adding import Choices, unpacked
from standoff.library.sharing.parcel import Parcel
from standoff.library.storage import saves
from standoff.library.storage.room import doubles_wide_text, room, size_of
from standoff.library.storage.shelves import Shelves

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
    everything = unpacked(parcel, shelves, Choices(settings=True))
    at_most = size_of(everything, doubled=True) + SPARE
    free = room(shelves.store, at_most)
    if free >= at_most or not parcel.fights:
        return Fit(parcel)
    size = partial(size_of, doubled=doubles_wide_text(shelves.store, free))
    free -= SPARE
    if size(everything) <= free:
        return Fit(parcel)
    newest = sorted(parcel.fights.items(), key=lambda item: -item[1].saved)
    fights = {uid: save.without_undo() for uid, save in newest}
    free -= size(unpacked(replace(parcel, fights={}), shelves, Choices(settings=True)))
    without = []
    for uid, save in fights.items():
        if (needed := size(saves.to_store(uid, save))) <= free:
            free -= needed
        else:
            without.append(uid)
    return Fit(replace(parcel, fights=fights), tight=True, without=tuple(without))
