"""R16: Grisly Injuries."""

from msgspec.structs import replace

from standoff.rulebooks.revolver.rules.numbers import BOOK, SEVERITIES, Injury, Numbers
from standoff.rulebooks.revolver.rules.state import Figure, Grisly
from standoff.sdk import SUM, Cue, Ending, Roll, Table, Term
from standoff.sdk.dice import Lot
from standoff.sdk.words import plural

PLACE = Cue[int]("R16", "place", "place of the injury")
SEVERITY = Cue[int]("R16", "severity", "severity")
AGAIN = Cue[int]("R16", "again", "Again, among the other results")
DAYS = Cue[int]("R16", "days", "days to heal")
MAIMED = Ending("hurt", "{} has a Grisly Injury")

TOP = len(SEVERITIES) - 1
TOLD = {
    "Concussed": "{0} is concussed{3}.",
    "Cracked Skull": "{0}'s skull is cracked{3}.",
    "Blood loss": "{0} is losing blood{3}.",
    "Broken": "Something breaks in {0}'s {1}{3}.",
    **dict.fromkeys(("Crushed", "Sprained", "Mangled"), "{0}'s {1} is {2}{3}."),
}
"""The book's injuries. A table's own are given as they wrote them."""


def _book(injury: Grisly) -> Injury:
    return BOOK.grisly.at(injury.place, injury.row)


def name_of(injury: Grisly) -> str:
    return injury.name or _book(injury).name


def scars(injury: Grisly) -> bool:
    return _book(injury).scar if injury.scar is None else injury.scar


def slows(injury: Grisly) -> bool:
    return _book(injury).acts_last if injury.acts_last is None else injury.acts_last


def rewritten(injury: Grisly, name: str, scar: bool, acts_last: bool) -> Grisly:
    """It keeps what is not the book's, since it outlasts the fight and its house rules."""
    book = _book(injury)
    return replace(
        injury,
        name="" if name == book.name else name,
        scar=None if scar == book.scar else scar,
        acts_last=None if acts_last == book.acts_last else acts_last,
    )


def with_place(injury: Grisly) -> str:
    return f"{name_of(injury)} ({injury.place})"


def title_of(injury: Grisly) -> str:
    days = plural(injury.days, "day") if injury.days else ""
    scar = "scar" if scars(injury) else ""
    return ", ".join(filter(None, [with_place(injury), days, scar, injury.note]))


def slowed_by(me: Figure) -> str:
    """The injury for which they act after the enemies, if they have one."""
    return next((name_of(it) for it in me.injuries if slows(it)), "")


def _days(me: Figure, row: Injury, table: Table) -> int:
    if not row.dice:
        return row.days
    terms = [Term("", row.days)] if row.days else []
    return row.days + table.roll(Roll(DAYS, me, (row.die,) * row.dice, SUM, modifiers=terms))


def _injury(house: Numbers, place: str, row: int) -> Grisly:
    entry = house.grisly.at(place, row)
    return rewritten(replace(Grisly(place, 0), row=row), entry.name, entry.scar, entry.acts_last)


def _tell(me: Figure, injury: Grisly, by: Figure, table: Table) -> None:
    heals = f", with {plural(injury.days, 'day')} to heal" if injury.days else ""
    said = TOLD.get(name_of(injury), "The wound is to the {1}: {2}{3}.")
    table.tell(
        "R16", said, me, injury.place, name_of(injury).lower(), heals, outcome=MAIMED(me, by)
    )
    if scars(injury):
        table.tell("R16", "It will leave {} a scar.", me)


def grisly_injury(me: Figure, by: Figure, house: Numbers, table: Table) -> Figure:
    places, rows = house.injury_places, [SEVERITIES.index(it) for it in house.injury_severities]
    place = places[table.roll(Roll(PLACE, me, (len(places),), SUM)) - 1]
    row = rows[table.roll(Roll(SEVERITY, me, (len(rows),), SUM)) - 1]
    had: set[tuple[str, int]] = {(it.place, it.row) for it in me.injuries}
    while (place, row) in had and row < TOP:
        row += 1
    injury = _injury(house, place, row)
    if (place, row) in had:
        others = [_injury(house, at, it) for at in places for it in rows if (at, it) not in had]
        if others:
            lot = Lot(len(others), tuple(map(with_place, others)))
            injury = others[table.roll(Roll(AGAIN, None, (lot.tickets,), lot))]
    injury = replace(injury, days=_days(me, house.grisly.at(injury.place, injury.row), table))
    _tell(me, injury, by, table)
    table.confide(
        None, "R16", "Its other effects were not recovered, and are the referee's to note."
    )
    return replace(me, injuries=(*me.injuries, injury))
