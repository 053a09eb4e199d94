"""V31: morale."""

from typing import Literal

from msgspec.structs import replace

from standoff.engine.action import Action
from standoff.engine.dice import Roll
from standoff.engine.readings import AtOrUnder
from standoff.engine.stake import Rolled, Stake
from standoff.engine.table import Table
from standoff.rules.violence.state import Gunfight, Gunhand

Rout = Literal["fled", "surrendered"]
ROUTS: dict[Rout, str] = {"fled": "Flee", "surrendered": "Surrender"}


def group_of(fight: Gunfight, me: Gunhand) -> list[Gunhand]:
    mates = fight.combatants.values()
    return [c for c in mates if not c.pc and c.group_key == me.group_key]


def rating(group: list[Gunhand]) -> int:
    """The leader's, or else the first member's."""
    return next((c for c in group if c.leader), group[0]).morale


def roll_morale(fight: Gunfight, group: list[Gunhand], why: str, table: Table) -> Gunfight:
    standing = [c for c in group if fight[c.id].standing]
    if not standing:
        return fight
    band, holds = group[0].band, AtOrUnder(rating(group), yes="Holds", no="Breaks")
    if table.roll(Roll("V31", f"morale of {band}, {why}", standing[0], (6, 6), holds)):
        return fight
    rout = table.choose("V31", f"{band}: morale breaks. What do they do?", ROUTS, "fled")
    for c in standing:
        table.tell("V31", "{} has {}.", c, rout)
        fight = fight.change(c.id, status=rout)
    return fight


def raise_morale(fight: Gunfight, table: Table) -> Gunfight:
    """Roll for every trigger that has newly come true."""
    groups: dict[str, list[Gunhand]] = {}
    for c in fight.combatants.values():
        if c.role != "pc":
            groups.setdefault(c.group_key, []).append(c)
    for key, group in groups.items():
        started = len(group) + fight.removed_fallen.get(key, 0)
        halved = 2 * len([c for c in group if c.status == "standing"]) <= started
        shot = bool([c for c in group if c.leader and (c.was_hit or c.status == "dead")])
        for why, true in (("leader shot", shot), ("numbers halved", halved)):
            if true and f"{key}/{why}" not in fight.tested:
                fight = replace(fight, tested=(*fight.tested, f"{key}/{why}"))
                fight = roll_morale(fight, group, why, table)
    return fight


class Morale(Action[Gunfight], frozen=True):
    """A roll that the referee calls for."""

    timing = "free"

    def label(self, fight: Gunfight) -> str:
        return f"Morale of {fight[self.actor].band}"

    def resolve(self, fight: Gunfight, table: Table) -> Gunfight:
        return roll_morale(fight, group_of(fight, fight[self.actor]), "called for", table)

    def stakes(self, fight: Gunfight) -> list[Stake[Gunfight]]:
        def judge(after: Gunfight, rolled: Rolled) -> str:
            return "holds" if rolled.get("V31", True) else "breaks"

        title = self.label(fight)
        return [Stake(title, ("holds", "breaks"), lambda t: self.resolve(fight, t), judge)]


class Fold(Action[Gunfight], frozen=True, kw_only=True):
    timing = "free"
    rout: Rout = "surrendered"

    def label(self, fight: Gunfight) -> str:
        return f"{fight[self.actor].name} folds"

    def resolve(self, fight: Gunfight, table: Table) -> Gunfight:
        table.tell("V31", "{} has {}.", fight[self.actor], self.rout)
        return fight.change(self.actor, status=self.rout)
