"""V10: the wound roll of a PC or named character who goes Down."""

from collections import Counter
from typing import NamedTuple

from standoff.rulebooks.violence.rules.state import BLEEDING_OUT, UNTENDED, Gunhand, Injury, Status
from standoff.sdk import DEAD, DOWN, Cue, Roll, Table
from standoff.sdk.dice import MATCH, Faces, Reading
from standoff.sdk.words import duration

WOUND_ROLL = Cue[str]("V10", "wound", "wound roll")
FOOT = Cue[bool]("V10", "foot", "loses a foot?")

MINUTES = {UNTENDED: 240, BLEEDING_OUT: 10}
SEVERED, FOOT_LOST = "arm severed", "leg, foot lost or worse"
DAYS_AFTER_DOWN = 28
"""V11's stand-in."""


class Wound(NamedTuple):
    words: str
    status: Status
    deadline: str = ""


WOUNDS = {
    "Five alike": Wound("head, grazed", "stable"),
    "Four alike": Wound("head", "dead"),
    "Full house": Wound(SEVERED, "dying", BLEEDING_OUT),
    "Three alike": Wound("torso, fatal", "dead"),
    "Run of five": Wound("leg", "dying", UNTENDED),
    "Run of four": Wound("arm", "dying", UNTENDED),
    "Anything else": Wound("torso, not vital", "dying", UNTENDED),
}
FATAL = {wound.words for wound in WOUNDS.values() if wound.status == "dead"}


class WoundRow(Reading[str], frozen=True):
    def read(self, faces: Faces) -> str:
        alike = sorted(Counter(faces).values(), reverse=True)
        if alike[0] >= 4:
            return "Five alike" if alike[0] == 5 else "Four alike"
        if alike[0] == 3:
            return "Full house" if alike[1] == 2 else "Three alike"
        if _run(faces, 5):
            return "Run of five"
        return "Run of four" if _run(faces, 4) else "Anything else"

    def results(self, sides: tuple[int, ...]) -> list[str]:
        return list(WOUNDS)

    def asks(self) -> str:
        return "Which is the first of these that fits?"

    def marked(self, faces: Faces) -> list[int]:
        if run := _run(faces, 5) or _run(faces, 4):
            return sorted(faces.index(face) for face in run)
        return [] if self.read(faces) == "Anything else" else MATCH.marked(faces)


def _run(faces: Faces, length: int) -> range | None:
    runs = (range(low, low + length) for low in range(1, 8 - length))
    return next((run for run in runs if set(faces).issuperset(run)), None)


def _kills(row: str) -> bool:
    return WOUNDS[row].status == "dead"


def roll_wound(table: Table, target: Gunhand, by: Gunhand | None = None) -> Wound:
    row = table.roll(Roll(WOUND_ROLL, target, (6,) * 5, WoundRow(), public=True, alike=_kills))
    wound = WOUNDS[row]
    if row == "Run of five" and table.watched and table.chance(FOOT, target, 2):
        wound = wound._replace(words=FOOT_LOST)
    outcome = {"dead": "dead", "stable": "Down but lucky, and stable"}.get(
        wound.status, f"dead within {wound.deadline} unless tended"
    )
    ending = DEAD if wound.status == "dead" else DOWN
    table.tell(
        "V10", "{}'s wound: {}; {}.", target, wound.words, outcome, outcome=ending(target, by)
    )
    return wound


def as_an_injury(wound: str) -> Injury:
    lost_for_good = wound in (SEVERED, FOOT_LOST)
    return Injury(description=wound, days=0 if lost_for_good else DAYS_AFTER_DOWN)


def minutes_left(me: Gunhand) -> int | None:
    """V12. None for a deadline in the referee's own words."""
    minutes = MINUTES.get(me.deadline or UNTENDED)
    return None if minutes is None else max(minutes - me.waited, 0)


def time_left(me: Gunhand) -> str:
    minutes = minutes_left(me)
    return me.deadline if minutes is None else duration(minutes) or "moments"
