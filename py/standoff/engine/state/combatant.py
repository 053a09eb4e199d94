"""One person in a fight."""

from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from standoff.engine.state.data import Count, Data, Line, Name, Notes, Row, Serial, Title
from standoff.engine.state.terms import Edges, Term, edge_terms

HATS = 8


Role = Literal["pc", "named", "goon"]


Shape = Literal["", "modern", "undead", "wolf", "bear", "horse", "wagon", "car", "truck"]
VEHICLES: tuple[Shape, ...] = ("wagon", "car", "truck")
YIELDED = ("surrendered", "fled")
"""The statuses, in a game that has them, of those who have given up."""
Temper = Literal["reckless", "steady", "wary"]


class Tag(Row, frozen=True):
    """A free condition. It lasts this many more of its bearer's turns, or until removed if 0."""

    name: Line
    rounds: Count = 0
    edges: Edges = ()

    @property
    def lasting(self) -> bool:
        return not self.rounds


class Combatant(Data, frozen=True, kw_only=True, tag_field="rules"):
    """Their sheet, what has happened to them, and their part in one fight.

    A game adds its own fields to the lists below. Whatever is in none of them is their sheet.
    """

    part: ClassVar[tuple[str, ...]] = (
        *("id", "origin", "template", "side", "group", "hidden", "alias", "real_dice"),
        *("place", "bystander", "arrives", "awaits", "keeping_down", "left", "stopped"),
    )
    """What lasts only for one fight."""
    plight: ClassVar[tuple[str, ...]] = ("status", "waited")
    """How near death they are. These change together."""
    hurts: ClassVar[tuple[str, ...]] = ("tags",)
    """The lists of what ails them."""
    tallies: ClassVar[tuple[str, ...]] = ()
    """The counts of what they have lost, so that two fights' losses add up."""
    consumables: ClassVar[tuple[str, ...]] = ()
    """The lists on their sheet whose rows a fight uses up."""

    name: Title
    id: Serial = 0
    role: Role = "goon"
    side: Title = "Enemies"
    group: Name = ""
    status: str = "standing"
    tags: tuple[Tag, ...] = ()
    edges: Edges = ()
    notes: Notes = ""
    real_dice: bool = False
    hidden: bool = False
    """Kept off the player screen."""
    alias: Name = ""
    """What the players call them, until the referee reveals who they are."""
    place: Serial = 0
    """The id of one of the scene's places, or 0 in a fight that has none."""
    temper: Temper = "steady"
    """How they fight when the app plays them."""
    bystander: bool = False
    arrives: Count = 0
    """The round in which they come; 0 for those who are here."""
    awaits: Serial = 0
    """The clock that brings them."""
    keeping_down: bool = False
    left: Literal["", "away", "taken", "out"] = ""
    """They have got away, a foe has carried them off, or a clock has put them out of the fight."""
    shape: Shape = ""
    seats: Annotated[int, Meta(ge=0, le=20)] = 0
    """S17: with any, they are a ride."""
    stopped: bool = False
    hat: Annotated[int, Meta(ge=0, le=HATS)] = 0
    """Which token is theirs; 0 goes by their name."""
    waited: Serial = 0
    """Minutes that have passed, between fights, since their deadline or their recovery began."""
    origin: Name = ""
    """The roster entry that this is the character of."""
    template: Name = ""
    """The roster entry that this is a copy of."""

    @classmethod
    def own_fields(cls) -> list[str]:
        """Those that the game has added."""
        return [it for it in cls.__struct_fields__ if it not in Combatant.__struct_fields__]

    @classmethod
    def sheet_fields(cls) -> list[str]:
        """Those of the game's own that say what someone is."""
        happenings = {*cls.part, *cls.plight, *cls.hurts, *cls.tallies}
        return [it for it in cls.own_fields() if it not in happenings]

    @property
    def pc(self) -> bool:
        return self.role == "pc"

    @property
    def standing(self) -> bool:
        return self.status == "standing"

    @property
    def vehicle(self) -> bool:
        return self.shape in VEHICLES

    @property
    def band(self) -> str:
        """The name of their group; those in none go by their side."""
        return self.group or self.side

    @property
    def gravity(self) -> int:
        """Of two plights that know nothing of each other, the graver stands."""
        return {"standing": 0, "dead": 2}.get(self.status, 1)

    def hurt_anew(self, field: str) -> Self:
        """After one of their hurts or tallies has grown, which may set a recovery back."""
        return self

    @property
    def has_cover(self) -> bool:
        """Each game that knows of cover keeps it in its own words."""
        return False

    def with_cover(self, cover: bool) -> Self:
        return self

    def edges_on(self, roll: str, at: str = "", weapon: Edges = ()) -> list[Term]:
        """Their own, their conditions' and their weapon's, at this range."""
        if not (self.edges or self.tags or weapon):
            return []
        of_conditions = (edge for tag in self.tags for edge in tag.edges)
        return edge_terms((*weapon, *self.edges, *of_conditions), roll, at)

    def a_turn_later(self) -> Self:
        """With their conditions counted down."""
        kept = (replace(it, rounds=max(it.rounds - 1, 0)) for it in self.tags if it.rounds != 1)
        return replace(self, tags=tuple(kept))

    def reset(self, *fields: str) -> Self:
        """With these fields back at their defaults."""
        blank = type(self)(name="")
        return replace(self, **{field: getattr(blank, field) for field in fields})
