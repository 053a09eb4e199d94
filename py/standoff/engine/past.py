"""Telling a person's sheet, what has happened to them, and their part in a fight apart."""

from typing import Any, Self, TypeVar

from msgspec.structs import replace

from standoff.engine.data import Count, Row
from standoff.engine.fight import Combatant
from standoff.engine.ruleset import RuleSet
from standoff.engine.words import DAY, plural

C = TypeVar("C", bound=Combatant)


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


def off_duty(rules: RuleSet[Any, C], fighter: C) -> C:
    """Without their part in a fight, or the conditions that run out in it."""
    me = rules.between_fights(fighter.reset(*fighter.part))
    return replace(me, tags=tuple(tag for tag in me.tags if tag.lasting))


def without_ids(me: C) -> C:
    lists = {name: getattr(me, name) for name in me.__struct_fields__}
    bare = {
        name: tuple(replace(row, id="") for row in rows)
        for name, rows in lists.items()
        if isinstance(rows, tuple) and rows and isinstance(rows[0], Row)
    }
    return replace(me, **bare)
