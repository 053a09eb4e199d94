"""Who is looking at a fight, or making a move in it."""

from typing import NamedTuple


class Viewer(NamedTuple):
    characters: frozenset[int] = frozenset()
    """The ids of those whom they play."""
    referee: bool = False


REFEREE = Viewer(referee=True)
WATCHER = Viewer()


def player(*characters: int) -> Viewer:
    return Viewer(frozenset(characters))
