"""Who is looking at a fight, or making a move in it."""

from typing import NamedTuple

from standoff.engine.state.fight import AnyFight


class Viewer(NamedTuple):
    characters: frozenset[int] = frozenset()
    """The ids of those whom they play."""
    referee: bool = False
    shared: bool = False
    """All the players look at it, so it knows no more of these than it does of anyone."""

    @property
    def own(self) -> frozenset[int]:
        """Those whom they know even when unseen or under another name."""
        return frozenset() if self.shared else self.characters


REFEREE = Viewer(referee=True)
WATCHER = Viewer()


def player(*characters: int) -> Viewer:
    return Viewer(frozenset(characters))


def all_the_players(fight: AnyFight) -> Viewer:
    pcs = {c.id for c in fight.combatants.values() if c.pc}
    return Viewer(frozenset(pcs - fight.unseen()), shared=True)
