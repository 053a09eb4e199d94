"""R16: Grisly Injuries."""

from msgspec.structs import replace

from standoff.rulebooks.revolver.rules.state import Figure, Grisly
from standoff.sdk import SUM, Cue, Ending, Roll, Table, Term
from standoff.sdk.dice import Lot
from standoff.sdk.words import plural

PLACE = Cue[int]("R16", "place", "place of the injury")
SEVERITY = Cue[int]("R16", "severity", "severity")
AGAIN = Cue[int]("R16", "again", "Again, among the other results")
DAYS = Cue[int]("R16", "days", "days to heal")
MAIMED = Ending("hurt", "{} has a Grisly Injury")

PLACES = ("head", "left arm", "right arm", "left leg", "right leg", "torso")
SEVERITIES = [Grisly("", 0)] * 2 + [Grisly("", 1)] * 3 + [Grisly("", 2)]
TOP = 2


def name_of(injury: Grisly) -> str:
    names = {
        "head": ("Concussed", "Cracked Skull", "Crushed"),
        "torso": ("Blood loss", "Broken", "Crushed"),
    }
    return names.get(injury.place, ("Sprained", "Broken", "Mangled"))[injury.row]


def with_place(injury: Grisly) -> str:
    return f"{name_of(injury)} ({injury.place})"


def title_of(injury: Grisly) -> str:
    days = plural(injury.days, "day") if injury.days else ""
    scar = "scar" if injury.row else ""
    return ", ".join(filter(None, [with_place(injury), days, scar, injury.note]))


def concussed(me: Figure) -> bool:
    return any(name_of(injury) == "Concussed" for injury in me.injuries)


def _days(me: Figure, injury: Grisly, table: Table) -> int:
    if injury.row == TOP:
        return 0
    sides: tuple[int, ...]
    if injury.row == 0:
        plus, sides = 0, (10,)
    elif injury.place == "head":
        plus, sides = 5, (6, 6)
    else:
        plus, sides = 20, (10, 10)
    terms = [Term("", plus)] if plus else []
    return plus + table.roll(Roll(DAYS, me, sides, SUM, modifiers=terms))


def grisly_injury(me: Figure, by: Figure, table: Table) -> Figure:
    place = PLACES[table.roll(Roll(PLACE, me, (6,), SUM)) - 1]
    severity = table.roll(Roll(SEVERITY, me, (6,), SUM))
    injury = replace(SEVERITIES[severity - 1], place=place)
    had = {Grisly(it.place, it.row) for it in me.injuries}
    while injury in had and injury.row < TOP:
        injury = replace(injury, row=injury.row + 1)
    results = [replace(row, place=place) for place in PLACES for row in SEVERITIES]
    if injury in had and (others := [it for it in results if it not in had]):
        lot = Lot(len(others), tuple(map(with_place, others)))
        again = Roll(AGAIN, None, (lot.tickets,), lot)
        injury = others[table.roll(again)]
    injury = replace(injury, days=_days(me, injury, table))
    table.tell("R16", "{}: {}.", me, title_of(injury), outcome=MAIMED(me, by))
    table.confide(
        None, "R16", "Its other effects were not recovered, and are the referee's to note."
    )
    return replace(me, injuries=(*me.injuries, injury))
