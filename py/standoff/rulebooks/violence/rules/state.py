"""The people and the fight of A Life of Violence."""

import re
from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from standoff.rulebooks.violence.rules.numbers import BOOK, Numbers
from standoff.sdk import Combatant, Count, Data, Fight, Name, Row
from standoff.sdk.campaign import Mending
from standoff.sdk.data import Bond, Line, Modifier, Serial
from standoff.sdk.gear import Blade, Carried, Explosive, Gun
from standoff.sdk.house import setting
from standoff.sdk.scene import KeepsRanges
from standoff.sdk.words import HOUR

Range = Literal["close", "medium", "far"]
Status = Literal["standing", "dying", "stable", "dead", "subdued", "fled", "surrendered"]
Shots = Annotated[int, Meta(ge=1, le=20)]

RANGES: dict[Range, str] = {"close": "Close", "medium": "Medium", "far": "Far"}
LIMBS = ("weapon arm", "other arm", "leg")
UNARMED = -1

SUPPRESSES, MELEE, EDGE, LOCKS, PINS, CHOKES = (
    "suppresses",
    "melee",
    "edge",
    "locks",
    "pins",
    "chokes",
)
# V28: a kind of bond for each limb, so that locks add up. Older saves have the plain kind, LOCKS,
# whose value is the limb's place in LIMBS.
LOCK_ON = {limb: f"{LOCKS} {limb}" for limb in LIMBS}
RANGE = "range"
"""A remembered range, kept from the lower id to the higher, as its place in RANGES."""
CLINCHES = (MELEE, EDGE, LOCKS, *LOCK_ON.values(), PINS, CHOKES)


def minutes_in(deadline: str) -> int | None:
    """V12. None for a deadline in the referee's own words."""
    if not deadline:
        return BOOK.untended_minutes
    found = re.fullmatch(r"(?:([0-9]{1,2}) hours? ?)?(?:([0-9]{1,4}) minutes?)?", deadline)
    return int(found[1] or 0) * HOUR + int(found[2] or 0) if found else None


def usual_shots(gun: Gun, house: Numbers = BOOK) -> int:
    """V13's stand-in."""
    shots: int = getattr(house.most_shots, gun.working)
    return shots


class Firearm(Carried, frozen=True, kw_only=True):
    most_shots: Shots = 3
    trained: bool = False

    @property
    def automatic(self) -> bool:
        return self.gun.working == "automatic"

    def most(self, house: Numbers) -> int:
        """The shots in an attack: the house's, unless this gun was given a number of its own."""
        if house.most_shots is BOOK.most_shots or self.most_shots != usual_shots(self.gun):
            return self.most_shots
        return usual_shots(self.gun, house)


def firearm(gun: Gun, trained: bool = False) -> Firearm:
    most_shots = usual_shots(gun)
    return Firearm(gun=gun, loaded=gun.capacity, most_shots=most_shots, trained=trained)


class Injury(Mending, frozen=True):
    part: Name = ""
    description: Line = ""
    shooting: bool = False
    """It inhibits shooting."""
    other: bool = False
    """It inhibits anything else."""
    days: Count = BOOK.injury_days
    """V11's stand-in: until it mends, or 0 for one that never does."""

    @property
    def days_left(self) -> int:
        return self.days

    @property
    def known_as(self) -> str:
        return f"{self.part}/{self.description}"


class Skill(Row, frozen=True):
    name: Name
    bonus: Modifier = 1


class Aim(Data, frozen=True):
    """How someone shoots. Only the gun and the number of shots are kept for the next time."""

    gun: Count = 0
    range: Range = "close"
    shots: Shots | None = None
    """None for the gun's usual: a burst from an automatic, else one."""
    advantage: bool = False
    dice: Modifier = 0


class Stance(Data, frozen=True):
    """How someone fights hand to hand. The modifier is for one exchange, and the rest is kept."""

    blade: Annotated[int, Meta(ge=UNARMED)] = 0
    subdue: bool = False
    modifier: Modifier = 0

    def unjudged(self) -> Self:
        """Without the referee's modifier, which older saves have kept."""
        return replace(self, modifier=0) if self.modifier else self


class Gunhand(Combatant, frozen=True, kw_only=True, tag="violence"):
    part = (
        *Combatant.part,
        *("initiative", "aim", "stance", "unaware", "obscured", "covered", "fallen", "disarmed"),
        *("forfeits", "was_hit", "suppresses_at"),
    )
    plight = (*Combatant.plight, "wound", "deadline", "wound_listed", "wound_days")
    hurts = (*Combatant.hurts, "injuries")
    consumables = ("explosives",)

    status: Status = "standing"
    guns: tuple[Firearm, ...] = ()
    blades: tuple[Blade, ...] = ()
    explosives: tuple[Explosive, ...] = ()
    skills: tuple[Skill, ...] = ()
    armor: Annotated[int, Meta(ge=0, le=3)] = 0
    training: bool = False
    experience: bool = False
    leader: bool = False
    morale: Annotated[int, Meta(ge=3, le=9)] = 7

    injuries: tuple[Injury, ...] = ()
    wound: Line = ""
    deadline: Name = ""
    wound_listed: bool = False
    """What they are dying of is among their Injuries already."""
    wound_days: Count | None = None
    """How long the wound takes to mend, 0 for never, where house rules differed from the book."""

    initiative: Count = 0
    aim: Aim = Aim()
    stance: Stance = Stance()
    unaware: bool = False
    obscured: bool = False
    covered: bool = False
    fallen: bool = False
    disarmed: bool = False
    forfeits: bool = False
    """They have given up their next turn."""
    was_hit: bool = False
    suppresses_at: Range | None = None
    """The range that the referee gave their suppressing fire, in place of each target's own."""

    @property
    def down(self) -> bool:
        return self.status not in ("standing", "fled", "surrendered")

    @property
    def gravity(self) -> int:
        if self.status == "dying":
            minutes = minutes_in(self.deadline)
            return 3 if minutes is not None and minutes < HOUR else 2
        return {"standing": 0, "dead": 4}.get(self.status, 1)

    @property
    def has_cover(self) -> bool:
        return self.covered

    def with_cover(self, cover: bool) -> Self:
        return replace(self, covered=cover)

    @property
    def group_key(self) -> str:
        return f"{self.side}/{self.group}"


TIES = {False: "PCs first", True: "Roll off"}
UNITS = {False: "By group", True: "Singly"}
SHOTS_COUNTED = {True: "Every shot", False: "Shots after the first"}
STACKING = {False: "Do not stack", True: "Stack"}
COVER = {False: "Changes nothing", True: "Takes dice off the hit roll"}


class HouseRules(Numbers, frozen=True, kw_only=True):
    roll_off: Annotated[bool, setting("V2", "Initiative ties", TIES)] = False
    enemies_singly: Annotated[bool, setting("V1", "Enemies roll initiative", UNITS)] = False
    first_shot_counts: Annotated[bool, setting("V8", "Injury Check counts", SHOTS_COUNTED)] = True
    penalties_stack: Annotated[bool, setting("V11", "Injury penalties", STACKING)] = False
    cover_counts: Annotated[bool, setting("S4", "Cover", COVER)] = False


class Gunfight(Fight[Gunhand], KeepsRanges, frozen=True, kw_only=True, tag="violence"):
    local_bonds = (RANGE, *CLINCHES)
    mutual_bonds = (RANGE,)

    house: HouseRules = HouseRules()
    removed_fallen: dict[str, Count] = {}
    """By group: the fallen who were taken off the board, and still count for morale."""
    tested: tuple[str, ...] = ()
    """The morale triggers that have fired, each as its group's key, a slash and its cause."""
    losses: tuple[Serial, ...] = ()
    """Those whose fall or flight morale has counted, so that regrouping them fires nothing."""
    leaders_shot: tuple[Serial, ...] = ()
    """The leaders whose first hit morale has counted."""
    routed: tuple[Serial, ...] = ()
    """The members, living or dead, of groups that broke. Newcomers are counted without them."""

    def is_a_gap(self, bond: Bond) -> bool:
        return bond.kind == RANGE

    def end_turn(self, who: int) -> Self:
        if who in self.turns.acted:
            return self
        ended = super().end_turn(who)
        if self.combatants[who].forfeits:  # V19: this was the turn that they gave up
            ended = ended.change(who, forfeits=False)
        if not self.bonds:
            return ended
        return ended.unbind(lambda bond: bond.kind == SUPPRESSES and bond.whom == who)  # V15

    def without(self, who: int) -> Self:
        gone, rest = self[who], super().without(who)
        if gone.standing or gone.pc or who in self.routed:
            return rest
        count = self.removed_fallen.get(gone.group_key, 0) + 1
        return replace(rest, removed_fallen={**self.removed_fallen, gone.group_key: count})

    def ending(self, ended: Bond) -> Self:
        """V21: breaking off a melee ends its locks too."""
        if ended.kind == MELEE:
            return self.part(ended.who, ended.whom, CLINCHES)
        return super().ending(ended)

    def surprised(self, target: Gunhand) -> bool:
        """V3."""
        return self.phase == "fight" and self.turns.round == 0 and not self.ambushing(target)

    def obscured(self, me: Gunhand) -> bool:
        """V17, S4, S10."""
        return me.obscured or me.keeping_down or (bool(me.place) and self.scene[me.place].obscured)

    def helpless(self, who: int) -> bool:
        """V29, V30."""
        return any(bond.whom == who and bond.kind in (PINS, CHOKES) for bond in self.bonds)

    def in_melee(self, who: int) -> bool:
        return any(bond.kind in CLINCHES and who in (bond.who, bond.whom) for bond in self.bonds)

    def locked_limbs(self, who: int) -> list[str]:
        """V28."""
        numbered = [bond.value for bond in self.bonds_on(who, LOCKS)]
        return [
            limb
            for at, limb in enumerate(LIMBS)
            if at in numbered or self.bonds_on(who, LOCK_ON[limb])
        ]

    def weapon_arm_locked(self, who: int) -> bool:
        return bool(self.bonds) and LIMBS[0] in self.locked_limbs(who)
