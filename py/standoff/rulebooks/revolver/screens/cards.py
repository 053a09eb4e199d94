"""What a combatant's card shows."""

from standoff.rulebooks.revolver.rules.aftermath import STATUSES
from standoff.rulebooks.revolver.rules.grisly import slowed_by, with_place
from standoff.rulebooks.revolver.rules.initiative import INITIATIVE, goes_first
from standoff.rulebooks.revolver.rules.state import (
    BANDS,
    DISTANCE,
    GRAPPLES,
    HIDDEN,
    Combat,
    Figure,
    band,
    feet_in,
)
from standoff.sdk import Table
from standoff.sdk.dice import Rolled, Stake
from standoff.sdk.scene import cover_words, switched_cover
from standoff.sdk.screens import Card, Fact, Gauge, names_in_brief
from standoff.sdk.words import duration

BONDS = {GRAPPLES: ("Holding", "Held by"), HIDDEN: ("Hidden from", "Cannot see")}
OPEN_ROLLS = ("R12",)
"""The chance of a knockout. Damage dice would tell of a weapon, and a Check of a stat."""


def open_fields(fight: Combat) -> tuple[str, ...]:
    return (
        *("injuries", "turn_band", "surprised", "in_cover", "prone", "moved", "last_seen"),
        "minutes_to_tend",
    )


def _distances(fight: Combat, me: Figure) -> list[Fact]:
    house = fight.house
    groups: dict[int, list[str]] = {}
    for bond in fight.bonds:
        if bond.kind == DISTANCE and me.id in (bond.who, bond.whom):
            other = fight[bond.who if bond.whom == me.id else bond.whom]
            if other.standing:
                feet = bond.value if house.feet else feet_in(band(bond.value, house), house)
                groups.setdefault(feet, []).append(other.name)
    facts = []
    for feet, names in sorted(groups.items()):
        how_far = f"{feet} ft" if house.feet else BANDS[band(feet, house)]
        facts.append(Fact(f"{how_far}: {names_in_brief(names)}", public=True))
    return facts


def _mark(me: Figure) -> str:
    """R3's bands are 1 to 3, and those of the Surprised 4 to 6."""
    first = 4 if me.surprised else 1
    return str(first + me.turn_band)


def _time_left(me: Figure) -> str:
    left = duration(max(me.minutes_to_tend - me.waited, 0))
    return f"{left} left" if left else "Moments left"


def card(fight: Combat, me: Figure) -> Card:
    facts = [] if me.standing else [Fact(STATUSES[me.status], "harm", True)]
    if me.status == "dead":
        return Card(facts=tuple(facts))
    if me.status == "critical":
        facts.append(Fact(_time_left(me), "harm", True))
    if me.brawn_lost:
        facts.append(Fact(f"Brawn {me.score('Brawn')}/{me.brawn}", "harm"))
    facts += [Fact(with_place(injury), "harm", True) for injury in me.injuries]
    hiding = me.last_seen and fight.bonds_from(me.id, HIDDEN)
    flags = (
        (me.standing and me.pc and not me.grit_left, "Move or act"),
        (me.surprised, "Surprised"),
        (switched_cover(fight, me), cover_words(me)),
        (fight.scene.has(me.heading), "On the way"),
        (me.prone, "Prone"),
        (me.moved and fight.phase == "fight", "Has moved"),
        (bool(hiding), f"Last seen {me.last_seen}"),
    )
    facts += [Fact(text, "hold", True) for true, text in flags if true]
    if me.standing and fight.phase == "fight":
        facts += _distances(fight, me)
    mark = _mark(me) if fight.phase == "fight" else ""
    return Card(mark, tuple(facts), Gauge("Grit", me.grit_left, me.grit, "bead"), public_dice=True)


def outlook(fight: Combat, me: Figure) -> list[Stake[Combat]]:
    """Their chance of acting before the enemies."""
    if fight.phase != "setup" or not me.pc or slowed_by(me):
        return []

    def play(table: Table) -> Combat:
        goes_first(me, fight.house, table)
        return fight

    def judge(after: Combat, rolled: Rolled) -> str:
        return "success" if rolled.at(INITIATIVE) else "failure"

    return [Stake("Mind Check to act before the enemies", ("success", "failure"), play, judge)]
