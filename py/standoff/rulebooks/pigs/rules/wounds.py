"""P19, P21: how a wound is described: where it is, and how long it takes to mend."""

import re
from collections import Counter

from standoff.rulebooks.pigs.rules.numbers import BOOK, Numbers
from standoff.rulebooks.pigs.rules.state import Desperado, Firefight
from standoff.sdk import Cue, Roll, Table
from standoff.sdk.dice import Faces, Reading
from standoff.sdk.words import DAY, plural

STRUCK = Cue[str]("P21", "place", "where the bullet struck")

AGAIN = ""
MOST_THROWS = 100

# A recovery's words carry its days, since no fight is at hand when time passes.
SOON, IN_BED = "Mends in a few days", "Two weeks or more in bed"
_BY_THE_BOOK = {SOON: BOOK.mending_days, IN_BED: BOOK.bed_days}
_COUNTED = re.compile(r"Mends in ([1-9][0-9]{0,2}) days?|([1-9][0-9]{0,2}) days? or more in bed")


class Place(Reading[str], frozen=True):
    rows: tuple[str, ...]
    """The table by face, with AGAIN for a place that is not possible."""

    def read(self, faces: Faces) -> str:
        return self.rows[faces[0] - 1]

    def weigh(self, sides: tuple[int, ...]) -> dict[str, int]:
        return Counter(self.rows)

    def word(self, result: str) -> str:
        return result or "Roll again"

    def asks(self) -> str:
        rows = (f"{face} {place or 'again'}" for face, place in enumerate(self.rows, 1))
        return f"Roll a d10: {', '.join(rows)}."


def place_struck(fight: Firefight, me: Desperado, mortal: bool, table: Table) -> str:
    """The die is always the table's own d10, so that a face means what the table says."""
    rows = fight.house.places
    below_the_head = tuple(AGAIN if place.casefold() == "head" else place for place in rows)
    if not mortal and any(below_the_head):
        rows = below_the_head
    roll = Roll(STRUCK, me, (len(rows),), Place(rows), public=True)
    for _ in range(MOST_THROWS):
        if place := table.roll(roll):
            return place
    return next(filter(None, rows), "body")


def recoveries(house: Numbers) -> tuple[str, str]:
    """The quick one and the slow one."""
    quick, slow = plural(house.mending_days, "day"), plural(house.bed_days, "day")
    return (
        SOON if house.mending_days == BOOK.mending_days else f"Mends in {quick}",
        IN_BED if house.bed_days == BOOK.bed_days else f"{slow} or more in bed",
    )


def days_of(recovery: str) -> int | None:
    """None for one in the referee's own words."""
    if found := _COUNTED.fullmatch(recovery):
        return int(found[1] or found[2])
    return _BY_THE_BOOK.get(recovery)


def outlasts(earlier: str, waited: int, new: str) -> bool:
    """A new wound never shortens a recovery. One in the referee's own words has no end."""
    days = days_of(earlier)
    if days is None:
        return bool(earlier)
    return days * DAY - waited > (days_of(new) or 0) * DAY


def time_in_bed(recovery: str) -> str:
    """Empty for a quick recovery."""
    span, in_bed, _ = recovery.partition(" or more in bed")
    return span.lower() if in_bed else ""
