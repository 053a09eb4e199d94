"""The buttons by which someone with real dice answers a roll."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import htpy as h
from htpy import Node

from standoff.engine.dice.readings import weights
from standoff.engine.dice.rolls import Roll
from standoff.engine.saying.card import Die
from standoff.engine.words import percent
from standoff.ui.kit.dice import dice, die
from standoff.ui.kit.widgets import button, hint

REAL_DICE = (4, 6, 8, 10, 12, 20)
MOST_AT_A_GLANCE = 12


def results(roll: Roll[Any], odds: bool, do: str) -> Node:
    """The least that settles the roll, such as "Match" or "No match"."""
    reading = roll.reading
    found = reading.results(roll.sides)
    if not found or (roll.sides[0] in REAL_DICE and _only_faces(roll)):
        return None
    odds = odds and isinstance(found[0], bool | str)
    ways = weights(reading, roll.sides) if odds else {}

    def answer(result: object) -> Node:
        word = reading.word(result)
        chance = odds and h.small[" ", percent(Fraction(ways.get(result, 0), sum(ways.values())))]
        return button([word, chance], do, "result", result, style="big")

    return [h.p[reading.asks()], h.div(class_="answers")[[answer(result) for result in found]]]


def _only_faces(roll: Roll[Any]) -> bool:
    """It is one die, and its results are just its faces."""
    faces = [*range(1, roll.sides[0] + 1)]
    return len(roll.sides) == 1 and list(roll.reading.results(roll.sides)) == faces


def pad(roll: Roll[Any], faces: Sequence[int], do: str) -> Node:
    sides = roll.sides[len(faces)]
    if roll.lying or sides not in REAL_DICE:
        return None

    def key(face: int) -> Node:
        shortcut = str(face) if face < 10 and do == "answer" else None
        picture, label = die(Die(sides, face)), f"Face {face}"
        return button(
            picture, do, "face", face,
            style="pad-key", repeats=True, aria_label=label, data_key=shortcut,
        )  # fmt: skip

    so_far = dice([Die(*pair) for pair in zip(roll.sides, faces, strict=False)])
    ask = "tap the face" if len(roll.sides) == 1 else f"tap each face in turn, now a d{sides}"
    only_way = _only_faces(roll) or not roll.reading.results(roll.sides)
    ask = ask.capitalize() if only_way else f"Or {ask}"
    keys = [key(face) for face in range(1, sides + 1)]
    return [hint(f"{ask}: ", so_far), h.div(class_="pad", role="group", aria_label="Faces")[keys]]


def one_tap(roll: Roll[Any], odds: bool, do: str) -> Node:
    """The answers, if a single tap among a few will do."""
    if len(roll.reading.results(roll.sides)) == 2 and not roll.lying:
        return results(roll, odds, do)
    return pad(roll, (), do) if _only_faces(roll) and roll.sides[0] <= MOST_AT_A_GLANCE else None
