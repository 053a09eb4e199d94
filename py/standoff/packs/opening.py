"""What a pack holds, made for its game. Opening one is also how it is checked."""

from collections import ChainMap
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import takewhile
from typing import Any, TypeVar

from msgspec.structs import replace

from standoff.common.stock import STOCK
from standoff.engine.house.numbers import changed, spelled_out
from standoff.engine.house.pack import Pack, Spec
from standoff.engine.rules.campaign import Encounter
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.armory import Armory
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.custom import Custom
from standoff.engine.state.data import Data
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.scene import Scene
from standoff.packs.conforming import conformed, inside, nth_of, wrong
from standoff.packs.encounters import Stock, encounter_of
from standoff.packs.files import as_plain, shipped
from standoff.packs.layouts import LAYOUTS, scene_of
from standoff.packs.moves import check_moves, once_each
from standoff.packs.people import check_weapon, person

F = TypeVar("F", bound=AnyFight)

RULES = ("house", "moves", "conditions")


def _laid_over(book: Any, changes: Any) -> Any:
    if not (isinstance(book, dict) and isinstance(changes, dict)):
        return changes
    return book | {key: _laid_over(book.get(key), it) for key, it in changes.items()}


def house_with(where: str, house: Data, changes: Spec) -> Data:
    """A table's rows that are not named stay as they are."""
    return conformed(where, _laid_over(spelled_out(house), changes), type(house))


def spec_of_house(house: Data) -> Spec:
    """Only what differs from the book. A list goes whole."""
    spec: Spec = {}
    for leaf in changed(house):
        table, value = spec, house
        *way, last = [*takewhile(lambda it: isinstance(it, str), leaf.path)]
        for key in way:
            table, value = table.setdefault(str(key), {}), getattr(value, str(key))
        table[str(last)] = spelled_out(getattr(value, str(last)))
    return spec


def spec_of_rules(fight: AnyFight) -> Spec:
    """Whatever is not by the book, as an encounter holds it."""
    custom = fight.custom
    rules = (spec_of_house(fight.house), as_plain(custom.moves), as_plain(custom.conditions))
    return {key: it for key, it in zip(RULES, rules, strict=True) if it}


class Opened:
    """Each part is made when it is first wanted, and raises Refusal if it is wrong."""

    def __init__(self, game: AnyGame, pack: Pack, *, book: bool = False) -> None:
        """`book`: it is where the game's own templates come from."""
        self.game, self.pack, self._book = game, pack, book
        self.armory = Armory(pack.guns, pack.blades, pack.explosives)

    @cached_property
    def house(self) -> Data:
        return house_with("house", self.game.fight().house, self.pack.house)

    def ruling(self, fight: F) -> F:
        """The fight keeps all that it needs, whatever becomes of the pack."""
        pack = self.pack
        return replace(
            fight, house=self.house, custom=Custom(pack.name, pack.moves, pack.conditions)
        )

    @cached_property
    def layouts(self) -> list[Scene]:
        specs = enumerate(self.pack.layouts)
        return [scene_of(nth_of("layouts", at, it), it) for at, it in specs]

    @cached_property
    def _borrowed(self) -> Stock:
        """The game's, and its own weapons and layouts, which come first where names clash."""
        armory, templates = STOCK, {}
        if not self._book:
            templates = {it.name: it for it in self.game.templates()}
        others = [] if self._book or self.pack.era else self.game.packs()
        for other in (Opened(self.game, it) for it in others):
            armory += other.armory
            templates |= {it.name: it for it in other.templates}
        return Stock(armory + self.armory, templates, {})

    @cached_property
    def templates(self) -> list[Combatant]:
        armory, known, _ = self._borrowed
        made: list[Combatant] = []
        for at, spec in enumerate(self.pack.templates):
            so_far = {**known, **{it.name: it for it in made}}
            made.append(person(nth_of("templates", at, spec), self.game, spec, so_far, armory))
        return made

    @cached_property
    def stock(self) -> Stock:
        armory, known, _ = self._borrowed
        templates = {**known, **{it.name: it for it in self.templates}}
        return Stock(armory, templates, ChainMap({it.name: it for it in self.layouts}, LAYOUTS))  # type: ignore[arg-type]

    def _encounter(self, where: str, spec: Spec) -> Encounter:
        """Its own numbers take the place of the pack's, and so do its own moves and conditions."""
        made, rules = encounter_of(where, self.game, spec, self.stock), self.pack
        own = conformed(where, {key: spec[key] for key in ("name", *RULES) if key in spec}, Pack)
        if own.house:
            house_with(inside(where, "house"), made.fight.house, own.house)
            rules = replace(rules, house=own.house)
        if own.moves or own.conditions:
            check_moves(where, self.game, own)
            rules = replace(rules, moves=own.moves, conditions=own.conditions)
        if not rules.has_rules:
            return made
        return made._replace(fight=Opened(self.game, rules).ruling(made.fight))

    def _encounters(self, *, samples: bool) -> list[Encounter]:
        return [
            self._encounter(nth_of("encounters", at, it), it)
            for at, it in enumerate(self.pack.encounters)
            if (self._book and it.get("sample", False)) == samples
        ]

    @cached_property
    def encounters(self) -> list[Encounter]:
        return self._encounters(samples=False)

    @cached_property
    def sample(self) -> AnyFight:
        return self._encounters(samples=True)[0].fight

    def checked(self) -> "Opened":
        pack, customs = self.pack, self.game.customs
        if not pack.game and (pack.has_rules or pack.templates or pack.encounters):
            raise wrong("", 'it needs a game, such as game = "…", for its rules and people.')
        self.house  # noqa: B018
        check_moves("", self.game, pack)
        for what, weapons in (("guns", pack.guns), ("blades", pack.blades)):
            for weapon in weapons:
                where = f"{what} “{weapon.name}”"
                if weapon.edges and not pack.game:
                    raise wrong(where, 'for its edges, the pack needs a game, such as game = "…".')
                check_weapon(where, weapon, customs.edged)
        once_each("templates", (it.name for it in self.templates))
        once_each("layouts", (it.name for it in self.layouts))
        once_each("encounters", (it.fight.name for it in self.encounters))
        return self


class Book:
    """A game's own templates, sample and encounters, from a pack in its Python package."""

    def __init__(self, package: str, file: str, game: Callable[[], AnyGame]) -> None:
        self._package, self._file, self._game = package, file, game

    @cached_property
    def _opened(self) -> Opened:
        return Opened(self._game(), shipped(self._package, self._file), book=True)

    def templates(self) -> Sequence[Any]:
        return self._opened.templates

    def sample(self) -> Any:
        """The encounter that says `sample = true`."""
        return self._opened.sample

    def encounters(self) -> Sequence[Encounter]:
        return self._opened.encounters
