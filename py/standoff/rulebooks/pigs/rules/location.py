"""P21: where a bullet struck."""

from collections import Counter

from standoff.rulebooks.pigs.rules.state import Desperado, Firefight
from standoff.sdk import Cue, Roll, Table
from standoff.sdk.dice import Faces, Reading

STRUCK = Cue[str]("P21", "place", "where the bullet struck")

AGAIN = ""
MOST_THROWS = 100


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
