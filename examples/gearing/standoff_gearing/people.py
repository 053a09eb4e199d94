"""The people and the fight."""

from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from standoff.sdk import Combatant, Count, Fight


class Fighter(Combatant, frozen=True, kw_only=True, tag="gearing"):
    part = (*Combatant.part, "in_cover")
    tallies = ("injuries",)

    status: Literal["standing", "down", "dying", "tended", "dead"] = "standing"
    gun: Literal["none", "pistol", "rifle", "shotgun"] = "pistol"
    most_shots: Annotated[int, Meta(ge=1, le=6)] = 3
    trained: bool = False
    melee_modifier: Annotated[int, Meta(ge=-9, le=9)] = 0
    explosives: Annotated[int, Meta(ge=0, le=99)] = 0
    injuries: Count = 0
    in_cover: bool = False

    @property
    def gravity(self) -> int:
        return ("standing", "tended", "down", "dying", "dead").index(self.status)

    @property
    def has_cover(self) -> bool:
        return self.in_cover

    def with_cover(self, cover: bool) -> Self:
        return replace(self, in_cover=cover)


class Violence(Fight[Fighter], frozen=True, kw_only=True, tag="gearing"):
    pass
