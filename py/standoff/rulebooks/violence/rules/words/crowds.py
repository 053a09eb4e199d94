"""One sentence for all whom the same thing befalls."""

from collections.abc import Sequence
from typing import NamedTuple

from standoff.rulebooks.violence.rules.state import Gunfight, Gunhand
from standoff.sdk import Table


class Ways(NamedTuple):
    one: tuple[str, ...]
    several: tuple[str, ...]


def sum_up(fight: Gunfight, people: Sequence[Gunhand], rule: str, ways: Ways, table: Table) -> None:
    """The unseen get a line apart, since players hear no line that names one of them."""
    if not table.watched:
        return
    unseen = fight.unseen()
    for crowd in ([c for c in people if c.id not in unseen], [c for c in people if c.id in unseen]):
        if crowd:
            table.narrate(rule, ways.several if crowd[1:] else ways.one, crowd)
