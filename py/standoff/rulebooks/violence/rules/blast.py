"""V18: explosives."""

from functools import partial
from typing import Literal

from standoff.rulebooks.violence.rules.exposure import Deed
from standoff.rulebooks.violence.rules.harm import (
    HARMS,
    go_down,
    harm_done,
    hit,
    injure,
    injury_check,
)
from standoff.rulebooks.violence.rules.shooting import MISSED
from standoff.rulebooks.violence.rules.state import Gunfight, Gunhand
from standoff.rulebooks.violence.rules.words.crowds import Ways, sum_up
from standoff.rulebooks.violence.rules.words.deeds import bombing
from standoff.rulebooks.violence.rules.words.harm import BLAST
from standoff.sdk import SUM, Action, Count, Cue, Roll, Table, Term
from standoff.sdk.data import Serial
from standoff.sdk.dice import MATCH, Rolled, Stake
from standoff.sdk.gear import Explosive
from standoff.sdk.scene import FEET_IN_A_METRE, no_such_place
from standoff.sdk.words import listed

INJURIES = Cue[int]("V18", "injuries", "Injuries in the {} zone")
TERTIARY = Cue[bool]("V18", "tertiary", "hit in the tertiary zone?")

Zone = Literal["kill", "shrapnel", "tertiary"]
Zones = tuple[tuple[int, Zone], ...]

ZONES: dict[Zone, str] = {"kill": "Kill zone", "shrapnel": "Shrapnel", "tertiary": "Tertiary"}
BEYOND_HARM = ("dead", "fled")
TOLL = {
    "dead": Ways(("The blast kills {}.",), ("The blast kills {}.",)),
    "Down": Ways(("{} is blown down.",), ("{} are blown down.",)),
    "Injured": Ways(("{} is hurt by it.",), ("{} are hurt by it.",)),
    "miss": Ways(("{} is untouched.",), ("{} are untouched.",)),
}


def in_reach(fight: Gunfight) -> list[Gunhand]:
    return [c for c in fight.combatants.values() if c.status not in BEYOND_HARM and not c.vehicle]


def zones_round(fight: Gunfight, place: int, explosive: Explosive) -> Zones:
    """S6."""
    radii: dict[Zone, int] = {
        "kill": explosive.kill,
        "shrapnel": explosive.shrapnel,
        "tertiary": explosive.tertiary,
    }
    zones: list[tuple[int, Zone]] = []
    for c in in_reach(fight):
        metres = fight.scene.span(place, c.place).feet / FEET_IN_A_METRE
        zones += [(c.id, zone) for zone, radius in radii.items() if metres <= radius][:1]
    return tuple(zones)


def caught(
    fight: Gunfight, who: int, zone: Zone, table: Table, by: Gunhand | None = None
) -> Gunfight:
    target = fight[who]
    if target.status in BEYOND_HARM or target.vehicle:
        return fight
    house = fight.house
    blast = (Term("blast", house.blast_dice),)
    if zone != "tertiary":
        less = house.shrapnel_less if zone == "shrapnel" else 0
        roll = Roll(
            INJURIES,
            target,
            (house.blast_die,),
            SUM,
            modifiers=[Term("shrapnel", -less)] if less else [],
            public=True,
            about=(zone,),
            alike=lambda face: face > less,
        )
        if (injuries := table.roll(roll) - less) > 0:
            fight = injure(fight, who, by, table, injuries, cause=BLAST)
            down = injury_check(table, house, target, target, blast, injured=True)
            return go_down(fight, who, by, table, BLAST) if down else fight
    if table.roll(Roll(TERTIARY, target, (6,) * house.tertiary_dice, MATCH, public=True)):
        return hit(fight, by, who, blast, table, roller=target, cause=BLAST)
    table.tell("V18", "The blast misses {}.", target, outcome=BLAST.outcome(MISSED, target, by))
    return fight


def _toll(before: Gunhand, after: Gunhand) -> str:
    """Those who were Down already are not felled again."""
    if before.down and after.status != "dead":
        return "miss" if after == before else "Injured"
    return harm_done(before, after)


def explode(fight: Gunfight, zones: Zones, table: Table, by: Gunhand | None = None) -> Gunfight:
    before = fight
    for who, zone in zones:
        fight = caught(fight, who, zone, table, by)
    if table.watched:
        people = [c for c in in_reach(before) if c.id in dict(zones)]
        for harm, ways in TOLL.items():
            sum_up(fight, [c for c in people if _toll(c, fight[c.id]) == harm], "V18", ways, table)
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

    may_name = ("zones",)
    indirect = True
    timing = "free"
    personal = False
    zones: Zones

    def named(self) -> tuple[int, ...]:
        return tuple(who for who, _ in self.zones)

    def label(self, fight: Gunfight) -> str:
        return "A blast"

    def resolve(self, fight: Gunfight, table: Table) -> Gunfight:
        table.narrate("V18", "There is an explosion.")
        return explode(fight, self.zones, table)

    def stakes(self, fight: Gunfight) -> list[Stake[Gunfight]]:
        return blast_stakes(fight, self.zones)


class Bomb(Deed, frozen=True, kw_only=True):
    """An explosion that someone sets off on their turn."""

    may_name = ("zones",)
    indirect = True
    rows = {"explosive": ("actor", "explosives")}

    zones: Zones
    explosive: Count | None = None
    place: Serial = 0
    """Where it goes off. With no zones given, they follow from this."""

    def reach(self, fight: Gunfight) -> Zones:
        if self.zones or not self.place or self.explosive is None:
            return self.zones
        return zones_round(fight, self.place, fight[self.actor].explosives[self.explosive])

    def own_objection(self, fight: Gunfight) -> str:
        here, scene = fight[self.actor].place, fight.scene
        if self.place and not scene.span(here, self.place).sight:
            return f"{scene[self.place].name} is out of sight from {scene[here].name}."
        return ""

    def named(self) -> tuple[int, ...]:
        return tuple(who for who, _ in self.zones)

    def attacks(self, fight: Gunfight) -> bool:
        return True

    def described(self, fight: Gunfight) -> str:
        people = listed(fight[who].name for who in self.named())
        return f"{self.label(fight)}, at {fight.scene[self.place].name if self.place else people}"

    def flaw(self, fight: Gunfight) -> str:
        me = fight[self.actor]
        if self.explosive is not None and not me.explosives:
            return f"{me.name} has no explosive."
        return no_such_place(fight, self.place)

    def oversteps(self, fight: Gunfight) -> bool:
        return (
            bool(self.zones) or not self.place or self.explosive is None or super().oversteps(fight)
        )

    def wording(self, fight: Gunfight) -> tuple[str, str]:
        if self.explosive is None:
            return "set", "off a blast"
        return "set", f"off a blast: {fight[self.actor].explosives[self.explosive].name}"

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        me = fight[self.actor]
        left = (e for at, e in enumerate(me.explosives) if at != self.explosive)
        if table.watched:
            it = None if self.explosive is None else me.explosives[self.explosive]
            bombing(fight, me, it, self.place, table)
        return explode(
            fight.change(self.actor, explosives=tuple(left)),
            self.reach(fight),
            table,
            me,
        )

    def own_stakes(self, fight: Gunfight) -> list[Stake[Gunfight]]:
        return blast_stakes(fight, self.reach(fight))
