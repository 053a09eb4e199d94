"""V10: the wound roll of a PC or named character who goes Down."""

from collections import Counter

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.numbers import BOOK, Numbers
from standoff.rulebooks.violence.rules.state import Gunhand, Injury, minutes_in
from standoff.rulebooks.violence.rules.tables import ROWS, Wound
from standoff.rulebooks.violence.rules.words.harm import BULLET, OUTLOOKS, Cause, wound_words
from standoff.sdk import DEAD, DOWN, Cue, Roll, Table
from standoff.sdk.dice import MATCH, Faces, Reading
from standoff.sdk.words import duration

WOUND_ROLL = Cue[str]("V10", "wound", "wound roll")
FOOT = Cue[bool]("V10", "foot", "loses a foot?")

FOOT_LOST = "{}, foot lost or worse"
LOST_FOR_GOOD = (BOOK.wounds.full_house.words, FOOT_LOST.format(BOOK.wounds.run_of_five.words))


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
        return list(ROWS)

    def asks(self) -> str:
        return "Which is the first of these that fits?"

    def marked(self, faces: Faces) -> list[int]:
        if run := _run(faces, 5) or _run(faces, 4):
            return sorted(faces.index(face) for face in run)
        return [] if self.read(faces) == "Anything else" else MATCH.marked(faces)


def _run(faces: Faces, length: int) -> range | None:
    runs = (range(low, low + length) for low in range(1, 8 - length))
    return next((run for run in runs if set(faces).issuperset(run)), None)


def roll_wound(
    table: Table, house: Numbers, target: Gunhand, by: Gunhand | None = None, cause: Cause = BULLET
) -> Wound:
    roll = Roll(WOUND_ROLL, target, (6,) * 5, WoundRow(), public=True, alike=house.wounds.kills)
    row = table.roll(roll)
    wound = house.wounds.row(row)
    at_risk = row == "Run of five" and wound.fate != "dead" and house.foot_in_six
    if at_risk and table.watched and table.chance(FOOT, target, house.foot_in_six):
        wound = replace(wound, words=FOOT_LOST.format(wound.words), lasting=True)
    if table.watched:
        outcome = cause.outcome(DEAD if wound.fate == "dead" else DOWN, target, by)
        # One who was dying already keeps the sooner deadline, which this roll does not know.
        said = "{1}." if target.status == "dying" and wound.fate != "dead" else OUTLOOKS[wound.fate]
        table.tell("V10", said, target, wound_words(wound), wound.deadline, outcome=outcome)
    return wound


def unrolled(house: Numbers, words: str) -> Wound:
    """V12: the wound of someone who is Down with no wound roll."""
    return Wound(words, "dying", house.untended_minutes, words in LOST_FOR_GOOD)


def _days_by_the_book(words: str) -> int:
    return 0 if words in LOST_FOR_GOOD else BOOK.wound_days


def days_to_keep(house: Numbers, wound: Wound) -> int | None:
    """For `Gunhand.wound_days`, since no house rules are at hand when it starts to mend."""
    days = 0 if wound.lasting else house.wound_days
    return None if days == _days_by_the_book(wound.words) else days


def as_an_injury(me: Gunhand) -> Injury:
    """The wound that put them Down."""
    days = _days_by_the_book(me.wound) if me.wound_days is None else me.wound_days
    return Injury(description=me.wound, days=days)


def minutes_left(me: Gunhand) -> int | None:
    """V12. None for a deadline in the referee's own words."""
    minutes = minutes_in(me.deadline)
    return None if minutes is None else max(minutes - me.waited, 0)


def time_left(me: Gunhand) -> str:
    minutes = minutes_left(me)
    return me.deadline if minutes is None else duration(minutes) or "moments"
