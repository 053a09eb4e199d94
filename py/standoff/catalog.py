"""The games that there are. Each is imported when it is first used."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

import msgspec
from msgspec.structs import replace

from standoff.engine.rules.game import AnyGame, Game
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import NAME_LENGTH, Refusal
from standoff.engine.state.fight import AnyFight
from standoff.listing import Listing, bill_of


class MissingGame(Refusal):
    """It is not here, or it is broken."""

    def __init__(self, key: str, why: str) -> None:
        self.key = key[:NAME_LENGTH]
        super().__init__(f"This needs the game “{self.key}”, which {why}")


class NotInstalled(Exception):
    """Its wheel is on the site. Install that, and try again."""

    def __init__(self, listing: Listing) -> None:
        self.listing = listing


class Catalog:
    def __init__(self) -> None:
        self._found: list[Listing] | None = None
        self._loaded: dict[str, AnyGame] = {}

    def use(self, listings: str) -> None:
        """As JSON, in place of the entry points. A site is told of its games when it is made."""
        self._found, self._loaded = msgspec.json.decode(listings, type=list[Listing]), {}

    @property
    def found(self) -> list[Listing]:
        if self._found is None:
            from standoff.entry_points import installed

            self._found = installed()
        return self._found

    def _listing(self, key: str) -> Listing:
        for listing in self.found:
            if listing.key == key:
                return listing
        raise MissingGame(key, "this copy of Standoff does not have.")

    def revise(self, old: Listing, **fields: object) -> None:
        self._found = [replace(it, **fields) if it == old else it for it in self.found]

    @contextmanager
    def including(self, game: AnyGame) -> Iterator[None]:
        """For a while, whether it is installed or not."""
        found, loaded = self.found, self._loaded
        self._found = [Listing(game.key, "", "", game.title), *found]
        self._loaded = loaded | {game.key: game}
        try:
            yield
        finally:
            self._found, self._loaded = found, loaded

    def is_loaded(self, key: str) -> bool:
        return key in self._loaded

    def check(self, key: str) -> None:
        """Raises MissingGame, as far as can be told without importing it."""
        if trouble := self._listing(key).trouble:
            raise MissingGame(key, f"cannot be used. {trouble}")

    def __getitem__(self, key: str) -> AnyGame:
        """Raises MissingGame or NotInstalled."""
        if key not in self._loaded:
            self.check(key)
            listing = self._listing(key)
            if listing.wheels:
                raise NotInstalled(listing)
            try:
                self._loaded[key] = _imported(listing)
            except (Exception, SystemExit) as error:
                self._failed(listing, error)
                self.check(key)
        return self._loaded[key]

    def _failed(self, listing: Listing, error: BaseException) -> None:
        logging.getLogger(__name__).debug("A game failed to import", exc_info=error)
        cause = f"{type(error).__name__}: {error}".removesuffix(".")
        self.revise(listing, trouble=f"It fails to import. {cause}.")
        self._loaded.pop(listing.key, None)

    def described(self) -> list[Listing]:
        """All of them, Standoff's own first. Any whose title is not yet known is imported."""
        for listing in self.found:
            if not (listing.title or listing.trouble):
                self._describe(listing)
        return sorted(self.found, key=lambda it: (not it.own, it.title or it.key))

    def _describe(self, listing: Listing) -> None:
        try:
            game = self[listing.key]
            game.campaign()
            bills = (
                bill_of(game.sample()),
                *(bill_of(it.fight, it.grade) for it in game.encounters()),
            )
        except MissingGame:
            return
        except Exception as error:
            self._failed(listing, error)
            return
        self.revise(
            listing,
            title=game.title,
            blurb=game.blurb,
            bills=bills,
        )

    def titles(self) -> dict[str, str]:
        """By key, of those that can be played."""
        return {it.key: it.title for it in self.described() if not it.trouble}


def _imported(listing: Listing) -> AnyGame:
    module, _, name = listing.entry.partition(":")
    game = getattr(import_module(module), name) if name else None
    if not isinstance(game, Game):
        raise TypeError(f"{listing.entry} is not a Game")
    if game.key != listing.key:
        raise ValueError(f"its tag is {game.key!r}, and its entry point's name is {listing.key!r}")
    return game


GAMES = Catalog()


def game_of(thing: AnyFight | Combatant) -> AnyGame:
    return GAMES[str(thing.__struct_config__.tag)]
