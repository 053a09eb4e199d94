"""Checking a parcel from outside, record by record, so that one fault costs one record."""

import re
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Raw, Struct
from msgspec.structs import astuple

from standoff.catalog import MissingGame
from standoff.engine.house.pack import Pack
from standoff.engine.state.armory import Armory
from standoff.engine.state.data import MOST_ROWS, Data, Refusal
from standoff.engine.views.players import player_view
from standoff.library.campaign.roster import MOST_ENTRIES, Entry
from standoff.library.format import UID, decoded
from standoff.library.migrations.format_2 import entry_in
from standoff.library.migrations.turns import unrolled
from standoff.library.preferences import Preferences
from standoff.library.sharing.dormant import as_stored, only_records
from standoff.library.sharing.parcel import Parcel
from standoff.library.storage import saves
from standoff.library.storage.packs import MOST_PACKS, opened
from standoff.library.storage.saves import FIGHT, LOGS_TOO_BIG, MOST_LOG_BYTES, Save
from standoff.library.storage.shelves import KINDS
from standoff.library.storage.titles import titled
from standoff.library.store import ENTRY, PACK

T = TypeVar("T")

MOST_FIGHTS = 2000
MOST_GAINED_ROWS = 10 * MOST_ROWS
"""Play adds Injuries and banked dice past the rows that can be added by hand."""
NOTHING = Raw(b"null")


class Unchecked(Struct, forbid_unknown_fields=True):
    """A parcel whose records are still JSON."""

    entries: dict[str, Raw] = {}
    fights: dict[str, Raw] = {}
    packs: Annotated[dict[str, Raw], Meta(max_length=MOST_PACKS)] = {}
    armory: Raw = NOTHING
    preferences: Raw = NOTHING
    unreadable: dict[str, str] = {}
    dormant: dict[str, str] = {}
    left_out: Annotated[tuple[str, ...], Meta(max_length=MOST_ENTRIES + MOST_FIGHTS)] = ()


def _check_rows(record: Data, most: int = MOST_GAINED_ROWS) -> None:
    if any(isinstance(rows, tuple) and len(rows) > most for rows in astuple(record)):
        raise Refusal(f"It has a list longer than the limit of {most:,} rows.")


def _armory(raw: Raw) -> Armory:
    _check_rows(armory := decoded(raw, Armory), MOST_ROWS)
    return armory


def _ones(sides: int) -> int:
    return 1


class _Checker:
    def __init__(self, left_out: tuple[str, ...], version: int, backup: bool) -> None:
        self.backup = backup
        self.dormant: dict[str, str] = {}
        self.left_out = list(left_out)
        self.version = version
        self.log_bytes = 0

    def one(self, kind: str, raw: Raw, read: Callable[[Raw], T]) -> T | None:
        try:
            return None if raw == NOTHING else read(raw)
        except Refusal as refusal:
            text = bytes(raw).decode(errors="replace")
            self.left_out.append(f"{titled(kind, text)}. {refusal}")
            return None

    def each(self, prefix: str, records: dict[str, Raw], read: Callable[[Raw], T]) -> dict[str, T]:
        def misnamed(raw: Raw) -> Any:
            raise Refusal("It is damaged: its id is not one of ours.")

        def read_or_keep(uid: str, raw: Raw) -> T | None:
            try:
                return read(raw)
            except MissingGame:
                if not self.backup:
                    raise
                self.dormant |= as_stored(prefix, uid, raw, self.version)
                return None

        found = {
            uid: self.one(
                KINDS[prefix], raw, partial(read_or_keep, uid) if re.match(UID, uid) else misnamed
            )
            for uid, raw in records.items()
        }
        return {uid: record for uid, record in found.items() if record is not None}

    def entry(self, raw: Raw) -> Entry:
        entry = entry_in(raw, self.version)
        _check_rows(entry.sheet)
        _check_rows(entry.who)
        return entry

    def pack(self, raw: Raw) -> Pack:
        pack = decoded(raw, Pack)
        try:
            opened(pack)
        except MissingGame:
            if not self.backup:
                raise
        return pack

    def fight(self, raw: Raw) -> Save:
        if self.log_bytes > MOST_LOG_BYTES:
            raise Refusal(LOGS_TOO_BIG)
        save = saves.from_json(raw, self.version)
        for me in save.fight.everyone().values():
            _check_rows(me)
        self.log_bytes += save.check_log()
        player_view(unrolled(save.session(), _ones).replayed(_ones))
        return save


def check_counts(*, entries: int, fights: int) -> None:
    if entries > MOST_ENTRIES:
        raise Refusal(f"It has {entries:,} entries; a roster holds {MOST_ENTRIES:,}.")
    if fights > MOST_FIGHTS:
        raise Refusal(f"It has more fights than the limit of {MOST_FIGHTS:,}.")


def checked(data: bytes | Raw, version: int) -> Parcel:
    """Every record that is whole, and the names of the rest. With none whole, it is refused."""
    unchecked = decoded(data, Unchecked)
    check_counts(entries=len(unchecked.entries), fights=len(unchecked.fights))
    checker = _Checker(unchecked.left_out, version, backup=unchecked.preferences != NOTHING)
    parcel = Parcel(
        entries=checker.each(ENTRY, unchecked.entries, checker.entry),
        fights=checker.each(FIGHT, unchecked.fights, checker.fight),
        packs=checker.each(PACK, unchecked.packs, checker.pack),
        armory=checker.one("The armory", unchecked.armory, _armory),
        preferences=checker.one(
            "The settings", unchecked.preferences, lambda raw: decoded(raw, Preferences)
        ),
        unreadable=unchecked.unreadable,
        dormant=checker.dormant | only_records(unchecked.dormant),
        left_out=tuple(checker.left_out),
    )
    if parcel.empty and parcel.left_out:
        raise Refusal(parcel.left_out[0])
    return parcel
