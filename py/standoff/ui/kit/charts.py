"""A forecast's results as charts."""

from functools import partial
from math import ceil, floor

import htpy as h
from htpy import Node
from markupsafe import Markup

from standoff.analysis.forecast import ENDS, Results, interval, mean_rounds
from standoff.engine.state.fight import AnyFight
from standoff.engine.words import percent, plural
from standoff.ui.kit.bars import bar

MOST_CHARTED = 24
LONGEST = 8

WHISKERED = Markup(
    '<svg aria-hidden="true"><rect class="shade{}" width="{:.1%}" height="100%"/>'
    '<rect class="whisker" x="{:.1%}" width="{:.1%}" y="35%" height="30%"/></svg>'
)


def _about(count: int, runs: int) -> str:
    """No number of runs makes a thing certain, so none reads 0% or 100%."""
    return percent(min(max(count / runs, 1e-9), 1 - 1e-9))


def _estimate(count: int, runs: int) -> str:
    low, high = interval(count, runs)
    return f"{_about(count, runs)} ({floor(low * 100)}–{ceil(high * 100)})"


def _share(title: str, count: int, runs: int, shade: int, ranged: bool = True) -> Node:
    low, high = interval(count, runs)
    drawn = WHISKERED.format(shade, count / runs, low, high - low)
    return h.div(class_="odds share")[
        h.span[title], " ", h.b[(_estimate if ranged else _about)(count, runs)], drawn
    ]


def _rounds(results: Results) -> Node:
    if not results.rounds:
        return None
    mean, half = mean_rounds(results.rounds)
    lengths: dict[str, int] = {}
    for length in range(min(results.rounds), max(results.rounds) + 1):
        name = f"Round {length}" if 0 < length < LONGEST else "Later" if length else "The ambush"
        lengths[name] = lengths.get(name, 0) + results.rounds.get(length, 0)
    return [
        h.h4[f"It ends in round {mean:.1f} ({mean - half:.1f}–{mean + half:.1f}) on average"],
        [_share(name, count, results.runs, 0) for name, count in lengths.items()],
    ]


def chances(fight: AnyFight, results: Results, ranged: bool = False) -> Node:
    share = partial(_share, runs=results.runs, ranged=ranged)
    unfinished = f"Unfinished: {plural(results.unfinished, 'run')}"
    return [
        [share(f"{side} win", results.wins.get(side, 0), shade=1) for side in fight.sides()],
        "" in results.wins and share("Nobody wins", results.wins[""], shade=0),
        results.unfinished > 0 and share(unfinished, results.unfinished, shade=0),
        share("A PC dies", results.pc_died, shade=3),
    ]


def charts(fight: AnyFight, results: Results) -> Node:
    runs, people = results.runs, sorted(fight.everyone().values(), key=lambda c: not c.pc)

    def ends(who: int) -> list[tuple[int, float, str]]:
        counts = [results.ends.get(f"{who} {end}", 0) for end in ENDS]
        return [
            (shade, count / runs, f"{end.replace('down', 'Down')} {_estimate(count, runs)}")
            for shade, (end, count) in enumerate(zip(ENDS, counts, strict=True))
            if count
        ]

    return [
        chances(fight, results, ranged=True),
        _rounds(results),
        h.h4["How each ends"],
        [bar(c.name, ends(c.id)) for c in people[:MOST_CHARTED]],
        len(people) > MOST_CHARTED
        and h.details[
            h.summary[f"The other {len(people) - MOST_CHARTED}"],
            [bar(c.name, ends(c.id)) for c in people[MOST_CHARTED:]],
        ],
    ]
