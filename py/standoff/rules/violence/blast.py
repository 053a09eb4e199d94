"""V18: explosives."""

from functools import partial
from typing import Literal

from standoff.engine.action import Action
from standoff.engine.data import Count
from standoff.engine.dice import Roll, Term
from standoff.engine.readings import MATCH, SUM
from standoff.engine.stake import Rolled, Stake
from standoff.engine.table import Table
from standoff.rules.violence.exposure import Deed
from standoff.rules.violence.harm import HARMS, go_down, harm_done, hit, injure, injury_check
from standoff.rules.violence.state import Gunfight

Zone = Literal["kill", "shrapnel", "tertiary"]
Zones = tuple[tuple[int, Zone], ...]

ZONES: dict[Zone, str] = {"kill": "Kill zone", "shrapnel": "Shrapnel", "tertiary": "Tertiary"}
BLAST = (Term("blast", 1),)


def caught(fight: Gunfight, who: int, zone: Zone, table: Table) -> Gunfight:
    target = fight[who]
    if not target.standing:
        return fight
    if zone != "tertiary":
        less = 2 if zone == "shrapnel" else 0
        roll = Roll(
            "V18",
            f"Injuries in the {zone} zone",
            target,
            (6,),
            SUM,
            modifiers=[Term("shrapnel", -less)] if less else [],
            public=True,
            alike=lambda face: face > less,
        )
        if (injuries := table.roll(roll) - less) > 0:
            fight = injure(fight, who, table, injuries)
            down = injury_check(table, target, target, BLAST, injured=True)
            return go_down(fight, who, table) if down else fight
    if table.roll(Roll("V18", "hit in the tertiary zone?", target, (6,) * 4, MATCH, public=True)):
        return hit(fight, target, who, BLAST, table)
    table.tell("V18", "The blast misses {}.", target)
    return fight


def explode(fight: Gunfight, zones: Zones, table: Table) -> Gunfight:
    for who, zone in zones:
        fight = caught(fight, who, zone, table)
    return fight


def blast_stakes(fight: Gunfight, zones: Zones) -> list[Stake[Gunfight]]:
    def judge(who: int, after: Gunfight, rolled: Rolled) -> str:
        return harm_done(fight[who], after[who])

    return [
        Stake(fight[who].name, HARMS, partial(caught, fight, who, zone), partial(judge, who))
        for who, zone in zones
    ]


class Blast(Action[Gunfight], frozen=True, kw_only=True):
    """An explosion that is nobody's turn."""

    timing = "free"
    zones: Zones

    def label(self, fight: Gunfight) -> str:
        return "A blast"

    def resolve(self, fight: Gunfight, table: Table) -> Gunfight:
        return explode(fight, self.zones, table)

    def stakes(self, fight: Gunfight) -> list[Stake[Gunfight]]:
        return blast_stakes(fight, self.zones)


class Bomb(Deed, frozen=True, kw_only=True):
    """An explosion that someone sets off on their turn."""

    rows = {"explosive": ("actor", "explosives")}

    zones: Zones
    explosive: Count | None = None

    def wording(self, fight: Gunfight) -> tuple[str, str]:
        if self.explosive is None:
            return "set", "off a blast"
        return "set", f"off a blast: {fight[self.actor].explosives[self.explosive].name}"

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        left = (e for at, e in enumerate(fight[self.actor].explosives) if at != self.explosive)
        return explode(fight.change(self.actor, explosives=tuple(left)), self.zones, table)

    def own_stakes(self, fight: Gunfight) -> list[Stake[Gunfight]]:
        return blast_stakes(fight, self.zones)
