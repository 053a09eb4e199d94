"""The packs that are in use: the referee's own, and those that come with a game for an era."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from typing import TypeVar
from zlib import crc32

from msgspec.structs import replace

from standoff.catalog import GAMES, MissingGame
from standoff.engine.house.pack import Pack
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.armory import Armory, Blade, Explosive, Gun
from standoff.engine.state.data import NAME_LENGTH
from standoff.library.campaign.roster import Entry, new_entry
from standoff.packs.opening import Opened

W = TypeVar("W", Gun, Blade, Explosive)

BOOK = "book"
"""In place of a pack's id: no house rules at all."""
MOST_PACKS = 50
LONGEST_SLUG = 23


def opened(pack: Pack) -> Opened:
    """Raises Refusal. One for any game is opened for the first."""
    return Opened(GAMES[pack.game or next(iter(GAMES.titles()))], pack).checked()


@cache
def of_eras(game: AnyGame) -> dict[int, Opened]:
    return {it.era: Opened(game, it) for it in game.packs()}


def _template_id(key: str, name: str) -> str:
    if re.fullmatch("[A-Z][a-z]*( [a-z]+)*", name) and len(name) <= LONGEST_SLUG:
        return f"{key}-{name.lower().replace(' ', '-')}"
    return f"{key}-{crc32(name.encode())}"


@cache
def ready_made(game: AnyGame, era: int = 0) -> dict[str, Entry]:
    """The templates that come with a game. Editing one stores an entry under the same id."""
    modern = of_eras(game).get(era) if era else None
    templates = modern.templates if modern else game.templates()
    return {_template_id(game.key, it.name): new_entry(it, template=True) for it in templates}


def ready_made_as(uid: str) -> Entry | None:
    key, _, slug = uid.partition("-")
    with suppress(MissingGame):
        if slug and uid in ready_made(GAMES[key]):
            return ready_made(GAMES[key])[uid]
        for era in of_eras(GAMES[key]) if slug else ():
            if uid in ready_made(GAMES[key], era):
                return ready_made(GAMES[key], era)[uid]
    return None


def templates_prefix(pack: str) -> str:
    return f"pack-{crc32(pack.encode()):08x}-"


@lru_cache(maxsize=MOST_PACKS)
def templates_of(uid: str, pack: Opened) -> dict[str, Entry]:
    ids = (f"{templates_prefix(uid)}{crc32(it.name.encode()):08x}" for it in pack.templates)
    return {key: new_entry(it, template=True) for key, it in zip(ids, pack.templates, strict=True)}


def with_packs(armory: Armory, packs: Iterable[Opened]) -> Armory:
    """A weapon whose name is taken has its pack's after it."""
    for pack in packs:
        taken = {it.name: it for it in armory.everything()}
        guns, blades, explosives = pack.armory.guns, pack.armory.blades, pack.armory.explosives
        armory += Armory(
            _apart(guns, taken, pack), _apart(blades, taken, pack), _apart(explosives, taken, pack)
        )
    return armory.told_apart()


def _apart(weapons: tuple[W, ...], taken: Mapping[str, object], pack: Opened) -> tuple[W, ...]:
    def marked(name: str) -> str:
        return f"{name[: NAME_LENGTH - 23]} ({pack.pack.name[:20]})" if name in taken else name

    return tuple(replace(it, name=marked(it.name)) for it in weapons if taken.get(it.name) != it)
