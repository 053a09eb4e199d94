"""How hard a fight is, in a word and a sentence."""

from fractions import Fraction
from typing import NamedTuple

from standoff.analysis.forecast import Results, interval, players_side
from standoff.engine.state.fight import AnyFight


class Grade(NamedTuple):
    """By the share of runs that go badly: a PC dies, or the PCs do not win."""

    name: str
    least: float
    most: float


GRADES = {
    "easy": Grade("Easy", 0, 0.1),
    "fair": Grade("Fair", 0.1, 0.2),
    "hard": Grade("Hard", 0.2, 1 / 3),
    "deadly": Grade("Deadly", 1 / 3, 1),
}
DEFINITION = (
    "A run goes badly if a PC dies or the PCs do not win. A PC left dying with no friend standing "
    "to tend them counts as dead. Easy: under 1 run in 10 goes badly. Fair: under 1 in 5. "
    "Hard: under 1 in 3. Deadly: more."
)
VERDICT_SEED = 1
LOOKS = (200, 300, 400)
"""A verdict may stop only at these numbers of runs, so the size of its batches cannot sway it."""
RARE = 0.035
SPOKEN = sorted(
    {Fraction(n, of) for of in (2, 3, 4, 5) for n in range(1, of)}
    | {Fraction(n, of) for of in (7, 10, 20) for n in (1, of - 1)}
)


def grade(results: Results) -> Grade:
    share = results.went_badly / results.runs
    return next((it for it in GRADES.values() if share < it.most), GRADES["deadly"])


def _settled(results: Results) -> bool:
    """More runs are unlikely to change the grade."""
    low, high = interval(results.went_badly, results.runs)
    found = grade(results)
    return found.least <= low and high <= found.most


def final(results: Results) -> bool:
    """These runs, from the first on, are all that a verdict takes."""
    return results.runs == LOOKS[-1] or (results.runs in LOOKS and _settled(results))


def next_runs(results: Results, most: int) -> range:
    """The next batch for a verdict that is not yet final."""
    look = next(it for it in LOOKS if it > results.runs)
    return range(results.runs, min(results.runs + most, look))


def how_often(count: int, runs: int) -> str:
    share = count / runs
    if share < RARE:
        return "hardly ever"
    if share > 1 - RARE:
        return "nearly always"
    nearest = min(SPOKEN, key=lambda it: abs(it - share))
    return f"{nearest.numerator} in {nearest.denominator}"


def _so_often(verb: str, count: int, runs: int) -> str:
    often = how_often(count, runs)
    return f"{verb} {often}" if RARE <= count / runs <= 1 - RARE else f"{often} {verb}"


def verdict(fight: AnyFight, results: Results) -> str:
    """Nothing for a fight with no PC."""
    side = players_side(fight)
    if side is None or not results.runs:
        return ""
    wins = _so_often("win", results.wins.get(side, 0), results.runs)
    deaths = _so_often("dies", results.pc_died, results.runs)
    said = f"{grade(results).name}: the PCs {wins}, and one of them {deaths}."
    if results.cut_short <= results.runs / 2:
        return said
    if sum(1 for c in fight.fighters() if c.pc) == 1:
        return f"{said} It is usually over before the PC has had a turn."
    return f"{said} It is usually over with half or more of the PCs yet to have a turn."
