"""R16: Grisly Injuries."""

from msgspec.structs import replace

from standoff.engine.dice import Roll, Term
from standoff.engine.readings import SUM, Lot
from standoff.engine.table import Table
from standoff.engine.words import plural
from standoff.rules.revolver.state import Figure, Grisly

PLACES = ("head", "left arm", "right arm", "left leg", "right leg", "torso")
SEVERITIES = [Grisly("", 0)] * 2 + [Grisly("", 1)] * 3 + [Grisly("", 2)]
TOP = 2


def name_of(injury: Grisly) -> str:
    names = {
        "head": ("Concussed", "Cracked Skull", "Crushed"),
        "torso": ("Blood loss", "Broken", "Crushed"),
    }
    return names.get(injury.place, ("Sprained", "Broken", "Mangled"))[injury.row]


def title_of(injury: Grisly) -> str:
    days = plural(injury.days, "day") if injury.days else ""
    parts = [f"{name_of(injury)} ({injury.place})", days, "scar" * bool(injury.row), injury.note]
    return ", ".join(filter(None, parts))


def concussed(me: Figure) -> bool:
    return any(name_of(injury) == "Concussed" for injury in me.injuries)


def _days(me: Figure, injury: Grisly, table: Table) -> int:
    if injury.row == TOP:
        return 0
    plus, sides = 0, (10,) * (injury.row + 1)
    if injury.row:
        plus, sides = (5, (6, 6)) if injury.place == "head" else (20, sides)
    terms = [Term("", plus)] if plus else []
    return plus + table.roll(Roll("R16", "days to heal", me, sides, SUM, modifiers=terms))


def grisly_injury(me: Figure, table: Table) -> Figure:
    place = PLACES[table.roll(Roll("R16", "place of the injury", me, (6,), SUM)) - 1]
    severity = table.roll(Roll("R16", "severity", me, (6,), SUM))
    injury = replace(SEVERITIES[severity - 1], place=place)
    had = {Grisly(it.place, it.row) for it in me.injuries}
    while injury in had and injury.row < TOP:
        injury = replace(injury, row=injury.row + 1)
    results = [replace(row, place=place) for place in PLACES for row in SEVERITIES]
    if injury in had and (others := [it for it in results if it not in had]):
        lot = Roll("R16", "Again, among the other results", None, (len(others),), Lot(len(others)))
        injury = others[table.roll(lot)]
    injury = replace(injury, days=_days(me, injury, table))
    said = "{}: {}. Its other effects were not recovered, and are the referee's to note."
    table.tell("R16", said, me, title_of(injury))
    return replace(me, injuries=(*me.injuries, injury))
