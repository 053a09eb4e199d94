"""How something ended for someone, as data. Headlines and the players' log are worded from it."""

from typing import Literal, get_args

from msgspec import Struct

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.data import Data, Line, Serial

End = Literal[
    "turn",
    "away",
    "dead",
    "down",
    "routed",
    "hurt",
    "held",
    "helped",
    "success",
    "failure",
    "miss",
    "done",
]
Shown = Literal["", "move", "blast"]
"""How the map shows it. Otherwise that is as a line from whoever caused it."""
GRAVEST_FIRST: tuple[End, ...] = get_args(End)


class Outcome(Data, frozen=True):
    end: End
    whom: int
    """0 for a turn of events, which befalls nobody."""
    headline: Line
    """The game's own words, with braces for whom it befell."""
    by: int = 0
    quiet: bool = False
    """Another line tells of it, so this one is not read aloud."""
    shown: Shown = ""
    left: Serial = 0
    """Of a move: the place that it began in."""
    clock: Serial = 0
    """Of a turn of events: the clock that filled."""


class Ending(Struct, frozen=True):
    """A kind of outcome. Call it to say whom it befell."""

    end: End
    headline: str
    quiet: bool = False
    shown: Shown = ""

    def __call__(self, whom: Combatant, by: Combatant | None = None) -> Outcome:
        cause = by.id if by else 0
        return Outcome(self.end, whom.id, self.headline, cause, quiet=self.quiet, shown=self.shown)


DEAD = Ending("dead", "{} is dead")
DOWN = Ending("down", "{} is Down")
SUCCEEDS = Ending("success", "{} succeeds")
FAILS = Ending("failure", "{} fails")
MOVES = Ending("done", "{} moves", shown="move")
RELOADS = Ending("done", "{} reloads")
LETS_GO = Ending("done", "{} lets go")
