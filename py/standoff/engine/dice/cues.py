"""Cues: the places in a rule where dice are rolled, a choice is made or a result is noted."""

from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Cue(Generic[T]):
    """Its rule and slug key dice and answers, so they are format. Its title is only words."""

    __slots__ = ("rule", "slug", "title")

    def __init__(self, rule: str, slug: str, title: str = "") -> None:
        self.rule, self.slug, self.title = rule, slug, title


class Rolled(dict[Cue[Any], Any]):
    """The last result at each cue, for stakes to judge by."""

    __slots__ = ()

    def at(self, cue: Cue[T]) -> T | None:
        return self.get(cue)

    def note(self, cue: Cue[T], result: T) -> None:
        self[cue] = result
