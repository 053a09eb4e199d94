"""Searching the numbers and kinds of enemy for an encounter of a given grade."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from standoff.analysis.forecast import Z95, Results, interval, players_side
from standoff.analysis.grades import Grade, final, grade, next_runs
from standoff.analysis.kinds import Kind, kinds, with_counts
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import MOST_COMBATANTS, Refusal, swapped
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.lineup import squad_name, squads
from standoff.engine.words import listed

Run = Callable[[AnyFight, range], Awaitable[Results]]
Counts = tuple[int, ...]

MOST_VERSIONS = 3
MOST_ENEMIES = 30
MOST_RUNS = 3000
"""For each pass of a search, so that it ends soon even where nothing fits."""
BATCH = 30
Z80 = 1.28
"""The first pass drops a version on little evidence: a near miss is a poor offer."""
DEADLIEST_OFFERED = 0.7


class Version(NamedTuple):
    fight: AnyFight
    results: Results
    """The very runs that the set-up's verdict will play."""


def enemy_kinds(game: AnyGame, fight: AnyFight) -> list[Kind]:
    side = players_side(fight)
    friends = fight.friends_of(side) if side else ()
    return [it for it in kinds(game, fight) if side and it.fresh.side not in friends]


def _squad_in_words(squad: Sequence[Combatant]) -> str:
    return f"{len(squad)} {squad_name(squad)}" if squad[1:] else squad_name(squad)


def enemies_in_words(fight: AnyFight) -> str:
    friends = fight.friends_of(players_side(fight) or "")
    enemies = [c for c in fight.fighters() if c.side not in friends]
    words = []
    for arrives in sorted({c.arrives for c in enemies}):
        when = f" in round {arrives}" if arrives else ""
        wave = squads(c for c in enemies if c.arrives == arrives)
        words += [_squad_in_words(it) + when for it in wave]
    return listed(words)


class Family(NamedTuple):
    """Versions that differ only in their numbers. The counts go with the kinds."""

    kinds: Sequence[Kind]
    fewest: Counts
    start: Counts
    grows: int

    def ladder(self, most: int) -> list[Counts]:
        """From the fewest enemies to the most. Goons go before the named, and one kind is added."""
        fewer, counts = [], list(self.start)
        while sum(counts) > max(sum(self.fewest), 1):
            spare = (at for at, count in enumerate(counts) if count > self.fewest[at])
            counts[max(spare, key=lambda at: (_goons(self.kinds[at]), counts[at]))] -= 1
            fewer.append(tuple(counts))
        room = most - sum(self.start) if _goons(self.kinds[self.grows]) else 0
        first = self.start[self.grows]
        more = [swapped(self.start, self.grows, first + n) for n in range(room + 1)]
        return [*reversed(fewer), *more]


def _goons(kind: Kind) -> bool:
    """Nobody with a name of their own is ever doubled."""
    return kind.fresh.role == "goon"


def _counts(present: Sequence[Kind]) -> Counts:
    return tuple(len(it.members) for it in present)


def _weightiest_first(present: Sequence[Kind]) -> list[int]:
    """Of the goons, those who come soonest, since a late wave may change nothing."""

    def rank(at: int) -> tuple[bool, bool, int, int]:
        kind = present[at]
        return not _goons(kind), bool(kind.fresh.awaits), kind.fresh.arrives, -len(kind.members)

    return sorted(range(len(present)), key=rank)


def _own_families(present: Sequence[Kind]) -> Iterator[Family]:
    """Every named person stays, and at least one of each kind of goon."""
    counts = _counts(present)
    fewest = tuple(1 if _goons(it) else len(it.members) for it in present)
    growing = [at for at in _weightiest_first(present) if _goons(present[at])] or [0]
    for at in growing:
        yield Family(present, fewest, counts, grows=at)
    for at in growing:
        yield Family(present, fewest, swapped(fewest, at, counts[at]), grows=at)


def _recast_families(present: Sequence[Kind], stock: Sequence[Combatant]) -> Iterator[Family]:
    """Anyone may go, and stock goons may take the part of the main kind."""
    counts, nobody = _counts(present), (0,) * len(present)
    main = _weightiest_first(present)[0]
    yield Family(present, nobody, counts, grows=main)
    yield Family(present, nobody, swapped(nobody, main, counts[main]), grows=main)
    like, names = present[main].fresh, {it.fresh.name for it in present}
    part = {
        it: getattr(like, it) for it in ("side", "group", "place", "arrives", "awaits", "hidden")
    }
    rest = swapped(counts, main, 0) if _goons(present[main]) else counts
    for template in stock:
        if template.role == "goon" and template.name not in names:
            cast = [*present, Kind(replace(template, **part), [])]
            for kept in (rest, nobody):
                yield Family(cast, (*nobody, 0), (*kept, counts[main]), grows=len(present))


class Search:
    def __init__(self, game: AnyGame, fight: AnyFight, wanted: Grade, run: Run) -> None:
        """`run` must play the verdict's own seed."""
        self._present = enemy_kinds(game, fight)
        if not self._present:
            raise Refusal("Balancing needs a PC and an enemy.")
        self._rules, self._fight, self._wanted, self._run = game, fight, wanted, run
        self._least, self._most = wanted.least, min(wanted.most, DEADLIEST_OFFERED)
        self._tried: list[Version] = []
        self._runs, self._z = 0, Z80

    async def versions(self, recast: bool = False) -> AsyncIterator[Version]:
        """The least changed come first. `recast`: people and kinds may go, and stock goons come."""
        families = [*_own_families(self._present)]
        if recast:
            families += _recast_families(self._present, self._rules.templates())
        offered: set[str] = set()
        for z in (Z80, Z95):  # before it says that nothing fits, it looks harder
            self._runs, self._z = 0, z
            for family in families:
                if len(offered) == MOST_VERSIONS or self._runs >= MOST_RUNS:
                    break
                version = await self._climb(family)
                if version and enemies_in_words(version.fight) not in offered:
                    offered.add(enemies_in_words(version.fight))
                    yield version
            if offered:
                return

    async def _climb(self, family: Family) -> Version | None:
        """Halve the ladder, starting from the numbers that the referee chose."""
        others = len(self._fight.everyone()) - sum(_counts(self._present))
        most = min(max(MOST_ENEMIES, sum(family.start)), MOST_COMBATANTS - others)
        if sum(family.start) > most:
            return None
        ladder = family.ladder(most)
        low, high, at = 0, len(ladder) - 1, ladder.index(family.start)
        stride = 2
        while low <= high and self._runs < MOST_RUNS:
            version = await self._weighed(with_counts(self._fight, family.kinds, ladder[at]))
            results = version.results
            share = results.went_badly / results.runs
            if final(results) and grade(results) == self._wanted and share <= DEADLIEST_OFFERED:
                return version
            if share < (self._least + self._most) / 2:
                low = at + 1
            else:
                high = at - 1
            # Upwards by few at first, since a crowd is slow to play out.
            at, stride = min((low + high) // 2, at + stride), stride * 2
        return None

    def _likely_misses(self, results: Results) -> bool:
        low, high = interval(results.went_badly, results.runs, self._z)
        return high < self._least or low > self._most

    async def _weighed(self, fight: AnyFight) -> Version:
        """To the end of its verdict, unless it seems before then that it will not do."""
        earlier = (it.results for it in reversed(self._tried) if it.fight == fight)
        results = next(earlier, Results())
        while not (results.runs and (final(results) or self._likely_misses(results))):
            runs = next_runs(results, BATCH)
            results += await self._run(fight, runs)
            self._runs += len(runs)
        self._tried.append(Version(fight, results))
        return self._tried[-1]
