"""What a fight keeps that no rule reads."""

from typing import Generic, TypeVar

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Count, Data, Name, Notes, Serial, Stamp

C = TypeVar("C", bound=Combatant)


class Tale(Data, frozen=True):
    story: Notes = ""
    """To be read aloud as it begins."""
    notes: Notes = ""
    """The referee's own."""
    run: Count = 0
    """Which playing of a sample or a prepared encounter this is."""
    guided: bool = False
    """It is a sample, and gives hints."""
    ending: Notes = ""
    recap: Notes = ""
    players_recap: Notes = ""
    """The referee's own wording of each, in place of the app's."""
    ruled: bool = False
    """The referee has named the victors, even if that is nobody."""
    victors: tuple[Name, ...] = ()
    """The sides that held the field when it ended. Tending and rest stand the fallen up again."""


class Departed(Data, frozen=True):
    """Someone who was removed, as far as the log still needs them."""

    name: Name
    alias: Name = ""
    unseen: bool = False


class Acquaintance(Data, frozen=True):
    """Whom the players have known, and by what names."""

    met: tuple[Serial, ...] = ()
    """Those whom they have seen, in the order that they first did."""
    renumbered: dict[int, tuple[Name, Name]] = {}
    """A name, and the one that players have for it so that no number betrays someone unseen."""
    departed: dict[int, Departed] = {}
    labels: tuple[Name, ...] = ()
    """Every name that has left the fight, so that none comes back on someone else."""


class Bookmark(Data, frozen=True):
    """Where a character's story had got to when they were drawn into a fight."""

    chapter: Name
    at: Serial = 0
    made: Stamp = 0


class Accepted(Data, Generic[C], frozen=True):
    """What the roster has been told of someone's fight."""

    who: C
    told: Notes = ""
    felled: Count = 0
    joined: bool = False
    """It was this that put them in the roster."""


class RosterTie(Data, Generic[C], frozen=True):
    carried: bool = False
    """The referee has accepted the aftermath into the roster."""
    drawn: dict[Name, C] = {}
    """By roster entry: the person as they came, to tell what the fight changed."""
    bookmarks: dict[Name, Bookmark] = {}
    accepted: dict[Name, Accepted[C]] = {}
    source: Name = ""
    """In a copy: the id of the original, since both tell of one fight."""
