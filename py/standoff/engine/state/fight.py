"""The state of a fight. Each game subclasses Combatant and Fight with its own fields."""

from collections.abc import Mapping
from typing import Any, Self, TypeVar

from msgspec.structs import replace

from standoff.engine.state.combatant import Combatant
from standoff.engine.state.custom import Custom
from standoff.engine.state.data import (
    MOST_COMBATANTS,
    Data,
    Title,
)
from standoff.engine.state.plot import Clock, Plot, Plotted, Thing
from standoff.engine.state.records import Acquaintance, RosterTie, Tale
from standoff.engine.state.scene import Scene
from standoff.engine.state.turns import Turns

C = TypeVar("C", bound=Combatant)

GROUPS: dict[str, type[Data]] = {
    "turns": Turns,
    "plot": Plot,
    "tale": Tale,
    "known": Acquaintance,
    "tie": RosterTie,
}
GROUP_OF = {field: group for group, kind in GROUPS.items() for field in kind.__struct_fields__}
"""No two groups share a field's name, so `having` and undo go by that alone."""


class Fight(Plotted[C], frozen=True):
    """Its own fields are stored first, so that a save which is cut off can still be named."""

    name: Title = "Fight"
    house: Data = Data()
    """The house rules, of a type that is the game's own."""
    custom: Custom = Custom()
    scene: Scene = Scene()
    tale: Tale = Tale()
    known: Acquaintance = Acquaintance()
    tie: RosterTie[C] = RosterTie()

    @property
    def key(self) -> str:
        """Of its game."""
        return str(self.__struct_config__.tag)

    def having(self, **fields: Any) -> Self:
        """With these fields changed, whichever group each is in."""
        changed: dict[str, Any] = {}
        for name, value in fields.items():
            if group := GROUP_OF.get(name):
                changed[group] = replace(
                    changed.get(group) or getattr(self, group), **{name: value}
                )
            else:
                changed[name] = value
        return replace(self, **changed)

    def without(self, who: int) -> Self:
        return self.having(
            combatants={key: c for key, c in self.combatants.items() if key != who},
            order=tuple(key for key in self.turns.order if key != who),
            acted=tuple(key for key in self.turns.acted if key != who),
            bonds=tuple(bond for bond in self.bonds if who not in (bond.who, bond.whom)),
        )

    def names(self) -> dict[int, str]:
        """Of everyone who is or was here, for the referee."""
        gone = {who: it.name for who, it in self.known.departed.items()}
        return gone | {who: c.name for who, c in self.everyone().items()}

    def unseen(self) -> set[int]:
        """Those of whom the players must not learn."""
        everyone = self.combatants.values()
        if self.phase != "setup":
            return {c.id for c in everyone if c.hidden}
        late = (c for c in everyone if self.unopened or c.arrives > 1 or self.plot.holds_back(c))
        return {c.id for c in everyone if c.hidden} | {c.id for c in late if not c.pc}


AnyFight = Fight[Any]


def grouped(plain: Mapping[str, Any]) -> dict[str, Any]:
    """A fight as JSON, with any loose fields put in their groups."""
    whole = {name: value for name, value in plain.items() if name not in GROUP_OF}
    for name in plain.keys() & GROUP_OF.keys():
        whole[GROUP_OF[name]] = {**whole.get(GROUP_OF[name], {}), name: plain[name]}
    return whole


def unsound(fight: AnyFight) -> str:
    """What is wrong with a fight that was read from outside, beyond its types."""
    everyone = fight.everyone()
    if len(everyone) > MOST_COMBATANTS:
        return f"a fight holds at most {MOST_COMBATANTS} combatants"
    if any(key != c.id or not 0 < key <= fight.last_id for key, c in everyone.items()):
        return "a combatant has a wrong id"
    if fight.waiting.keys() & fight.combatants.keys():
        return "someone is both here and yet to arrive"
    places = {place.id for place in fight.scene.places} or {0}
    if any(c.place not in places for c in everyone.values()):
        return "someone is in a place that is not in the scene"
    placed: list[Thing | Clock] = [*fight.plot.things, *fight.plot.clocks]
    if any(it.place not in {*places, 0} for it in placed):
        return "something is in a place that is not in the scene"
    if any(it.holder and it.holder not in everyone for it in fight.plot.things):
        return "something is carried by someone who is not in the fight"
    bonded = [who for bond in fight.bonds for who in (bond.who, bond.whom)]
    if not fight.combatants.keys() >= {*fight.turns.order, *fight.turns.acted, *bonded}:
        return "it refers to someone who is not in the fight"
    if len(set(fight.turns.order)) != len(fight.turns.order):
        return "someone is in the turn order twice"
    return fight.scene.flaw()
