"""The named parts of a sum."""

from collections.abc import Sequence

from standoff.engine.state.data import Data


class Term(Data, frozen=True, array_like=True):
    """A named part of a sum. An ignored one is shown struck through."""

    label: str
    amount: int
    ignored: bool = False


def total(terms: Sequence[Term]) -> int:
    return sum([term.amount for term in terms if not term.ignored]) if terms else 0
