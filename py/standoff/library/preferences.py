"""What the referee has chosen once and for all."""

from contextlib import suppress
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from standoff.engine.house.numbers import spelled_out
from standoff.engine.rules.game import AnyGame
from standoff.engine.state.data import MOST_ROWS, Data, Name, Serial
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.scene import Scene
from standoff.library.format import Uid

MOST_DELETED = 2000

Theme = Literal["auto", "light", "dark"]
Era = Literal[1880, 1898, 1918, 2000]
ERAS: dict[int, str] = {1880: "1880", 1898: "1898", 1918: "1918", 2000: "Today"}
TextSize = Literal["normal", "large", "largest"]


class Preferences(Data, frozen=True):
    theme: Theme = "auto"
    text: TextSize = "normal"
    odds: bool = True
    shortcuts: bool = True
    players_roll: bool = False
    era: Era = 1898
    hints: bool = True
    hints_read: Annotated[tuple[Uid, ...], Meta(max_length=MOST_ROWS)] = ()
    house: dict[str, Any] = {}
    """The switches last used with each game."""
    packs: dict[Name, Uid] = {}
    """By game: the pack whose rules new fights take, in place of those."""
    dismissed: tuple[Uid, ...] = ()
    """The ready-made templates that were deleted."""
    deleted: Annotated[tuple[Uid, ...], Meta(max_length=MOST_DELETED)] = ()
    """The characters who were, so that no fight brings one back unasked."""
    layouts: Annotated[tuple[Scene, ...], Meta(max_length=MOST_ROWS)] = ()
    """The scenes that were kept for reuse."""
    backed_up: Serial = 0
    """Minutes since 1970."""

    def remembering(self, game: AnyGame, before: AnyFight, after: AnyFight) -> dict[str, Any]:
        """With the switches that have just been changed."""
        was, now = spelled_out(before.house), spelled_out(after.house)
        usual = self.house.get(game.key)
        new = {name: it for name, it in now.items() if it != was[name]}
        return {**self.house, game.key: (usual if isinstance(usual, dict) else {}) | new}

    def new_fight(self, game: AnyGame) -> AnyFight:
        fight: AnyFight = game.fight()
        with suppress(msgspec.ValidationError):  # only an edited backup could bring bad ones
            fight = msgspec.convert({"house": self.house.get(game.key, {})}, game.fight)
        return fight
