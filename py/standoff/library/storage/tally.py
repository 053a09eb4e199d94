"""The app's dice, and a count of every face that they have shown."""

import secrets

from standoff.engine.state.data import Data, Face, Serial
from standoff.library.store import PREFIX

TALLY = PREFIX + "tally"


class Tally(Data, frozen=True):
    faces: dict[Face, dict[Face, Serial]] = {}
    """By the die's sides, then by face."""

    def counting(self, thrown: list[tuple[int, int]]) -> "Tally":
        faces = {sides: dict(counts) for sides, counts in self.faces.items()}
        for sides, face in thrown:
            counts = faces.setdefault(sides, {})
            counts[face] = counts.get(face, 0) + 1
        return Tally(faces)


def secure_die(sides: int) -> int:
    return secrets.randbelow(sides) + 1
