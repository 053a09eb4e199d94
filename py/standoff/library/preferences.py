"""What the referee has chosen once and for all."""

from contextlib import suppress
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from standoff.engine.rules.game import AnyGame
from standoff.engine.state.data import MOST_ROWS, Data, Serial
from standoff.engine.state.fight import AnyFight
from standoff.engine.state.scene import Scene
from standoff.library.format import Uid

MOST_DELETED = 2000

Theme = Literal["auto", "light", "dark"]
Era = Literal[1880, 1898, 1918, 2000]
ERAS: dict[Era, str] = {1880: "1880", 1898: "1898", 1918: "1918", 2000: "Today"}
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
    """The house rules last used with each game."""
    dismissed: tuple[Uid, ...] = ()
    """The ready-made templates that were deleted."""
    deleted: Annotated[tuple[Uid, ...], Meta(max_length=MOST_DELETED)] = ()
    """The characters who were, so that no fight brings one back unasked."""
    layouts: Annotated[tuple[Scene, ...], Meta(max_length=MOST_ROWS)] = ()
    """The scenes that were kept for reuse."""
    backed_up: Serial = 0
    """Minutes since 1970."""

    def remembering(self, game: AnyGame, fight: AnyFight) -> "Preferences":
        house = msgspec.json.decode(msgspec.json.encode(fight)).get("house", {})
        return replace(self, house={**self.house, game.key: house})

    def new_fight(self, game: AnyGame) -> AnyFight:
        fight: AnyFight = game.fight()
        with suppress(msgspec.ValidationError):  # only an edited backup could bring bad ones
            fight = msgspec.convert({"house": self.house.get(game.key, {})}, game.fight)
        return fight

    def house_ruled(self, game: AnyGame, fight: AnyFight) -> AnyFight:
        usual: Any = self.new_fight(game)
        return replace(fight, house=usual.house)
