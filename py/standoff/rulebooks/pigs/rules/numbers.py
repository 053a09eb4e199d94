"""Every number and table that a rule uses, as the book has them."""

from typing import Annotated, Literal

from standoff.sdk import Data, Name
from standoff.sdk.house import number, setting

MOST_COVER, MOST_BANKED = 4, 10
"""Of cover dice, and of the dice that one hit banks."""

Size = Literal[4, 6, 8, 10, 12]
SIZES: dict[int, str] = {sides: f"d{sides}" for sides in (4, 6, 8, 10, 12)}

PLACES = (
    *("head", "chest", "chest", "belly", "belly"),
    *("left arm", "right arm", "left leg", "right leg", "hand or foot"),
)


class Dice(Data, frozen=True):
    dice: Annotated[int, number("", "dice", 1, MOST_BANKED)] = 1
    sides: Annotated[Size, setting("", "die", SIZES)] = 8

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}"


class Damage(Data, frozen=True):
    """P10's stand-in, by ammunition."""

    pocket: Annotated[Dice, setting("", "pocket pistol")] = Dice(1, 6)
    pistol: Annotated[Dice, setting("", "pistol")] = Dice(1, 8)
    rifle: Annotated[Dice, setting("", "rifle")] = Dice(1, 10)
    buffalo: Annotated[Dice, setting("", "buffalo gun")] = Dice(1, 10)
    slug: Annotated[Dice, setting("", "slug")] = Dice(1, 10)
    buckshot: Annotated[Dice, setting("", "buckshot")] = Dice(2, 6)


class Numbers(Data, frozen=True, kw_only=True):
    stat_dice: Annotated[int, number("P1", "d6 to share among stats", 3, 30)] = 8
    trait_dice: Annotated[int, number("P2", "d8 to share among Traits", 0, 20)] = 4
    test_target: Annotated[int, number("P3", "Usual Ace to pass a test", 2, 16)] = 9
    safe_call: Annotated[int, number("P7", "Most dice in a safe Call", 1, 3)] = 2
    stay_up: Annotated[int, number("P9", "Ace to stay up", 2, 16)] = 10
    damage: Annotated[Damage, setting("P10", "Damage")] = Damage()
    going_down: Annotated[Dice, setting("P10", "Damage for going Down")] = Dice(1, 10)
    reload_raises: Annotated[int, number("P11", "Raises to reload", 0, 3)] = 1
    cover_dice: Annotated[int, number("P12", "d6 against the exposed", 0, MOST_COVER)] = 2
    # No more than the smallest pool, or two people might never reach each other.
    move_dice: Annotated[int, number("P13", "Dice in hand to move", 0, 2)] = 2
    suppress_raises: Annotated[int, number("P14", "Raises to suppress", 1, 3)] = 2
    blow: Annotated[Dice, setting("P16", "Damage of a blow")] = Dice(1, 8)
    beaten: Annotated[Dice, setting("P16", "Damage for being beaten Down")] = Dice(2, 8)
    mortal: Annotated[int, number("P18", "Damage roll that is mortal", 2, 40)] = 17
    healing: Annotated[int, number("P19", "Ace to mend quickly", 2, 16)] = 9
    mending_days: Annotated[int, number("P19", "Days to mend quickly", 1, 90)] = 3
    bed_days: Annotated[int, number("P19", "Days in bed otherwise", 1, 365)] = 14
    shock: Annotated[int, number("P20", "Ace to escape shock", 2, 16)] = 10
    places: Annotated[
        tuple[Name, ...],
        setting(
            "P21",
            "Where a bullet strikes",
            {at: f"on a {at + 1}" for at in range(len(PLACES))},
            min_length=len(PLACES),
            max_length=len(PLACES),
        ),
    ] = PLACES

    def __post_init__(self) -> None:
        if self.bed_days < self.mending_days:
            raise ValueError("The days in bed cannot be fewer than the days to mend quickly.")


BOOK = Numbers()
