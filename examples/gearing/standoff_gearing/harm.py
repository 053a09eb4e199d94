"""G4, G7: being shot, and what becomes of those who are Down."""

from standoff.sdk import DEAD, DOWN, Action, AtLeast, Cue, Ending, Fate, Roll, Table, Term, total
from standoff.sdk.turns import ANY_PHASE, FirstAid
from standoff.sdk.words import plural
from standoff_gearing.people import Fighter, Violence

SHOT = Cue[bool]("G4", "shot", "roll to stay up")
DEATH = Cue[bool]("G7", "death", "roll to live")
INJURED = Ending("hurt", "{} is Injured")
DYING = Ending("down", "{} is dying")


def _ten_or_more(cue: Cue[bool], me: Fighter, added: list[Term], table: Table) -> bool:
    terms = [it for it in (Term("Injuries", 2 * me.injuries), *added) if it.amount]
    yes, no = ("Down", "Still up") if cue is SHOT else ("Dead", "Dying")
    reading = AtLeast(10, plus=total(terms), yes=yes, no=no)
    return table.roll(Roll(cue, me, (20,), reading, modifiers=terms, public=True))


def goes_down(me: Fighter, by: Term, table: Table) -> bool:
    """G4."""
    return _ten_or_more(SHOT, me, [by], table)


def injure(fight: Violence, who: int, by: Fighter, table: Table, count: int = 1) -> Violence:
    me, many = fight[who], plural(count, "Injury", "Injuries")
    table.tell("G4", "{} takes {} from {}.", me, many, by, outcome=INJURED(me, by))
    return fight.change(who, injuries=me.injuries + count)


def put_down(fight: Violence, who: int, by: Fighter, table: Table) -> Violence:
    me = fight[who]
    if not me.standing:
        return fight
    table.tell("G4", "{} goes Down, at the hand of {}.", me, by, outcome=DOWN(me, by))
    return fight.change(who, status="down")


class Afterwards(Action[Violence], frozen=True):
    """G7."""

    timing = "free"
    phases = ANY_PHASE

    def label(self, fight: Violence) -> str:
        return f"{fight[self.actor].name} rolls to live"

    def objection(self, fight: Violence) -> str:
        me = fight[self.actor]
        return "" if me.status == "down" else f"{me.name} has no roll to make."

    def resolve(self, fight: Violence, table: Table) -> Violence:
        me = fight[self.actor]
        if me.status != "down":
            return fight
        if _ten_or_more(DEATH, me, [], table):
            table.tell("G7", "{} is dead.", me, outcome=DEAD(me))
            return fight.change(me.id, status="dead")
        table.tell("G7", "{} will die without medical attention.", me, outcome=DYING(me))
        return fight.change(me.id, status="dying")


class Attention(FirstAid, frozen=True):
    rule = "G7"
    dying = "dying"
    tended_as = "tended"


def _owed(fight: Violence) -> list[Afterwards]:
    return [Afterwards(actor=c.id) for c in fight.combatants.values() if c.status == "down"]


def care(fight: Violence) -> list[tuple[str, Action[Violence]]]:
    return [*(("Roll to live", it) for it in _owed(fight)), *Attention.buttons(fight)]


def conclude(fight: Violence, table: Table) -> Violence:
    for roll in _owed(fight):
        fight = roll.resolve(fight, table)
    return fight


def fate(fight: Violence, me: Fighter) -> Fate:
    injuries = plural(me.injuries, "Injury", "Injuries")
    return {
        "standing": Fate("hurt", injuries) if me.injuries else Fate("unhurt"),
        "down": Fate("down", f"Yet to roll to live; {injuries}"),
        "dying": Fate("dying", f"Dies without medical attention; {injuries}"),
        "tended": Fate("down", f"Tended; {injuries}"),
        "dead": Fate("dead"),
    }[me.status]


def between_fights(me: Fighter) -> Fighter:
    return me.reset("status") if me.status == "tended" else me
