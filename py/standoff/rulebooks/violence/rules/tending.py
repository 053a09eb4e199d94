"""V12: the dying, and what becomes of everyone afterwards."""

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.exposure import Deed
from standoff.rulebooks.violence.rules.numbers import BOOK
from standoff.rulebooks.violence.rules.state import Gunfight, Gunhand
from standoff.rulebooks.violence.rules.wounds import as_an_injury, time_left
from standoff.sdk import Fate, Table
from standoff.sdk.scene import not_beside
from standoff.sdk.turns import FirstAid
from standoff.sdk.words import duration, plural


class Outcome(FirstAid, frozen=True):
    rule = "V12"
    dying = "dying"
    tended_as = "stable"


class Tend(Deed, frozen=True, kw_only=True):
    naming = ("target",)

    target: int

    def wording(self, fight: Gunfight) -> tuple[str, str]:
        return "tend", fight[self.target].name

    def attacks(self, fight: Gunfight) -> bool:
        return False

    def own_objection(self, fight: Gunfight) -> str:
        far = not_beside(fight, fight[self.actor], fight[self.target])
        return Outcome(actor=self.target, tended=True).objection(fight) or far

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        table.narrate("V12", "{} sees to {}'s wound.", fight[self.actor], fight[self.target])
        return Outcome(actor=self.target, tended=True).resolve(fight, table)


def fate(fight: Gunfight, me: Gunhand) -> Fate:
    if me.status == "dead":
        return Fate("dead", me.wound)
    injuries = plural(len(me.injuries), "Injury", "Injuries") if me.injuries else ""

    def words(*first: str) -> str:
        return "; ".join(filter(None, [*first, me.wound, injuries]))

    if me.status == "dying":
        return Fate("dying", words(f"Dead within {time_left(me)} unless tended"))
    if me.status in ("stable", "subdued"):
        return Fate("down", words(me.status.capitalize()))
    gone = "" if me.standing else me.status.capitalize()
    return Fate("hurt" if me.injuries or me.wound else "unhurt", words(gone))


def between_fights(me: Gunhand) -> Gunhand:
    """The wound that put them Down is an Injury like any other, which mends once they are up."""
    if me.status == "dead":
        return me.reset("deadline", "waited", "wound_listed")
    unlisted = me.status in ("dying", "stable") and not me.wound_listed
    if me.wound or unlisted:
        me = replace(me, injuries=(*me.injuries, as_an_injury(me)))
    if me.status == "dying":
        deadline = me.deadline or duration(BOOK.untended_minutes)
        return replace(me, wound="", wound_days=None, deadline=deadline, wound_listed=True)
    return me.reset(*me.plight)


def healed(me: Gunhand) -> Gunhand:
    guns = tuple(replace(firearm, loaded=firearm.gun.capacity) for firearm in me.guns)
    injuries = tuple(it for it in me.injuries if it.lasting)
    return replace(me.reset(*me.plight), injuries=injuries, guns=guns)
