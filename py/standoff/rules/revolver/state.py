"""The people and the fight of Revolver."""

from typing import Annotated, Literal

from msgspec import Meta

from standoff.engine.data import Count, Data, Line, Name, Sides
from standoff.engine.fight import Combatant, Fight

Status = Literal["standing", "critical", "tended", "knocked out", "dead", "fled"]
Stat = Literal["Brawn", "Agility", "Mind"]
Score = Annotated[int, Meta(ge=0, le=999)]

DISTANCE, GRAPPLES, HIDDEN = "distance", "grapples", "hidden"

# R5: each band by its far edge, in feet
CLOSE, NEARBY, FAR, DISTANT = 5, 30, 90, 120
BANDS = {CLOSE: "Close", NEARBY: "Nearby", FAR: "Far", DISTANT: "Distant"}
Band = Literal[5, 30, 90, 120]

BEFORE, ENEMIES, AFTER = 0, 1, 2


def band(feet: int) -> int:
    """R5: an edge belongs to the nearer band."""
    return next((edge for edge in BANDS if feet <= edge), DISTANT)


class Weapon(Data, frozen=True):
    name: Name
    die: Sides = 6
    range: Band = 30
    melee: bool = False
    dice: Annotated[int, Meta(ge=1, le=10)] = 1


FISTS = Weapon("Fists", 4, 5, melee=True)


class Grisly(Data, frozen=True):
    place: Name
    row: Literal[0, 1, 2]
    days: Count = 0
    """0 for one that does not heal by itself."""
    note: Line = ""


class Figure(Combatant, frozen=True, kw_only=True, tag="revolver"):
    """An Adventurer if a PC, and otherwise an enemy."""

    tallies = ("grit_lost", "brawn_lost")

    status: Status = "standing"
    brawn: Score = 10
    agility: Score = 10
    mind: Score = 10
    grit: Score = 4
    weapons: tuple[Weapon, ...] = ()

    grit_lost: Score = 0
    brawn_lost: Score = 0
    injuries: tuple[Grisly, ...] = ()

    turn_band: Literal[0, 1, 2] = 1
    surprised: bool = False
    weapon: Count = 0
    in_cover: bool = False
    prone: bool = False
    moved: bool = False
    last_seen: Name = ""
    owes_mind_check: bool = False
    """An Adventurer who was not up to make R3's Check, and makes it once they are."""

    @property
    def grit_left(self) -> int:
        return max(self.grit - self.grit_lost, 0)

    @property
    def arms(self) -> tuple[Weapon, ...]:
        return (*self.weapons, FISTS)

    def score(self, stat: Stat) -> int:
        if stat == "Brawn":
            return max(self.brawn - self.brawn_lost, 0)
        return self.agility if stat == "Agility" else self.mind


class HouseRules(Data, frozen=True):
    surprise_lasts: bool = False
    cancelled_forbids: bool = False
    referee_at_no_grit: bool = False
    feet: bool = False


class Combat(Fight[Figure], frozen=True, kw_only=True, tag="revolver"):
    house: HouseRules = HouseRules()

    def rank(self, me: Figure) -> tuple[bool, int]:
        """R3, R4."""
        return me.surprised, me.turn_band

    def next_up(self) -> list[Figure]:
        """R3: any order within a band."""
        current = self.current()
        if current is None:
            return []
        waiting = (c for c in self.standing() if c.id not in self.acted)
        return [c for c in waiting if self.rank(c) == self.rank(current)]

    def unseen(self) -> set[int]:
        """R19: an enemy who is hidden from every Adventurer too."""
        unseen = super().unseen()
        watchers: dict[int, set[int]] = {}
        for bond in self.bonds:
            if bond.kind == HIDDEN and not self[bond.who].pc:
                watchers.setdefault(bond.who, set()).add(bond.whom)
        if not watchers:
            return unseen
        party = {c.id for c in self.standing() if c.pc}
        return unseen | {who for who, blind in watchers.items() if party and party <= blind}

    def distance(self, one: int, other: int) -> int | None:
        """R5: the feet last recorded between two."""
        bond = self.bond(DISTANCE, min(one, other), max(one, other))
        return bond.value if bond else None

    def apart(self, one: int, other: int, feet: int) -> "Combat":
        return self.bind(DISTANCE, min(one, other), max(one, other), feet)
