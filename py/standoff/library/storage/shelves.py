"""Everything in storage, read on demand and written whole or not at all."""

import json
import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from msgspec.structs import replace

from standoff.catalog import GAMES, MissingGame, NotInstalled
from standoff.common.stock import STOCK, of_the_era
from standoff.engine.house.pack import Pack
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.armory import Armory
from standoff.engine.state.custom import Custom
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import AnyFight
from standoff.library.campaign.roster import MOST_ENTRIES, Entry, Party
from standoff.library.format import VERSION, from_text, to_text
from standoff.library.migrations.format_2 import stored_entry
from standoff.library.preferences import MOST_DELETED, Preferences
from standoff.library.storage import saves
from standoff.library.storage.glimpses import game_in, glimpsed
from standoff.library.storage.packs import (
    BOOK,
    of_eras,
    opened,
    ready_made,
    ready_made_as,
    templates_of,
    templates_prefix,
    with_packs,
)
from standoff.library.storage.saves import FIGHT, Save
from standoff.library.storage.titles import titled
from standoff.library.store import ENTRY, PACK, PREFIX, Changes, StorageFull, Store, write_all
from standoff.packs.opening import Opened

T = TypeVar("T")
F = TypeVar("F", bound=AnyFight)

ARMORY = PREFIX + "armory"
PREFERENCES = PREFIX + "preferences"
ASIDE = PREFIX + "aside:"
"""Unreadable text that had to make way is kept under this, as a rescue file."""
MOST_RUNS = 9999
MADE_WAY = "It would not open, and something new has been stored in its place."


KINDS = {
    FIGHT: "A fight",
    ENTRY: "A roster entry",
    PACK: "A pack",
    ARMORY: "The armory",
    PREFERENCES: "The settings",
    ASIDE: "Older data",
}


def new_uid() -> str:
    return secrets.token_hex(6)


def _decoded(text: str, kind: type[Any]) -> Any:
    if kind is Entry:
        return stored_entry(text)
    return saves.from_head(text, glimpsed) if kind is Save else from_text(text, kind)


def entry_changes(entries: Mapping[str, Entry | None]) -> dict[str, str | None]:
    """The writes that store these, or remove them."""
    return {ENTRY + uid: to_text(entry) if entry else None for uid, entry in entries.items()}


class Shelves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.unreadable: dict[str, str] = {}
        """The keys that would not open, each with the reason. Their text is never lost."""
        self._read: dict[str, Any] = {}
        self._opened: dict[str, tuple[Pack | None, Opened | None]] = {}
        self._games: dict[str, str] = {}

    def read(self, key: str, kind: type[T]) -> T | None:
        if key not in self._read:
            text = self.store.get(key)
            try:
                self._read[key] = None if text is None else _decoded(text, kind)
            except Refusal as refusal:
                self.set_aside(key, str(refusal))
        value: T | None = self._read[key]
        return value

    def game_of(self, key: str) -> str:
        """Of what is stored under a key, without opening it."""
        if key not in self._games:
            self._games[key] = game_in(self.store.get(key) or "")
        return self._games[key]

    def _all(
        self, prefix: str, kind: type[T], of: Callable[[str], bool] = lambda game: True
    ) -> dict[str, T]:
        """`of`: which games."""
        keys = sorted(it for it in self.store.starting(prefix) if of(self.game_of(it)))
        found = {key.removeprefix(prefix): self.read(key, kind) for key in keys}
        return {uid: value for uid, value in found.items() if value is not None}

    @property
    def preferences(self) -> Preferences:
        return self.read(PREFERENCES, Preferences) or Preferences()

    @property
    def armory(self) -> Armory:
        return self.read(ARMORY, Armory) or STOCK

    def era(self, party: Party | None) -> int:
        return (party and party.era) or self.preferences.era

    def weapons(self, game: AnyGame, party: Party | None) -> Armory:
        """The armory as the sheets of a party offer it."""
        return with_packs(of_the_era(self.armory, self.era(party)), self.in_use(game, party))

    # Packs

    def packs(self) -> dict[str, Pack]:
        found = self._all(PACK, Pack)
        return dict(sorted(found.items(), key=lambda it: it[1].name.casefold()))

    def pack(self, uid: str) -> Opened | None:
        """None if it is gone, or its game is, or that has changed so that it no longer fits."""
        pack = self.read(PACK + uid, Pack)
        if pack and self._opened.get(uid, (None, None))[0] is not pack:
            self._opened[uid] = pack, None
            try:
                self._opened[uid] = pack, opened(pack)
            except MissingGame:
                return None
            except NotInstalled:
                del self._opened[uid]
                raise
            except Refusal as refusal:
                self.set_aside(PACK + uid, str(refusal))
        return self._opened[uid][1] if pack else None

    def packs_for(self, game: AnyGame) -> dict[str, Opened]:
        uids = (uid for uid, it in self.packs().items() if it.game in ("", game.key))
        return {uid: it for uid in uids if (it := self.pack(uid))}

    def in_use(self, game: AnyGame, party: Party | None) -> list[Opened]:
        """The era's, and then the referee's own."""
        modern = of_eras(game).get(self.era(party))
        return [*([modern] if modern else []), *self.packs_for(game).values()]

    def pack_with(self, template: str) -> str:
        """The id of the pack that a template is from, if any."""
        packs = self.packs() if template.startswith("pack-") else ()
        return next((it for it in packs if template.startswith(templates_prefix(it))), "")

    def ruled(self, game: AnyGame, fight: F, party: Party | None = None, pack: str = "") -> F:
        """Under a pack's rules, or else the party's, or else those of any new fight."""
        usual = self.preferences.new_fight(game).house
        for uid in (pack, party.pack if party else "", self.preferences.packs.get(game.key, "")):
            if uid == BOOK:
                return replace(fight, house=game.fight().house, custom=Custom())
            if uid and (found := self.pack(uid)) and found.pack.game == game.key:
                ruled = found.ruling(fight)
                return ruled if found.pack.house else replace(ruled, house=usual)
        return replace(fight, house=usual, custom=Custom())

    # The roster

    def _whole(self, uid: str, entry: Entry) -> bool:
        """Its facts are checked only when it is wanted, which spares start-up."""
        try:
            entry.life  # noqa: B018
        except Refusal as refusal:
            self.set_aside(ENTRY + uid, str(refusal))
            return False
        return True

    def deleted(self, uid: str) -> bool:
        return uid in self.preferences.deleted and self.entry(uid) is None

    def entry(self, uid: str) -> Entry | None:
        if (own := self.read(ENTRY + uid, Entry)) and self._whole(uid, own):
            return own
        return None if uid in self.preferences.dismissed else self._unedited(uid)

    def _unedited(self, uid: str) -> Entry | None:
        if (source := self.pack_with(uid)) and (pack := self.pack(source)):
            return templates_of(source, pack).get(uid)
        return ready_made_as(uid)

    def __getitem__(self, uid: str) -> Entry:
        entry = self.entry(uid)
        if entry is None:
            raise Refusal("They are no longer in the roster.")
        return entry

    def survey(self) -> dict[str, str]:
        """All that is known not to open, having tried all that needs no game to be imported."""
        playable = GAMES.titles()
        self._all(ENTRY, Entry, lambda game: GAMES.is_loaded(game) or game not in playable)
        self.heads()
        self.packs()
        self.read(ARMORY, Armory)
        self.read(PREFERENCES, Preferences)
        return self.unreadable | dict.fromkeys(sorted(self.store.starting(ASIDE)), MADE_WAY)

    def dormant(self) -> dict[str, str]:
        """The keys that will not open for want of a game, each with that game's key."""
        playable = GAMES.titles()
        games = {key: self.game_of(key) for key in self.survey() if key.startswith((FIGHT, ENTRY))}
        return {key: game for key, game in games.items() if game and game not in playable}

    def entries(self, game: str = "") -> dict[str, Entry]:
        """The referee's own, of one game or of all."""
        found = self._all(ENTRY, Entry, lambda its: game in ("", its))
        return {uid: it for uid, it in found.items() if self._whole(uid, it)}

    def roster(self, game: AnyGame, party: Party | None = None) -> dict[str, Entry]:
        """With the templates of the party's era, and of every pack."""
        templates = dict(ready_made(game, self.era(party)))
        for uid, pack in self.packs_for(game).items():
            templates |= templates_of(uid, pack)
        dismissed = self.preferences.dismissed
        kept = {uid: it for uid, it in templates.items() if uid not in dismissed}
        return kept | self.entries(game.key)

    def heads(self) -> dict[str, Save]:
        """Every fight without its history, the latest first. It may be only a glimpse."""
        return dict(sorted(self._all(FIGHT, Save).items(), key=lambda item: -item[1].saved))

    def next_run(self, fight: AnyFight) -> AnyFight:
        """Numbered after every stored run of the same name."""
        runs = (it.fight.tale.run for it in self.heads().values() if it.fight.name == fight.name)
        return fight.having(run=max(runs, default=0) % MOST_RUNS + 1)

    def load(self, uid: str, whole_log: bool = False) -> Save:
        try:
            save = saves.load(self.store, uid)
            save.history()
            if whole_log:
                save.check_log()
        except Refusal as refusal:
            self.set_aside(FIGHT + uid, str(refusal))
            raise
        return save

    def set_aside(self, key: str, why: str) -> None:
        if self.store.get(key) is not None:
            self.unreadable[key], self._read[key] = why, None

    def raw(self, keys: Iterable[str]) -> dict[str, str]:
        """The stored text itself; for a fight, that of its log too."""
        texts = {}
        for key in keys:
            uid = key.removeprefix(FIGHT)
            for part in [key] if uid == key else saves.keys_of(self.store, uid):
                if (text := self.store.get(part)) is not None:
                    texts[part] = text
        return texts

    def title(self, key: str) -> str:
        """What is stored under a key, in words, even if it will not open."""
        kind = next((words for start, words in KINDS.items() if key.startswith(start)), key)
        return (
            titled(kind, self.store.get(key) or "")
            if key.startswith((FIGHT, ENTRY, PACK))
            else kind
        )

    def rescue_file(self, key: str) -> str:
        if key.startswith(ASIDE):
            return self.store.get(key) or ""
        return json.dumps({"standoff": VERSION, "storage": self.raw([key])})

    def making_way(self, changes: Changes) -> Changes:
        """The changes, after setting aside whatever unreadable text they would overwrite."""
        first: dict[str, str | None] = {}
        for key, text in changes.items():
            if text is not None and key in self.unreadable:
                first |= {
                    ASIDE + new_uid(): self.rescue_file(key),
                    **dict.fromkeys(self.raw([key])),
                }
        return {**first, **changes}

    def write(self, changes: Changes) -> bool:
        """Store the changes. True if undo history had to give way to them."""
        changes = self.making_way(changes)
        self._check_room_in_roster(changes)
        try:
            self._write(changes)
        except StorageFull:
            for room in self._ways_to_make_room(changes):
                with suppress(StorageFull):
                    self._write({**room, **changes})
                    return True
            raise
        return False

    def keep(
        self, uid: str, save: Save, stored: tuple[str, ...], also: Changes
    ) -> tuple[Save, bool]:
        """Store a fight, as a last resort with less undo. Also says whether any gave way."""

        def write(save: Save) -> bool:
            return self.write({**saves.to_store(uid, save, stored), **also})

        with suppress(StorageFull):
            return save, write(save)
        for shorter in save.with_less_and_less_undo():
            with suppress(StorageFull):
                write(shorter)
                return shorter, True
        raise StorageFull

    def _write(self, changes: Changes) -> None:
        write_all(self.store, changes)
        for key in changes:
            self._read.pop(key, None)
            self._games.pop(key, None)
            self.unreadable.pop(key, None)

    def _check_room_in_roster(self, changes: Changes) -> None:
        added = {key for key, text in changes.items() if key.startswith(ENTRY) and text}
        if added:
            stored = set(self.store.starting(ENTRY))
            if added - stored and len(added | stored) > MOST_ENTRIES:
                raise Refusal(f"The roster holds at most {MOST_ENTRIES:,} entries.")

    def _with_less_undo(self, changes: Changes) -> Iterator[Changes]:
        """Finished fights first, and the oldest of them first. Their logs stay."""
        oldest_first = list(reversed(self.heads().items()))
        for uid, head in sorted(oldest_first, key=lambda it: it[1].fight.phase != "finished"):
            if head.floor < head.at and FIGHT + uid not in changes:
                with suppress(Refusal):
                    save = self.load(uid)
                    for shorter in save.with_less_and_less_undo():
                        yield saves.to_store(uid, shorter, save.chunks)

    def _ways_to_make_room(self, changes: Changes) -> Iterator[Changes]:
        """Each about twice the last, so that a tap does no more of this slow work than it must."""
        room: dict[str, str | None] = {}
        tried = 0
        for more in self._with_less_undo(changes):
            room |= more
            if len(room) >= 2 * tried:
                tried = len(room)
                yield room
        if room:
            yield room

    def removal(self, uid: str) -> Changes:
        """The changes that delete a roster entry."""
        old = self.preferences
        if self._unedited(uid):
            new = replace(old, dismissed=(*old.dismissed, uid))
        else:
            new = replace(old, deleted=tuple(dict.fromkeys((*old.deleted, uid)))[-MOST_DELETED:])
        return {ENTRY + uid: None, PREFERENCES: to_text(new)}
