"""How something ended for someone, as data. Headlines and the players' log are worded from it."""

from typing import Literal, get_args

from msgspec import Struct

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Data, Line

End = Literal[
    "dead", "down", "routed", "hurt", "held", "helped", "success", "failure", "miss", "done"
]
GRAVEST_FIRST: tuple[End, ...] = get_args(End)


class Outcome(Data, frozen=True):
    end: End
    whom: int
    headline: Line
    """The game's own words, with braces for whom it befell."""
    by: int = 0


class Ending(Struct, frozen=True):
    """A kind of outcome. Call it to say whom it befell."""

    end: End
    headline: str

    def __call__(self, whom: Combatant, by: Combatant | None = None) -> Outcome:
        return Outcome(self.end, whom.id, self.headline, by.id if by else 0)


DEAD = Ending("dead", "{} is dead")
DOWN = Ending("down", "{} is Down")
SUCCEEDS = Ending("success", "{} succeeds")
FAILS = Ending("failure", "{} fails")
MOVES = Ending("done", "{} moves")
RELOADS = Ending("done", "{} reloads")
LETS_GO = Ending("done", "{} lets go")
