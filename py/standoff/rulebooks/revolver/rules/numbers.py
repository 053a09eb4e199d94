"""Every number and table that a rule uses, with the book's values."""

from typing import Annotated, Literal

from standoff.sdk import Data
from standoff.sdk.house import number, setting
from standoff.sdk.words import plural

Die = Literal[4, 6, 8, 10, 12, 20]
Reach = Literal["close", "nearby", "far", "distant"]
BodyPart = Literal["head", "left arm", "right arm", "left leg", "right leg", "torso"]
Severity = Literal["light", "serious", "worst"]
Kind = Literal["fists", "knife", "axe", "derringer", "pistol", "shotgun", "rifle", "buffalo_rifle"]

PLACES: tuple[BodyPart, ...] = ("head", "left arm", "right arm", "left leg", "right leg", "torso")
SEVERITIES: tuple[Severity, ...] = ("light", "serious", "worst")
"""A wound stores its row as a position here."""

_DICE = {sides: f"d{sides}" for sides in (4, 6, 8, 10, 12, 20)}
_REACHES = {it: it.capitalize() for it in ("close", "nearby", "far", "distant")}
_FACES = {at: f"on a {at + 1}" for at in range(6)}


# Rows have no defaults of their own, which would stand in silently for a part left out.
class Damage(Data, frozen=True):
    dice: Annotated[int, number("R8", "Dice", 1, 4)]
    die: Annotated[Die, setting("R8", "Damage Die", _DICE)]

    @property
    def words(self) -> str:
        return f"{self.dice}d{self.die}"


class Shot(Damage, frozen=True):
    range: Annotated[Reach, setting("R8", "Range", _REACHES)]

    @property
    def words(self) -> str:
        return f"{self.dice}d{self.die} out to {_REACHES[self.range]}"


class Weapons(Data, frozen=True, cache_hash=True):
    fists: Damage = Damage(1, 4)
    knife: Damage = Damage(1, 6)
    axe: Damage = Damage(1, 8)
    derringer: Shot = Shot(1, 4, "nearby")
    pistol: Shot = Shot(1, 6, "nearby")
    shotgun: Shot = Shot(1, 8, "nearby")
    rifle: Shot = Shot(1, 8, "far")
    buffalo_rifle: Shot = Shot(1, 10, "distant")


class Injury(Data, frozen=True):
    """With no dice and no days, it is for good."""

    name: Annotated[str, setting("R16", "Name", min_length=1, max_length=40)]
    dice: Annotated[int, number("R16", "Dice of days to mend", 0, 4)]
    die: Annotated[Die, setting("R16", "Die of days to mend", _DICE)]
    days: Annotated[int, number("R16", "Days added to the dice", 0, 365)]
    scar: Annotated[bool, setting("R16", "Leaves a scar")]
    acts_last: Annotated[bool, setting("R16", "Acts after the enemies")]

    @property
    def words(self) -> str:
        lasts = plural(self.days, "day") if self.days else "good"
        if self.dice:
            added = f"{self.days}+" if self.days else ""
            lasts = f"{added}{self.dice}d{self.die} days"
        effects = ((self.scar, "with a scar"), (self.acts_last, "going after the enemies"))
        return ", ".join([f"{self.name} for {lasts}", *(said for has, said in effects if has)])


class Injuries(Data, frozen=True):
    head_light: Injury = Injury("Concussed", 1, 10, 0, scar=False, acts_last=True)
    head_serious: Injury = Injury("Cracked Skull", 2, 6, 5, scar=True, acts_last=False)
    head_worst: Injury = Injury("Crushed", 0, 10, 0, scar=True, acts_last=False)
    limb_light: Injury = Injury("Sprained", 1, 10, 0, scar=False, acts_last=False)
    limb_serious: Injury = Injury("Broken", 2, 10, 20, scar=True, acts_last=False)
    limb_worst: Injury = Injury("Mangled", 0, 10, 0, scar=True, acts_last=False)
    torso_light: Injury = Injury("Blood loss", 1, 10, 0, scar=False, acts_last=False)
    torso_serious: Injury = Injury("Broken", 2, 10, 20, scar=True, acts_last=False)
    torso_worst: Injury = Injury("Crushed", 0, 10, 0, scar=True, acts_last=False)

    def __post_init__(self) -> None:
        # With real dice, an injury that is rolled again is picked by its name.
        for part in ("head", "limb", "torso"):
            if len({self.at(part, row).name for row in range(len(SEVERITIES))}) < len(SEVERITIES):
                raise ValueError(f"Each {part} injury needs a name of its own.")

    def at(self, place: str, row: int) -> Injury:
        part = place if place in ("head", "torso") else "limb"
        injury: Injury = getattr(self, f"{part}_{SEVERITIES[row]}")
        return injury


class Numbers(Data, frozen=True, kw_only=True):
    check_die: Annotated[Die, setting("R1", "Die for a Check", _DICE)] = 20
    hard: Annotated[int, number("R1", "Added to a hard Check", 1, 19)] = 3
    very_hard: Annotated[int, number("R1", "Added to a very hard Check", 2, 20)] = 6

    close_feet: Annotated[int, number("R5", "Close, in feet", 1, 20)] = 5
    nearby_feet: Annotated[int, number("R5", "Nearby, in feet", 10, 150)] = 30
    far_feet: Annotated[int, number("R5", "Far, in feet", 40, 600)] = 90

    weapons: Annotated[Weapons, setting("R8", "Weapon")] = Weapons()
    impaired: Annotated[int, number("R9", "Damage taken off when Impaired", 0, 10)] = 3
    # Never 0, so that every Attack brings the end of the fight nearer.
    least_damage: Annotated[int, number("R9", "Least damage of an Attack", 1, 5)] = 1
    boosted: Annotated[int, number("R10", "Damage added when Boosted", 0, 10)] = 3
    knockout: Annotated[int, number("R12", "Chance in 6 of a knockout", 0, 6)] = 3

    minutes_to_tend: Annotated[int, number("R15", "Minutes to tend Critical Damage", 1, 1440)] = 60
    hours_of_rest: Annotated[int, number("R15", "Hours of rest to regain Grit", 1, 168)] = 24

    injury_places: Annotated[
        tuple[BodyPart, ...], setting("R16", "Place", _FACES, min_length=6, max_length=6)
    ] = PLACES
    injury_severities: Annotated[
        tuple[Severity, ...], setting("R16", "Severity", _FACES, min_length=6, max_length=6)
    ] = ("light", "light", "serious", "serious", "serious", "worst")
    grisly: Annotated[Injuries, setting("R16", "Grisly Injury")] = Injuries()

    def __post_init__(self) -> None:
        if self.hard >= self.very_hard:
            raise ValueError("A very hard Check must add more than a hard one.")
        if self.close_feet >= self.nearby_feet:
            raise ValueError("Nearby must reach further than Close.")
        if self.nearby_feet >= self.far_feet:
            raise ValueError("Far must reach further than Nearby.")


BOOK = Numbers()
