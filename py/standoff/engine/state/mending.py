"""Wounds that mend with time."""

from typing import Self, TypeVar

from msgspec.structs import replace

from standoff.engine.state.data import Count, Row
from standoff.engine.words import DAY, plural


class Mending(Row, frozen=True, kw_only=True):
    """A wound that mends in so many days."""

    minutes: Count = 0
    """How much of the next day has gone."""

    @property
    def days_left(self) -> int:
        """0 for one that never mends."""
        raise NotImplementedError

    @property
    def lasting(self) -> bool:
        return not self.days_left

    def outlook(self) -> str:
        return "for good" if self.lasting else f"mends in {plural(self.days_left, 'day')}"

    def after(self, minutes: int) -> Self | None:
        """None once it has mended."""
        if self.lasting:
            return self
        days, rest = divmod(self.minutes + minutes, DAY)
        if days >= self.days_left:
            return None
        return replace(self, days=self.days_left - days, minutes=rest)


M = TypeVar("M", bound=Mending)


def mend(wounds: tuple[M, ...], minutes: int) -> tuple[tuple[M, ...], list[M]]:
    """Those that are left, and those that have mended."""
    later = [(it, it.after(minutes)) for it in wounds]
    return tuple(now for _, now in later if now), [it for it, now in later if now is None]
