"""The people and the fight of Revolver."""

from typing import Annotated, Final, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from standoff.rulebooks.revolver.rules.numbers import BOOK, Kind, Numbers, Reach
from standoff.sdk import Combatant, Count, Fight, Name, Row
from standoff.sdk.campaign import Mending
from standoff.sdk.data import Bond, Line, Serial, Sides
from standoff.sdk.house import Edges, setting
from standoff.sdk.scene import KeepsRanges, Place, lie

Status = Literal["standing", "critical", "tended", "knocked out", "dead", "fled"]
BEST_TO_WORST = ("standing", "fled", "knocked out", "tended", "critical", "dead")
Stat = Literal["Brawn", "Agility", "Mind"]
Score = Annotated[int, Meta(ge=0, le=999)]

DISTANCE, GRAPPLES, HIDDEN = "distance", "grapples", "hidden"

# R5: the bands' names, as a weapon stores its Range. Their feet are the house's.
Band = Literal[5, 30, 90, 120]
CLOSE: Final = 5
NEARBY: Final = 30
FAR: Final = 90
DISTANT: Final = 120
BANDS: dict[Band, str] = {CLOSE: "Close", NEARBY: "Nearby", FAR: "Far", DISTANT: "Distant"}
REACHES: dict[Reach, Band] = {"close": CLOSE, "nearby": NEARBY, "far": FAR, "distant": DISTANT}
RANGE_SLUGS = {it: slug for slug, it in REACHES.items()}

BEFORE, ENEMIES, AFTER = 0, 1, 2

SURPRISE_LASTS = {False: "Round 1", True: "The whole fight"}
CANCELLED = {False: "Allows a Gambit or Nonlethal", True: "Forbids them"}
AT_NO_GRIT = {False: "Brawn and a Check", True: "The referee decides"}


def band(feet: int, house: Numbers) -> Band:
    """R5: an edge belongs to the nearer band."""
    if feet <= house.nearby_feet:
        return CLOSE if feet <= house.close_feet else NEARBY
    return FAR if feet <= house.far_feet else DISTANT


def feet_in(named: Band, house: Numbers) -> int:
    """A band's far edge. Distant has none, and is taken to be a free move beyond Far."""
    if named == DISTANT:
        return house.far_feet + house.nearby_feet
    return {CLOSE: house.close_feet, NEARBY: house.nearby_feet, FAR: house.far_feet}[named]


class Weapon(Row, frozen=True, cache_hash=True):
    name: Name
    die: Sides = 6
    range: Band = 30
    melee: bool = False
    dice: Annotated[int, Meta(ge=1, le=10)] = 1
    edges: Edges = ()
    kind: Kind | None = None
    """Its row in the house's table of weapons, where its name does not tell."""


FISTS = Weapon("Fists", BOOK.weapons.fists.die, CLOSE, melee=True)
UNARMED = (FISTS,)


class Grisly(Mending, frozen=True):
    place: Name
    row: Literal[0, 1, 2]
    days: Count = 0
    """0 for one that does not heal by itself."""
    note: Line = ""
    name: Name = ""
    scar: bool | None = None
    acts_last: bool | None = None
    """These three are set only where they are not the book's."""

    @property
    def days_left(self) -> int:
        return self.days

    @property
    def known_as(self) -> str:
        return f"{self.place} {self.row}"


class Figure(Combatant, frozen=True, kw_only=True, tag="revolver"):
    """An Adventurer if a PC, and otherwise an enemy."""

    part = (
        *Combatant.part,
        *("turn_band", "owes_mind_check", "surprised", "weapon", "in_cover", "prone", "moved"),
        *("last_seen", "heading", "travelled", "may_close", "late_move"),
    )
    plight = (*Combatant.plight, "minutes_to_tend", "hours_of_rest")
    hurts = (*Combatant.hurts, "injuries")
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
    minutes_to_tend: Count = BOOK.minutes_to_tend
    hours_of_rest: Count = BOOK.hours_of_rest
    """R15, by the house rules under which they were hurt: time passes where no fight is."""

    turn_band: Literal[0, 1, 2] = 1
    surprised: bool = False
    weapon: Count = 0
    in_cover: bool = False
    prone: bool = False
    moved: bool = False
    may_close: bool = False
    """Their free move has not yet said whom in its place it ended Close to."""
    late_move: Literal["none", "in hand", "given up"] = "none"
    """The free move of someone who took their Action without it."""
    last_seen: Name = ""
    heading: Serial = 0
    travelled: Count = 0
    """The place that they are on their way to, and the feet that they have gone."""
    owes_mind_check: bool = False
    """An Adventurer who was not up to make R3's Check, and makes it once they are."""

    @property
    def gravity(self) -> int:
        return BEST_TO_WORST.index(self.status)

    def hurt_anew(self, field: str) -> Self:
        """R15: their rest begins again."""
        resting = field == "grit_lost" and self.status != "critical"
        return replace(self, waited=0) if resting else self

    @property
    def has_cover(self) -> bool:
        return self.in_cover

    def with_cover(self, cover: bool) -> Self:
        """It comes with a new place, so any journey is over too."""
        return replace(self, in_cover=cover, heading=0, travelled=0)

    @property
    def grit_left(self) -> int:
        return max(self.grit - self.grit_lost, 0)

    @property
    def arms(self) -> tuple[Weapon, ...]:
        return self.weapons + UNARMED

    def score(self, stat: Stat) -> int:
        if stat == "Brawn":
            return max(self.brawn - self.brawn_lost, 0)
        return self.agility if stat == "Agility" else self.mind


class HouseRules(Numbers, frozen=True, kw_only=True, cache_hash=True):
    surprise_lasts: Annotated[bool, setting("R4", "Surprise lasts", SURPRISE_LASTS)] = False
    cancelled_forbids: Annotated[bool, setting("R13", "Boosted and Impaired", CANCELLED)] = False
    referee_at_no_grit: Annotated[bool, setting("R15", "At 0 Grit", AT_NO_GRIT)] = False
    feet: Annotated[bool, setting("R5", "Distances in feet")] = False


class Combat(Fight[Figure], KeepsRanges, frozen=True, kw_only=True, tag="revolver"):
    local_bonds = (DISTANCE, GRAPPLES)
    mutual_bonds = (DISTANCE,)

    house: HouseRules = HouseRules()

    def rank(self, me: Figure) -> tuple[bool, int]:
        """R3, R4."""
        return me.surprised, me.turn_band

    def next_up(self) -> list[Figure]:
        """R3: any order within a band."""
        current = self.current()
        if current is None:
            return []
        waiting = (c for c in self.fighters() if c.id not in self.turns.acted)
        return [c for c in waiting if self.rank(c) == self.rank(current)]

    def may_still_act(self, who: int) -> bool:
        """R6, S5: the free move can come after the Action."""
        me = self.combatants.get(who)
        if me is None or self.phase != "fight" or me.late_move != "in hand":
            return False
        return self.just_acted(me) and not self.cannot_move(me) and self._has_somewhere_to_go(me)

    def just_acted(self, me: Figure) -> bool:
        return me.standing and me.late_move != "given up" and self.turns.acted[-1:] == (me.id,)

    def cannot_move(self, me: Figure) -> str:
        if self.partners(me.id, GRAPPLES):  # R17
            return "Nobody in a grapple can move."
        if me.pc and not me.grit_left and me.id in self.turns.acted:  # R14
            return f"At 0 Grit, {me.name} can move or act, not both."
        return f"{me.name} has moved this round." if me.moved else ""

    def nearby_places(self, me: Figure) -> list[Place]:
        """S5: those that the free move reaches."""
        scene, reach = self.scene, self.house.nearby_feet
        return [it for it in scene.places if 0 < scene.span(me.place, it.id).feet <= reach]

    def _has_somewhere_to_go(self, me: Figure) -> bool:
        """Within a place, a move matters only for closing with a foe or stepping back."""
        if not me.place or self.nearby_places(me):
            return True
        rides = (c for c in self.standing() if c.seats and c.place == me.place and not c.stopped)
        if self.scene[me.place].way_out or any(rides):  # S13, S17
            return True
        unseen = self.unseen()
        return any(foe.place == me.place and foe.id not in unseen for foe in self.foes(me))

    def gone_on_to(self, who: int) -> Self:
        """Whoever acted before them can no longer move."""
        last = self.turns.acted[-1] if self.turns.acted else who
        if last != who and self.combatants[last].late_move == "in hand":
            return self.change(last, late_move="given up")
        return self

    def end_turn(self, who: int) -> Self:
        return Fight.end_turn(self.gone_on_to(who), who)

    def is_a_gap(self, bond: Bond) -> bool:
        return bond.kind == DISTANCE and bond.value > self.house.close_feet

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
        """R5, S2: the feet between two, by the scene or else as last recorded."""
        everyone, close = self.combatants, self.house.close_feet
        feet = lie(self, everyone[one], everyone[other]).feet
        if feet:
            return max(feet, close + 1)
        bond = self.bond(DISTANCE, min(one, other), max(one, other))
        if feet is None:
            return bond.value if bond else None
        return close if bond and bond.value <= close else self.house.nearby_feet

    def apart(self, one: int, other: int, feet: int) -> "Combat":
        """With places, all that is kept is who has closed with whom."""
        if self.scene.places and (
            feet > self.house.close_feet or self[one].place != self[other].place
        ):
            return self
        return self.bind(DISTANCE, min(one, other), max(one, other), feet)


def range_words(fight: Combat, feet: int) -> str:
    house = fight.house
    return f"{feet} ft" if house.feet else BANDS[band(max(feet, house.close_feet + 1), house)]
