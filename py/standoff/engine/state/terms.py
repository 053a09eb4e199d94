"""The named parts of a sum, and the edges that a table adds to them."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta

from standoff.engine.state.data import Data, Name, Row, Title

MOST_EDGE, MOST_EDGES = 5, 10
"""Of what edges add to one roll, so that odds stay quick; and of the edges on one thing."""


class Term(Data, frozen=True, array_like=True):
    """A named part of a sum. An ignored one is shown struck through."""

    label: str
    amount: int
    ignored: bool = False


def total(terms: Sequence[Term]) -> int:
    return sum([term.amount for term in terms if not term.ignored]) if terms else 0


class Edge(Row, frozen=True):
    """So many dice or points on one of a game's rolls. A weapon, a condition or a person has it."""

    name: Title
    roll: Name
    """One of the game's `edged` rolls. Any other game passes over it."""
    amount: Annotated[int, Meta(ge=-MOST_EDGE, le=MOST_EDGE)] = 1
    range: Name = ""
    """One of the game's ranges, or "" for always."""


Edges = Annotated[tuple[Edge, ...], Meta(max_length=MOST_EDGES)]


def edge_terms(edges: Iterable[Edge], roll: str, at: str = "") -> list[Term]:
    """Those that bear on a roll at this range. Together they come to no more than the limit."""
    terms = [Term(it.name, it.amount) for it in edges if it.roll == roll and it.range in ("", at)]
    if abs(together := total(terms)) > MOST_EDGE:
        held = max(min(together, MOST_EDGE), -MOST_EDGE)
        terms.append(Term("the limit on edges", held - together))
    return terms
