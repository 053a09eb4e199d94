"""Small pieces of wording that logs, cards and panels share."""

import re
from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def signed(amount: int) -> str:
    return f"−{-amount}" if amount < 0 else f"+{amount}"


def listed(items: Iterable[str]) -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def notation(sides: Iterable[int]) -> str:
    """Dice as they are written: (6, 6, 8) is "2d6+1d8"."""
    return "+".join(f"{len(list(dice))}d{size}" for size, dice in groupby(sorted(sides)))


def percent(chance: Fraction | float) -> str:
    """A whole percentage that keeps 0% and 100% for what is certain."""
    whole = round(chance * 100)
    if whole == 0 and chance > 0:
        return "<1%"
    if whole == 100 and chance < 1:
        return ">99%"
    return f"{whole}%"


def many_of(name: str) -> str:
    """The plural of an English name for a kind of person, well enough for a label."""
    for one, many in (
        ("man", "men"),
        ("wolf", "wolves"),
        ("folk", "folk"),
        ("ss", "sses"),
        ("s", "s"),
    ):
        if name.endswith(one):
            return name.removesuffix(one) + many
    if re.search("[^aeiou]y$", name):
        return f"{name[:-1]}ies"
    return f"{name}s" if re.search("[a-z]$", name) else name


HOUR, DAY = 60, 24 * 60


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, HOUR)
    parts = [(hours, "hour"), (rest, "minute")]
    return " ".join(plural(count, unit) for count, unit in parts if count)


def capitalised(text: str) -> str:
    """The rest of it stays as it is."""
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "”")) else f"{text}."


def in_words(count: int) -> str:
    small = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return small[count] if count < len(small) else str(count)
