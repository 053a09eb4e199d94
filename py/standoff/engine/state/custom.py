"""The moves and conditions that a table has added to its game."""

from typing import Annotated, Literal

from msgspec import Meta

from standoff.engine.state.combatant import Tag
from standoff.engine.state.data import Data, Name, Title

MOST_OF_ONES_OWN = 30


class Effect(Data, frozen=True):
    condition: Title
    """One of the table's conditions. Any other name is a plain one, which lasts until removed."""
    on: Literal["target", "actor"] = "target"


class OwnMove(Data, frozen=True):
    name: Title
    cost: Literal["action", "free"] = "action"
    """An action is whatever the game charges for a deed. A free move is still made in turn."""
    test: Name = ""
    """One of the game's `tests`, or "" if it always succeeds."""
    modifier: Annotated[int, Meta(ge=-9, le=9)] = 0
    """In the actor's favour."""
    success: Effect | None = None
    failure: Effect | None = None

    @property
    def has_target(self) -> bool:
        return any(it and it.on == "target" for it in (self.success, self.failure))


OwnMoves = Annotated[tuple[OwnMove, ...], Meta(max_length=MOST_OF_ONES_OWN)]
Conditions = Annotated[tuple[Tag, ...], Meta(max_length=MOST_OF_ONES_OWN)]


class Custom(Data, frozen=True):
    pack: Name = ""
    """The name of the pack that the fight's rules came from."""
    moves: OwnMoves = ()
    conditions: Conditions = ()

    def condition(self, name: str) -> Tag:
        return next((it for it in self.conditions if it.name == name), Tag(name))
