"""The app's dice, and the faces that are yet to be tallied."""

from standoff.engine.play.table import Thrower


class DiceBox:
    def __init__(self, die: Thrower) -> None:
        self._die = die
        self._thrown: list[tuple[int, int]] = []

    def throw(self, sides: int) -> int:
        self._thrown.append((sides, face := self._die(sides)))
        return face

    def draw(self, lots: int) -> int:
        """For making things up. It is no roll of the game's, so it is not tallied."""
        return self._die(lots)

    def emptied(self) -> list[tuple[int, int]]:
        thrown, self._thrown = self._thrown, []
        return thrown
