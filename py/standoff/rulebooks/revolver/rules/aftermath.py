"""R15: tending and rest, and what becomes of everyone."""

from msgspec.structs import replace

from standoff.rulebooks.revolver.rules.actions import Deed
from standoff.rulebooks.revolver.rules.grisly import title_of
from standoff.rulebooks.revolver.rules.harm import time_to_tend
from standoff.rulebooks.revolver.rules.state import Combat, Figure, Status
from standoff.sdk import Action, Ending, Fate, Table
from standoff.sdk.scene import not_beside
from standoff.sdk.turns import FirstAid
from standoff.sdk.words import duration

STATUSES: dict[Status, str] = {
    "standing": "Standing",
    "critical": "Critical Damage",
    "tended": "Tended, needs rest",
    "knocked out": "Knocked out",
    "dead": "Dead",
    "fled": "Fled",
}


RESTED = Ending("helped", "{} is rested")


class Outcome(FirstAid, frozen=True):
    rule = "R15"
    dying = "critical"
    tended_as = "tended"


class Tend(Deed, frozen=True, kw_only=True):
    naming = ("target",)

    target: int

    def own_objection(self, fight: Combat) -> str:
        far = not_beside(fight, fight[self.actor], fight[self.target])
        return Outcome(actor=self.target, tended=True).objection(fight) or far

    def label(self, fight: Combat) -> str:
        return f"{fight[self.actor].name} tends {fight[self.target].name}"

    def do(self, fight: Combat, table: Table) -> Combat:
        if fight[self.target].status == "dead":
            table.tell("R15", "{} is already dead.", fight[self.target])
            return fight
        return Outcome(actor=self.target, tended=True).resolve(fight, table)


def deadline(me: Figure) -> str:
    left = duration(max(me.minutes_to_tend - me.waited, 0)) or "moments"
    return f"Dead in {left if me.waited else time_to_tend(me)} unless tended"


def rested(me: Figure) -> Figure:
    return me.reset(*me.plight, "grit_lost")


def needs_rest(me: Figure) -> bool:
    return me.status in ("tended", "knocked out") or (me.standing and me.grit_lost > 0)


class Rest(Action[Combat], frozen=True):
    timing = "free"
    phases = ("aftermath",)
    personal = False

    def label(self, fight: Combat) -> str:
        return "The Adventurers rest"

    def resolve(self, fight: Combat, table: Table) -> Combat:
        for me in fight.combatants.values():
            if me.pc and needs_rest(me):
                table.tell(
                    "R15", "{} rests, and has {} Grit again.", me, me.grit, outcome=RESTED(me)
                )
                fight = fight.put(rested(me))
        return fight


def care(fight: Combat) -> list[tuple[str, Action[Combat]]]:
    buttons: list[tuple[str, Action[Combat]]] = Outcome.buttons(fight)
    if any(c.pc and needs_rest(c) for c in fight.combatants.values()):
        buttons.append(("Take a rest", Rest()))
    return buttons


def fate(fight: Combat, me: Figure) -> Fate:
    if me.status == "dead":
        return Fate("dead")
    state = deadline(me) if me.status == "critical" else STATUSES[me.status]
    parts = [] if me.standing else [state]
    if me.grit_lost:
        parts.append(f"Grit {me.grit_left} of {me.grit}")
    if me.brawn_lost:
        parts.append(f"Brawn {me.score('Brawn')} of {me.brawn}")
    words = "; ".join([*parts, *map(title_of, me.injuries)])
    if me.status in ("critical", "tended", "knocked out"):
        return Fate("dying" if me.status == "critical" else "down", words)
    return Fate("hurt" if me.grit_lost or me.brawn_lost or me.injuries else "unhurt", words)


def between_fights(me: Figure) -> Figure:
    if me.status in ("knocked out", "fled"):
        me = me.reset("status")
    if me.status != "critical" and not needs_rest(me):
        me = me.reset("waited", "minutes_to_tend", "hours_of_rest")
    return replace(
        me, grit_lost=min(me.grit_lost, me.grit), brawn_lost=min(me.brawn_lost, me.brawn)
    )


def healed(me: Figure) -> Figure:
    injuries = tuple(it for it in me.injuries if it.lasting)
    return replace(me.reset(*me.plight, *me.tallies), injuries=injuries)
