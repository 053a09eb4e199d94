"""The tables among the house rules: wounds, most shots and grappling moves."""

from typing import Annotated, Literal

from standoff.sdk import Data
from standoff.sdk.house import number, setting
from standoff.sdk.words import DAY, duration

FATES = {"stable": "Down but stable", "dying": "Dying", "dead": "Dead"}

Words = Annotated[str, setting("", "Wound", min_length=1, max_length=60)]
Fate = Annotated[Literal["stable", "dying", "dead"], setting("", "Leaves them", FATES)]
Minutes = Annotated[int, number("", "Minutes to live, if dying", 1, DAY)]
Lasting = Annotated[bool, setting("", "Never mends")]


class Wound(Data, frozen=True):
    """Each row has a class of its own, so that what a table leaves unsaid is that row's."""

    words: Words = "torso, not vital"
    fate: Fate = "dying"
    minutes: Minutes = 240
    lasting: Lasting = False

    @property
    def deadline(self) -> str:
        return duration(self.minutes) if self.fate == "dying" else ""

    @property
    def outlook(self) -> str:
        if self.fate == "dying":
            return f"dead within {self.deadline} unless tended"
        return "dead" if self.fate == "dead" else "Down but lucky, and stable"

    def __str__(self) -> str:
        """As the reference quotes it."""
        return f"{self.words}; {self.outlook}{'; it never mends' if self.lasting else ''}"


class FiveAlike(Wound, frozen=True):
    words: Words = "head, grazed"
    fate: Fate = "stable"


class FourAlike(Wound, frozen=True):
    words: Words = "head"
    fate: Fate = "dead"


class FullHouse(Wound, frozen=True):
    words: Words = "arm severed"
    minutes: Minutes = 10
    lasting: Lasting = True


class ThreeAlike(Wound, frozen=True):
    words: Words = "torso, fatal"
    fate: Fate = "dead"


class RunOfFive(Wound, frozen=True):
    words: Words = "leg"


class RunOfFour(Wound, frozen=True):
    words: Words = "arm"


class Wounds(Data, frozen=True):
    five_alike: Annotated[FiveAlike, setting("", "Five alike")] = FiveAlike()
    four_alike: Annotated[FourAlike, setting("", "Four alike")] = FourAlike()
    full_house: Annotated[FullHouse, setting("", "Full house")] = FullHouse()
    three_alike: Annotated[ThreeAlike, setting("", "Three alike")] = ThreeAlike()
    run_of_five: Annotated[RunOfFive, setting("", "Run of five")] = RunOfFive()
    run_of_four: Annotated[RunOfFour, setting("", "Run of four")] = RunOfFour()
    anything_else: Annotated[Wound, setting("", "Anything else")] = Wound()

    def row(self, title: str) -> Wound:
        wound: Wound = getattr(self, ROWS[title])
        return wound

    def kills(self, title: str) -> bool:
        return self.row(title).fate == "dead"

    def fatal(self) -> set[str]:
        return {self.row(title).words for title in ROWS if self.kills(title)}


ROWS = {name.replace("_", " ").capitalize(): name for name in Wounds.__struct_fields__}
"""The field of each result of the wound roll."""


class MostShots(Data, frozen=True):
    single: Annotated[int, number("", "Single-shot or bolt", 1, 20)] = 1
    double: Annotated[int, number("", "Double barrel", 1, 20)] = 2
    repeater: Annotated[int, number("", "Other repeaters", 1, 20)] = 3
    automatic: Annotated[int, number("", "Automatic", 1, 20)] = 5


class Grapples(Data, frozen=True):
    shove: Annotated[int, number("", "Shove", 1, 12)] = 1
    go_to_ground: Annotated[int, number("", "Go to Ground", 1, 12)] = 1
    slam: Annotated[int, number("", "Slam", 1, 12)] = 2
    throw: Annotated[int, number("", "Throw", 1, 12)] = 3
    joint_lock: Annotated[int, number("", "Joint Lock", 1, 12)] = 4
    pin: Annotated[int, number("", "Pin", 1, 12)] = 5
    choke: Annotated[int, number("", "Choke", 1, 12)] = 6

    def needs(self, move: str) -> int:
        score: int = getattr(self, move.lower().replace(" ", "_"))
        return score
