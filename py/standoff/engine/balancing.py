"""Searching the numbers and kinds of enemy for an encounter of a given grade."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from standoff.engine.data import MOST_COMBATANTS, Refusal, swapped
from standoff.engine.fight import AnyFight, Combatant
from standoff.engine.forecast import Results, interval, players_side
from standoff.engine.grades import Grade
from standoff.engine.kinds import Kind, kinds, with_count
from standoff.engine.lineup import squad_name, squads
from standoff.engine.ruleset import AnyRules
from standoff.engine.words import listed

Run = Callable[[AnyFight, range], Awaitable[Results]]
Counts = tuple[int, ...]

MOST_VERSIONS = 3
MOST_ENEMIES = 30
MOST_RUNS = 4000
"""For one search, so that it ends soon even where nothing fits."""
BATCH, FEWEST_TO_OFFER, MOST_FOR_ONE = 30, 150, 450
SLACK = 0.03
"""How far outside its grade the interval of an offered version may reach."""
DEADLIEST_OFFERED = 0.7


class Version(NamedTuple):
    fight: AnyFight
    results: Results


def enemy_kinds(rules: AnyRules, fight: AnyFight) -> list[Kind]:
    side = players_side(fight)
    friends = fight.friends_of(side) if side else ()
    return [it for it in kinds(rules, fight) if side and it.fresh.side not in friends]


def enemies_in_words(fight: AnyFight) -> str:
    friends = fight.friends_of(players_side(fight) or "")
    groups = squads(c for c in fight.fighters() if c.side not in friends)
    return listed(f"{len(it)} {squad_name(it)}" if it[1:] else squad_name(it) for it in groups)


def _ladder(present: Sequence[Kind], start: Counts, grows: int, most: int) -> list[Counts]:
    """From one enemy to the most. Goons are taken away before the named, and one kind is added."""
    fewer, counts = [], list(start)
    while sum(counts) > 1:
        left = (at for at, count in enumerate(counts) if count)
        counts[max(left, key=lambda at: (counts[at], present[at].fresh.role != "goon"))] -= 1
        fewer.append(tuple(counts))
    more = [swapped(start, grows, start[grows] + n) for n in range(most - sum(start) + 1)]
    return [*reversed(fewer), *more]


def _families(
    rules: AnyRules, fight: AnyFight, templates: Sequence[Combatant]
) -> Iterator[tuple[list[Kind], Counts, int]]:
    """Kinds, the counts to start from, and the kind that grows: the least changed come first."""
    present = enemy_kinds(rules, fight)
    counts = tuple(len(it.members) for it in present)
    main = max(range(len(present)), key=lambda at: (present[at].fresh.role == "goon", counts[at]))
    yield present, counts, main
    alone = tuple(count if at == main else 0 for at, count in enumerate(counts))
    if alone != counts:
        yield present, alone, main
    like, names = present[main].fresh, {it.fresh.name for it in present}
    for template in templates:
        if template.role == "goon" and template.name not in names:
            placed = {it: getattr(like, it) for it in ("side", "group", "place", "arrives")}
            others = [*present, Kind(replace(template, **placed), [])]
            yield others, (*swapped(counts, main, 0), counts[main]), len(present)
            if alone != counts:
                yield others, (*(0 for _ in counts), counts[main]), len(present)


class Search:
    def __init__(self, rules: AnyRules, fight: AnyFight, grade: Grade, run: Run) -> None:
        if not enemy_kinds(rules, fight):
            raise Refusal("Balancing needs a PC and an enemy.")
        self._rules, self._fight, self._run = rules, fight, run
        self._least, self._most = grade.least, min(grade.most, DEADLIEST_OFFERED)
        self._tried: dict[str, Results] = {}
        self.runs = 0

    async def versions(self, templates: Sequence[Combatant]) -> AsyncIterator[Version]:
        offered: set[str] = set()
        for family in _families(self._rules, self._fight, templates):
            if len(offered) == MOST_VERSIONS or self.runs >= MOST_RUNS:
                return
            version = await self._climb(*family)
            if version and enemies_in_words(version.fight) not in offered:
                offered.add(enemies_in_words(version.fight))
                yield version

    async def _climb(self, present: list[Kind], start: Counts, grows: int) -> Version | None:
        """Halve the ladder, starting from the numbers that the referee chose."""
        room = MOST_COMBATANTS - len(self._fight.everyone()) + sum(start)
        ladder = _ladder(present, start, grows, min(max(MOST_ENEMIES, sum(start)), room))
        low, high, at = 0, len(ladder) - 1, ladder.index(start)
        while low <= high and self.runs < MOST_RUNS:
            fight = self._fight
            for kind, count in zip(present, ladder[at], strict=True):
                fight = with_count(fight, kind, count)
            results = await self._measure(fight)
            if self._fits(results):
                return Version(fight, results)
            if results.went_badly / results.runs < (self._least + self._most) / 2:
                low = at + 1
            else:
                high = at - 1
            at = min((low + high) // 2, at * 3 // 2 + 1)  # a crowd is slow to play out
        return None

    def _fits(self, results: Results) -> bool:
        low, high = interval(results.went_badly, results.runs)
        inside = self._least <= results.went_badly / results.runs < self._most
        sure = self._least - SLACK <= low and high <= self._most + SLACK
        return inside and sure and results.runs >= FEWEST_TO_OFFER

    def _misses(self, results: Results) -> bool:
        low, high = interval(results.went_badly, results.runs)
        inside = self._least <= results.went_badly / results.runs < self._most
        late = results.runs >= FEWEST_TO_OFFER and not inside
        return late or high < self._least or low > self._most

    async def _measure(self, fight: AnyFight) -> Results:
        """Only until it is plain whether this one fits."""
        key = enemies_in_words(fight)
        results = self._tried.get(key) or await self._batch(fight, 0)
        while results.runs < MOST_FOR_ONE and not (self._fits(results) or self._misses(results)):
            results += await self._batch(fight, results.runs)
        self._tried[key] = results
        return results

    async def _batch(self, fight: AnyFight, first: int) -> Results:
        self.runs += BATCH
        return await self._run(fight, range(first, first + BATCH))
