"""The people and the fight of Pigs in the Graveyard."""

from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from standoff.sdk import Combatant, Count, Data, Fight, Name, Row
from standoff.sdk.data import MOST_DICE, Line, Sides
from standoff.sdk.gear import Carried, Gun
from standoff.sdk.screens import Die

Status = Literal["standing", "down", "dying", "dead", "fled"]
Use = Literal["firefight", "melee", "endurance", "test"]
Stat = Annotated[int, Meta(ge=1, le=20)]

SUPPRESSES, MELEE = "suppresses", "melee"
ENDS: dict[Status, str] = {"dead": "Dead", "dying": "Dying"}

# P10's and P21's stand-ins
DAMAGE = {
    "pocket": (1, 6),
    "pistol": (1, 8),
    "rifle": (1, 10),
    "buffalo": (1, 10),
    "slug": (1, 10),
    "buckshot": (2, 6),
}
PLACES = (
    *("head", "chest", "chest", "belly", "belly"),
    *("left arm", "right arm", "left leg", "right leg", "hand or foot"),
)


class Piece(Carried, frozen=True, kw_only=True):
    damage: tuple[Annotated[int, Meta(ge=1, le=10)], Sides] = (1, 8)
    """How many dice, and their sides."""
    reload_raises: Annotated[int, Meta(ge=0, le=3)] = 1


def piece(gun: Gun) -> Piece:
    return Piece(gun=gun, loaded=gun.capacity, damage=DAMAGE[gun.ammunition])


class Trait(Row, frozen=True):
    name: Line
    dice: Annotated[int, Meta(ge=1, le=10)] = 1
    applies: tuple[Use, ...] = ()


class Held(Data, frozen=True):
    """A pool of real dice, known only by its Ace and how many are left."""

    sides: Annotated[tuple[Sides, ...], Meta(max_length=MOST_DICE)]
    left: Annotated[int, Meta(ge=0, le=MOST_DICE)]
    cover: Annotated[int, Meta(ge=0, le=2)] = 0


class Banked(Row, frozen=True):
    sides: tuple[Sides, ...]
    cause: Literal["gunshot", "blow", "down"] = "gunshot"

    @property
    def known_as(self) -> str:
        return f"{self.cause} {self.sides}"


class Desperado(Combatant, frozen=True, kw_only=True, tag="pigs"):
    part = (
        *Combatant.part,
        *("ace", "pool", "held", "cover_dice", "aimed", "gun", "suppressing_gun", "exposed"),
        *("declares_melee", "shot", "shaken", "earlier_d10"),
    )
    plight = (*Combatant.plight, "recovery", "owes_shock")
    hurts = (*Combatant.hurts, "banked", "wounds")

    status: Status = "standing"
    acuity: Stat = 2
    body: Stat = 2
    will: Stat = 2
    traits: tuple[Trait, ...] = ()
    guns: tuple[Piece, ...] = ()

    banked: tuple[Banked, ...] = ()
    wounds: tuple[Line, ...] = ()
    recovery: Line = ""
    """Empty until their wounds are treated."""
    owes_shock: bool = False
    """Shot and dying, they roll for shock once treated."""

    ace: Count = 0
    pool: tuple[Die, ...] = ()
    held: Held | None = None
    cover_dice: tuple[Die, ...] = ()
    aimed: bool = False
    """They have had this round's cover dice."""
    gun: Count = 0
    suppressing_gun: Count = 0
    exposed: bool = False
    declares_melee: bool = False
    shot: bool = False
    """They owe a roll to stay up."""
    shaken: bool = False
    """Shot while breaking out, they cannot attack this turn."""
    earlier_d10: bool = False
    """Any d10 that they have banked for going Down is from an earlier fight."""

    def hurt_anew(self, field: str) -> Self:
        """P19: a new wound needs a doctor again."""
        return replace(self, recovery="", waited=0) if field == "wounds" else self

    @property
    def has_cover(self) -> bool:
        return not self.exposed

    def with_cover(self, cover: bool) -> Self:
        return replace(self, exposed=not cover)


class HouseRules(Data, frozen=True):
    cover_with_pool: bool = False
    suppression_ends_with_round: bool = False
    two_highest: bool = False
    injury_rules: bool = False
    places: Annotated[tuple[Name, ...], Meta(min_length=10, max_length=10)] = PLACES
    open_pools: bool = False


class Firefight(Fight[Desperado], frozen=True, kw_only=True, tag="pigs"):
    local_bonds = (MELEE,)

    house: HouseRules = HouseRules()

    def exposed(self, target: Desperado, to: Desperado) -> bool:
        """P12, S4: cover is no use against someone in the same place."""
        return target.exposed or (target.place == to.place and bool(to.place))

    def end_turn(self, who: int) -> Self:
        ended, me = super().end_turn(who), self.combatants[who]
        if me.aimed or me.shaken:  # P12, P15
            held = me.held and Held(me.held.sides, me.held.left)
            ended = ended.change(who, cover_dice=(), held=held, shaken=False)
        if not self.bonds or self.house.suppression_ends_with_round:
            return ended
        return ended.unbind(lambda bond: bond.kind == SUPPRESSES and bond.whom == who)  # P14
