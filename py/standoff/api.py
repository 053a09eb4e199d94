"""The public Python API. Everything here is a promise, so it stays small."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from dataclasses import replace as replace_fields
from fractions import Fraction
from os import PathLike, fsdecode
from pathlib import Path
from random import Random, SystemRandom
from typing import Any
from warnings import warn

from msgspec.structs import replace

from standoff.analysis.forecast import forecast
from standoff.catalog import GAMES
from standoff.engine.house.pack import Pack, Spec
from standoff.engine.play.questions import Answer
from standoff.engine.play.session import Session
from standoff.engine.rules.arrivals import with_those_who_left
from standoff.engine.rules.game import AnyGame
from standoff.engine.rules.legality import Illegal, Malformed, Stale
from standoff.engine.saying.phrases import worded
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import MOST_COMBATANTS, Refusal
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import joined, with_the_pcs_of
from standoff.engine.views.chronicle import victors
from standoff.engine.views.plot import stakes_of
from standoff.library.migrations.turns import unrolled
from standoff.library.sharing.files import check_size, from_file, from_paste
from standoff.library.sharing.links import SHARED, find_link, to_link
from standoff.library.sharing.parcel import Parcel
from standoff.library.storage.packs import of_eras
from standoff.library.storage.saves import save_of
from standoff.library.storage.shelves import new_uid
from standoff.match import arguments, match
from standoff.match.answering import answer_words
from standoff.match.arguments import check_type
from standoff.packs.conforming import conformed, named
from standoff.packs.encounters import Stock
from standoff.packs.opening import Opened, house_with
from standoff.packs.people import armed, check_edges, with_stats

__all__ = [
    "Forecast",
    "Illegal",
    "Match",
    "Move",
    "Person",
    "encounter",
    "encounters",
    "games",
    "load",
    "new",
    "sample",
]

Source = str | PathLike[str]


@contextmanager
def _refusals_are_illegal() -> Iterator[None]:
    try:
        yield
    except Illegal:
        raise
    except Refusal as refusal:
        raise Malformed(str(refusal)) from refusal


@dataclass(frozen=True)
class Move:
    """Something that can be played in one state of one match. `str` says what it is."""

    _words: str = field(compare=False)
    _move: match.Move = field(hash=False)
    _match: match.Match
    _revision: int
    actor: str | None = field(default=None, compare=False)
    """Who makes it; None for the referee."""
    why: str = field(default="", compare=False)
    """The tactics' reason, if it is the move that they suggest."""

    def __str__(self) -> str:
        return self._words

    def __repr__(self) -> str:
        return f"<Move {self._words}>"


@dataclass(frozen=True)
class Person:
    name: str
    side: str
    pc: bool
    status: str
    """`"standing"`, `"dead"`, or one of the game's own words."""
    place: str | None
    """None in a fight with no places."""
    away: bool = False


@dataclass(frozen=True)
class Forecast:
    runs: int
    wins: dict[str, int]
    """By side. The other runs were unfinished, or left nobody standing."""
    pc_died: int
    """The runs in which a PC died, or was left dying with no friend standing."""


class Match:
    """A fight being played. Get one from `sample`, `new` or `load`."""

    def __init__(self, session: Session, seed: int | None, pack: Opened | None = None) -> None:
        check_type("seed", seed, int, optional=True)
        random = SystemRandom() if seed is None else Random(seed)

        def throw(sides: int) -> int:
            return random.randint(1, sides)

        self._match = match.Match(unrolled(session, throw).reopened(throw), throw)
        self._pack = pack
        self._before: list[Session] = []
        """Before each move, since an answer to a question is no step of the fight."""

    @property
    def over(self) -> bool:
        """A goal has decided it or no two who are standing are foes, and no question is open."""
        fight = self._match.fight
        ended = fight.decided() or fight.phase in ("aftermath", "finished")
        return ended and not self._match.session.prompt

    @property
    def people(self) -> list[Person]:
        """Everyone who is or was here, in the order that they joined."""
        fight = self._match.fight
        places = {it.id: it.name for it in fight.scene.places}
        everyone = with_those_who_left(fight).combatants.values()
        return [
            Person(c.name, c.side, c.pc, c.status, place=places.get(c.place), away=c.left == "away")
            for c in everyone
        ]

    @property
    def goals(self) -> list[str]:
        """Each as a sentence. A side that has none must hold the field."""
        return list(stakes_of(self._match.fight).goals)

    @property
    def clocks(self) -> dict[str, tuple[int, int]]:
        """By name: the segments that are filled, and all that it has."""
        return {it.name: (it.filled, it.segments) for it in self._match.fight.plot.clocks}

    @property
    def round(self) -> int:
        """0 before the fight begins, and during an ambush."""
        return self._match.fight.turns.round

    @property
    def winners(self) -> list[str]:
        """The sides that have won. There are none until it is over."""
        return list(victors(self._match.fight)) if self.over else []

    def copy(self, seed: int | None = None) -> "Match":
        """The same fight, to play on apart from this one, with dice of its own."""
        return Match(self._match.session, seed, self._pack)

    def undo(self) -> None:
        """Take back the last move, or the last people added. Raises Illegal if there is none."""
        if not self._before:
            raise Illegal("There is nothing to undo.")
        self._match.become(self._before.pop())

    def moves(self) -> list[Move]:
        """The legal moves: a turn's actions, the answers to an open question, or a new round."""
        if self.over:
            return []
        # The suggestion takes the place of a move that comes to the same.
        offered = [*map(self._offered, self._match.moves()), self.suggest()]
        return list({str(move): move for move in offered}.values())

    def suggest(self) -> Move:
        """One of `moves()`, as the app's tactics would choose."""
        move = None if self.over else self._match.suggest()
        if move is None:
            raise Illegal("The fight is over.")
        return replace_fields(self._offered(move), why=self._match.reason())

    def odds(self, move: Move) -> dict[str, dict[str, Fraction]]:
        """Exact chances, by question and then by outcome. A move with no risk has none."""
        found = self._match.odds(self._taken(move))
        return {stake.title: dict(odds) for stake, odds in found if odds}

    def play(self, move: Move) -> None:
        """Raises Illegal, and changes nothing, unless the move is one of this state's."""
        with _refusals_are_illegal():
            before = self._match.session
            self._match.play(self._taken(move))
            self._before.append(before)

    def add(
        self,
        name: str,
        *,
        template: str | None = None,
        count: int = 1,
        side: str | None = None,
        pc: bool = False,
        weapons: Iterable[str] = (),
        **stats: Any,
    ) -> None:
        """Add people. An enemy with a template's name starts from that template."""
        game = self._match.game
        check_type("name", name, str)
        check_type("template", template, str, optional=True)
        check_type("count", count, int)
        check_type("side", side, str, optional=True)
        check_type("pc", pc, bool)
        if not 1 <= count <= MOST_COMBATANTS:
            raise Malformed(f"count must be a whole number from 1 to {MOST_COMBATANTS}.")
        with _refusals_are_illegal():
            stock = (self._pack or Opened(game, Pack("None"))).stock
            me = _blank(game, name, template, pc, stock)
            me = replace(me, side=side or ("Posse" if pc else "Enemies"))
            for weapon in _weapon_names(weapons):
                me = armed("", game, me, weapon, stock.armory)
            me = with_stats("", game, me, stats, (*me.sheet_fields(), "edges"))
            check_edges("", me.edges, game.customs.edged)
            conformed("", {"name": me.name, "side": me.side}, type(me))
            before = self._match.session
            self._match.edit(f"Added {name}", joined(self._match.fight, me, count))
            self._before.append(before)

    def forecast(self, runs: int = 1000, seed: int = 1) -> Forecast:
        """Play the fight out from its last finished action, leaving the match as it is."""
        check_type("runs", runs, int)
        check_type("seed", seed, int)
        if runs < 1:
            raise Malformed("runs must be a whole number from 1.")
        game, fight = self._match.game, self._match.fight
        results = forecast(game, fight, seed, range(runs))
        wins = {side: results.wins.get(side, 0) for side in fight.sides()}
        return Forecast(runs, wins, results.pc_died)

    def link(self, url: str = "http://localhost:8000/") -> str:
        """A link that opens this fight in the app at `url`. Any copy of the app can paste it."""
        check_type("url", url, str)
        parcel = Parcel(fights={new_uid(): save_of(self._match.session).for_sharing()})
        return to_link(url, SHARED, parcel)

    def _offered(self, move: match.Move) -> Move:
        fight, prompt = self._match.fight, self._match.session.prompt
        if isinstance(move, Answer):
            assert prompt
            words = (
                f"{worded(prompt.question.title(), fight.names())} — {answer_words(prompt, move)}"
            )
        else:
            words = move.described(fight)
        who = prompt.owner if prompt else getattr(move, "actor", 0)
        actor = fight.names().get(who)
        return Move(words, move, self._match, self._match.revision, actor=actor)

    def _taken(self, move: Move) -> match.Move:
        if not isinstance(move, Move):
            raise Malformed("That is not a move. Take one from moves() or suggest().")
        if move._match is not self._match:
            raise Stale("That move belongs to another match.")
        self._match.check(move._move, revision=move._revision)
        return move._move


def _weapon_names(weapons: Iterable[str]) -> list[str]:
    if isinstance(weapons, str):
        return [weapons]
    if not isinstance(weapons, Iterable) or isinstance(weapons, Mapping | bytes):
        raise Malformed(f"weapons must be a list of names, not {type(weapons).__name__}.")
    names = list(weapons)
    for name in names:
        check_type("Each of weapons", name, str)
    return names


def _blank(game: AnyGame, name: str, template: str | None, pc: bool, stock: Stock) -> Combatant:
    start = None if pc else stock.templates.get(name)
    if template is not None:
        start = named("", "template", template, stock.templates)
    start = start or game.combatant(name="")
    return replace(start, name=name, role="pc" if pc else start.role)


def _named(game: str) -> AnyGame:
    check_type("game", game, str)
    if all(it.key != game for it in GAMES.found):
        raise arguments.unknown("game", game, GAMES.titles())
    with _refusals_are_illegal():
        return GAMES[game]


def games() -> list[str]:
    """The keys of the games that are installed. One that is broken gives a warning instead."""
    for it in GAMES.described():
        if it.trouble:
            warn(it.complaint, stacklevel=2)
    return list(GAMES.titles())


def _pack(game: AnyGame, link_or_path: Source | None) -> Opened | None:
    if link_or_path is None:
        return None
    with _refusals_are_illegal():
        held = [*_parcel(link_or_path).packs.values()]
    packs = [it for it in held if it.game in ("", game.key)]
    if held and not packs:
        its = GAMES.titles().get(held[0].game, held[0].game)
        raise Malformed(f"“{held[0].name}” is a pack for {its}, not for {game.title}.")
    if len(packs) != 1:
        raise Malformed(f"pack must hold one pack for {game.title}, and it holds {len(packs)}.")
    return Opened(game, packs[0])


def _begun(
    game: AnyGame, fight: AnyFight, seed: int | None, pack: Opened | None, house: Spec
) -> Match:
    if pack and not fight.custom.pack:  # a pack's encounter has its rules already
        fight = pack.ruling(fight)
    with _refusals_are_illegal():
        fight = replace(fight, house=house_with("house", fight.house, house))
    return Match(Session(game, fight), seed, pack)


def sample(
    game: str, seed: int | None = None, *, pack: Source | None = None, **house: Any
) -> Match:
    """A game's sample fight, about to begin. With no seed, the dice are secure ones."""
    found = _named(game)
    return _begun(found, found.sample(), seed, _pack(found, pack), house)


def new(game: str, seed: int | None = None, *, pack: Source | None = None, **house: Any) -> Match:
    """An empty fight, to `add` people to."""
    found = _named(game)
    return _begun(found, found.fight(), seed, _pack(found, pack), house)


def _encounters(game: AnyGame, pack: Opened | None) -> dict[str, AnyFight]:
    packs = [*of_eras(game).values(), *([pack] if pack else [])]
    every = (*game.encounters(), *(it for one in packs for it in one.encounters))
    return {it.fight.name: it.fight for it in every}


def encounters(game: str, *, pack: Source | None = None) -> list[str]:
    """The names of a game's ready encounters, and of a pack's."""
    found = _named(game)
    return list(_encounters(found, _pack(found, pack)))


def encounter(
    game: str, name: str, seed: int | None = None, *, pack: Source | None = None, **house: Any
) -> Match:
    """A ready encounter against the sample's PCs, about to begin."""
    found = _named(game)
    check_type("name", name, str)
    ready = _encounters(found, opened := _pack(found, pack))
    if name not in ready:
        raise arguments.unknown("encounter", name, ready)
    return _begun(found, with_the_pcs_of(found.sample(), ready[name]), seed, opened, house)


def _parcel(link_or_path: Source) -> Parcel:
    if not isinstance(link_or_path, str | PathLike):
        kind = type(link_or_path).__name__
        raise Malformed(f"link_or_path must be a string or a path, not {kind}.")
    if isinstance(link_or_path, str) and find_link(link_or_path):
        return from_paste(link_or_path)
    path, neither = Path(fsdecode(link_or_path)), "It is neither a link nor a file that opens"
    try:
        check_size(path.stat().st_size)
        content = path.read_bytes()
    except OSError as error:
        raise Malformed(f"{neither}: {error.strerror}.") from error
    except ValueError as error:  # it has a character that no path can
        raise Malformed(f"{neither}: {error}.") from error
    return from_file(content)


def load(link_or_path: Source, seed: int | None = None, *, name: str | None = None) -> Match:
    """The fight in a link, a shared file or a backup. Of several, `name` picks one."""
    check_type("name", name, str, optional=True)
    with _refusals_are_illegal():
        saves = sorted(_parcel(link_or_path).fights.values(), key=lambda save: -save.saved)
    names = [save.fight.name for save in saves]
    if not saves:
        raise Malformed("It holds no fight.")
    if name is None and len(saves) > 1:
        raise Malformed(f"It holds several fights. Choose one by name: {', '.join(names)}.")
    if name is not None and name not in names:
        raise arguments.unknown("fight", name, names)
    return Match(saves[names.index(name) if name else 0].session(), seed)
