"""The people and the fight of Pigs in the Graveyard."""

from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import asdict, replace

from standoff.rulebooks.pigs.rules.numbers import BOOK, MOST_BANKED, MOST_COVER, Dice, Numbers
from standoff.rulebooks.pigs.rules.numbers import PLACES as PLACES
from standoff.sdk import Combatant, Count, Data, Fight, Row
from standoff.sdk.data import MOST_DICE, Line, Sides
from standoff.sdk.gear import Carried, Gun
from standoff.sdk.house import Edged, setting
from standoff.sdk.screens import Die

Status = Literal["standing", "down", "dying", "dead", "fled"]
Use = Literal["firefight", "melee", "endurance", "test"]
Stat = Annotated[int, Meta(ge=1, le=20)]

SUPPRESSES, MELEE = "suppresses", "melee"
ENDS: dict[Status, str] = {"dead": "Dead", "dying": "Dying"}

DAMAGE = {ammunition: (it.dice, it.sides) for ammunition, it in asdict(BOOK.damage).items()}
"""What is stored on a gun, which no house rule changes."""

EDGED = {
    "pool": Edged("to the round's pool", by_weapon=True),
    "damage": Edged("to the damage dealt", by_weapon=True),
    "test": Edged("to tests"),
    "stay-up": Edged("to stay up"),
    "mortal": Edged("to their own damage roll, where less is safer", dice=False),
    "healing": Edged("to heal"),
    "shock": Edged("against shock"),
}


class Piece(Carried, frozen=True, kw_only=True):
    damage: tuple[Annotated[int, Meta(ge=1, le=MOST_BANKED)], Sides] = (1, 8)
    """How many dice, and their sides."""
    reload_raises: Annotated[int, Meta(ge=0, le=3)] = 1

    def damage_under(self, house: Numbers) -> tuple[int, int]:
        """The house's, unless the gun has been given its own."""
        if self.damage != DAMAGE[self.gun.ammunition]:
            return self.damage
        row: Dice = getattr(house.damage, self.gun.ammunition)
        return row.dice, row.sides

    def raises_under(self, house: Numbers) -> int:
        """To reload: the house's, unless the gun has been given its own."""
        usual = self.reload_raises == BOOK.reload_raises
        return house.reload_raises if usual else self.reload_raises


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
    cover: Annotated[int, Meta(ge=0, le=MOST_COVER)] = 0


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
        *("declares_melee", "shot", "shaken", "earlier_d10", "moved", "fired"),
    )
    plight = (*Combatant.plight, "recovery", "earlier_recovery", "owes_shock")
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
    earlier_recovery: Line = ""
    """That of older wounds, which goes on while a new one waits for a doctor."""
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
    moved: bool = False
    """They have made this turn's move to another place."""
    fired: bool = False
    """They have Raised or suppressed this round, so they cannot keep down."""

    def hurt_anew(self, field: str) -> Self:
        """P19: a new wound needs a doctor again."""
        if field != "wounds" or not self.recovery:
            return self
        return replace(self, recovery="", earlier_recovery=self.recovery)

    def recovered(self) -> Self:
        """With nothing left to recover from."""
        return self.reset("wounds", "recovery", "earlier_recovery", "waited", "owes_shock")

    @property
    def has_cover(self) -> bool:
        return not self.exposed

    def with_cover(self, cover: bool) -> Self:
        return replace(self, exposed=not cover)


COVER_ROLLED = {False: "On first aiming", True: "With the pool"}
SUPPRESSION_LASTS = {False: "Through their next turn", True: "Until the round ends"}
DAMAGE_ADDS = {False: "All dice", True: "Two highest"}


class HouseRules(Numbers, frozen=True, kw_only=True):
    cover_with_pool: Annotated[bool, setting("P12", "Cover dice are rolled", COVER_ROLLED)] = False
    suppression_ends_with_round: Annotated[
        bool, setting("P14", "Suppression lasts", SUPPRESSION_LASTS)
    ] = False
    two_highest: Annotated[bool, setting("P18", "The damage roll adds", DAMAGE_ADDS)] = False
    injury_rules: Annotated[bool, setting("P20", "Optional injury rules")] = False
    open_pools: Annotated[bool, setting("P4", "Players see enemy pools")] = False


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
