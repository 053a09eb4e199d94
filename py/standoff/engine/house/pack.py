"""A pack, just as its file has it. It is data that can be kept without its game."""

from typing import Annotated, Any
from zlib import crc32

from msgspec import Meta

from standoff.engine.state.armory import Blade, Explosive, Gun
from standoff.engine.state.custom import Conditions, OwnMoves
from standoff.engine.state.data import MOST_ROWS, Count, Data, Name, Notes, Title

FEW = Meta(max_length=MOST_ROWS)
Spec = dict[str, Any]
"""A table whose keys depend on the game, or on the rest of the pack."""


class Pack(Data, frozen=True):
    name: Title
    game: Name = ""
    """With none, it holds only weapons and layouts, for any game."""
    about: Notes = ""
    id: Annotated[str, Meta(pattern=r"^[a-z0-9-]{0,40}\Z")] = ""
    era: Count = 0
    """Of one that comes with a game: the era in which it is offered."""
    house: Spec = {}
    moves: OwnMoves = ()
    conditions: Conditions = ()
    guns: Annotated[tuple[Gun, ...], FEW] = ()
    blades: Annotated[tuple[Blade, ...], FEW] = ()
    explosives: Annotated[tuple[Explosive, ...], FEW] = ()
    templates: Annotated[tuple[Spec, ...], FEW] = ()
    layouts: Annotated[tuple[Spec, ...], FEW] = ()
    encounters: Annotated[tuple[Spec, ...], FEW] = ()

    @property
    def uid(self) -> str:
        """A pack updates the one that has the same."""
        return self.id or f"{crc32(f'{self.game} {self.name.casefold()}'.encode()):08x}"

    @property
    def has_rules(self) -> bool:
        return bool(self.house or self.moves or self.conditions)
