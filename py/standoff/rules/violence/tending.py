"""V12: the dying, and what becomes of everyone afterwards."""

from msgspec.structs import replace

from standoff.engine.action import Action
from standoff.engine.card import Fate
from standoff.engine.table import Table
from standoff.engine.words import plural
from standoff.rules.violence.exposure import Deed
from standoff.rules.violence.state import Gunfight, Gunhand, Injury
from standoff.rules.violence.wounds import UNTENDED


def _stabilised(fight: Gunfight, who: int, table: Table) -> Gunfight:
    table.tell("V12", "{} is tended, and stable.", fight[who])
    return fight.change(who, status="stable", deadline="")


class Tend(Deed, frozen=True, kw_only=True):
    target: int

    def label(self, fight: Gunfight) -> str:
        return f"{fight[self.actor].name} tends {fight[self.target].name}"

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        return _stabilised(fight, self.target, table)


class Outcome(Action[Gunfight], frozen=True, kw_only=True):
    """After the fight, the referee says whether help came in time."""

    timing = "free"
    tended: bool

    def label(self, fight: Gunfight) -> str:
        return f"{fight[self.actor].name} {'is tended' if self.tended else 'dies untended'}"

    def resolve(self, fight: Gunfight, table: Table) -> Gunfight:
        if self.tended:
            return _stabilised(fight, self.actor, table)
        table.tell("V12", "{} dies untended.", fight[self.actor])
        return fight.change(self.actor, status="dead", deadline="")


def care(fight: Gunfight) -> list[tuple[str, Action[Gunfight]]]:
    return [
        (button, Outcome(actor=c.id, tended=tended))
        for c in fight.combatants.values()
        if c.status == "dying"
        for button, tended in (("Tend", True), ("Too late", False))
    ]


def fate(fight: Gunfight, me: Gunhand) -> Fate:
    injuries = plural(len(me.injuries), "Injury", "Injuries") if me.injuries else ""

    def words(*first: str) -> str:
        return "; ".join(filter(None, [*first, me.wound, injuries]))

    if me.status == "dead":
        return Fate("dead", me.wound)
    if me.status == "dying":
        return Fate("dying", words(f"Dead within {me.deadline or UNTENDED} unless tended"))
    if me.status in ("stable", "subdued"):
        return Fate("down", words(me.status.capitalize()))
    gone = "" if me.standing else me.status.capitalize()
    return Fate("hurt" if me.injuries or me.wound else "unhurt", words(gone))


def between_fights(me: Gunhand) -> Gunhand:
    me = me.reset("initiative", "aim", "stance", "unaware", "obscured", "fallen", "disarmed")
    me = me.reset("forfeits", "was_hit")
    if me.status in ("dead", "dying"):
        return me
    if me.wound or me.status == "stable":  # once they are up again, it is an Injury like any other
        me = replace(me, injuries=(*me.injuries, Injury(description=me.wound)))
    return me.reset("status", "wound")


def healed(me: Gunhand) -> Gunhand:
    guns = tuple(replace(firearm, loaded=firearm.gun.capacity) for firearm in me.guns)
    return replace(me, status="standing", injuries=(), wound="", deadline="", guns=guns)
