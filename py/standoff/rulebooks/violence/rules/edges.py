"""The rolls that edges bear on. The slugs are stored, so they never change."""

from collections.abc import Iterable

from standoff.rulebooks.violence.rules.state import RANGES, Gunhand
from standoff.sdk import Table, total
from standoff.sdk.house import Edge, Edged, edge_words
from standoff.sdk.words import listed, signed

HIT, DEALT, TAKEN = "hit", "check", "check-taken"
IN_MELEE, GRAPPLING, EXPOSED = "melee", "grapple", "exposure"
INITIATIVE_EDGE, MORALE, SKILL = "initiative", "morale", "skill"

AT: dict[str, str] = {name: f"at {name} range" for name in RANGES}
EDGED = {
    HIT: Edged("to hit", ranges=AT, by_weapon=True),
    DEALT: Edged("on Injury Checks dealt", ranges=AT, by_weapon=True),
    TAKEN: Edged("on Injury Checks taken"),
    IN_MELEE: Edged("in melee", dice=False, by_weapon=True),
    GRAPPLING: Edged("to grapple", dice=False),
    EXPOSED: Edged("against suppressing fire", dice=False),
    INITIATIVE_EDGE: Edged("to initiative", dice=False),
    MORALE: Edged("to morale", dice=False),
    SKILL: Edged("on skill rolls", dice=False),
}


def confided(table: Table, rule: str, me: Gunhand, roll: str) -> int:
    """Their edges, named in a line of their own: the roll is open, or they move its target."""
    terms = me.edges_on(roll)
    if terms and table.watched:
        named = listed(f"{it.label} {signed(it.amount)}" for it in terms)
        table.confide(me, rule, "{} has {} {}.", me, named, EDGED[roll].title)
    return total(terms)


def with_edges(title: str, edges: Iterable[Edge]) -> str:
    return "; ".join([title, *(edge_words(it, EDGED) for it in edges)])
