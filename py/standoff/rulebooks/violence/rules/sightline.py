"""V4, V5, S2–S4: range, cover and height between two people."""

from typing import NamedTuple

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.numbers import Numbers
from standoff.rulebooks.violence.rules.state import RANGE, RANGES, Gunfight, Gunhand, Range
from standoff.sdk.scene import FEET_IN_A_METRE, lie, out_of_sight


class Sightline(NamedTuple):
    range: Range = "close"
    cover: bool = False
    above: bool = False
    objection: str = ""


IN_THE_OPEN = Sightline()


def band(house: Numbers, feet: int) -> Range | None:
    metres = round(feet / FEET_IN_A_METRE)
    if metres <= house.close_range:
        return "close"
    if metres <= house.medium_range:
        return "medium"
    return "far" if metres <= house.far_range else None


def range_words(fight: Gunfight, feet: int) -> str:
    name = band(fight.house, feet)
    return RANGES[name] if name else "Too far"


def sightline(fight: Gunfight, me: Gunhand, target: Gunhand) -> Sightline:
    found = lie(fight, me, target)
    if found.feet is None:
        bond = fight.bond(RANGE, min(me.id, target.id), max(me.id, target.id))
        return Sightline([*RANGES][min(bond.value, 2)] if bond else "close", found.cover)
    name = band(fight.house, found.feet)
    why = "" if found.sight else out_of_sight(fight, me, target)
    if name is None:
        why = why or f"{target.name} is more than {fight.house.far_range} m off."
    return Sightline(name or "far", found.cover, found.above, why)


def beyond_fire(fight: Gunfight, me: Gunhand, target: Gunhand) -> str:
    """S10: why not even suppression or a blast can be aimed at them, as keeping down is no bar."""
    risen = replace(target, keeping_down=False) if target.keeping_down else target
    return sightline(fight, me, risen).objection


def remembering(fight: Gunfight, one: int, other: int, distance: Range) -> Gunfight:
    """S2: with no places, the range between two is kept, both ways."""
    if fight.scene.places:
        return fight
    if distance == "close":
        return fight.part(one, other, (RANGE,))
    return fight.bind(RANGE, min(one, other), max(one, other), [*RANGES].index(distance))


def explained(fight: Gunfight, me: Gunhand, target: Gunhand, line: Sightline) -> str:
    """What the shot is like, and why."""
    found, said = lie(fight, me, target), [f"{RANGES[line.range]} range"]
    if found.feet is not None and line.range == (band(fight.house, found.feet) or "far"):
        said[0] += f" ({round(found.feet / FEET_IN_A_METRE)} m)" if found.feet else " (same place)"
    if line.above:
        said.append("from above")
    if fight.house.cover_counts:
        said.append("in cover" if line.cover else "in the open")
    return ", ".join(said)
