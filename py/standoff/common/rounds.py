"""A carried gun and its rounds, for the games that count shots."""

from collections.abc import Sequence
from typing import Protocol, Self, TypeVar

from msgspec.structs import replace

from standoff.engine.forms.form import Form
from standoff.engine.forms.weapons import edit_gun
from standoff.engine.saying.card import Gauge
from standoff.engine.state.armory import Gun
from standoff.engine.state.data import Count, Row


class Carried(Row, frozen=True, kw_only=True):
    gun: Gun
    loaded: Count
    spare: Count | None = None
    """None while spare rounds are not counted."""
    refilled: bool = False
    """It has been reloaded in this fight, so what it held before no longer counts."""

    @property
    def name(self) -> str:
        return self.gun.name

    def fired(self, shots: int) -> Self:
        return replace(self, loaded=max(self.loaded - shots, 0))

    def reloaded(self) -> Self:
        room = max(self.gun.capacity - self.loaded, 0)
        if self.spare is None:
            return replace(self, loaded=self.loaded + room, refilled=True)
        taken = min(room, self.spare)
        return replace(self, loaded=self.loaded + taken, spare=self.spare - taken, refilled=True)

    def cannot_reload(self) -> str:
        if self.loaded >= self.gun.capacity:
            return f"The {self.gun.name} is full."
        return "There are no spare rounds." if self.spare == 0 else ""

    def title(self) -> str:
        spare = "" if self.spare is None else f" +{self.spare}"
        return f"{self.gun.name} {self.loaded}/{self.gun.capacity}{spare}"

    def described(self) -> str:
        """What it is, whatever is loaded."""
        spare = "" if self.spare is None else f", {self.spare} spare"
        return f"{self.gun.name}, holds {self.gun.capacity}{spare}"

    def spare_words(self) -> str:
        return "" if self.spare is None else f"{self.spare} spare"

    def gauge(self) -> Gauge:
        return Gauge(self.gun.name, self.loaded, self.gun.capacity)


G = TypeVar("G", bound=Carried)


def in_hand(guns: Sequence[Carried], last: int) -> int:
    """The gun last used, unless it is gone, or is empty while another is not."""
    last = last if last < len(guns) else 0
    if guns and guns[last].loaded:
        return last
    return next((at for at, gun in enumerate(guns) if gun.loaded), last)


def pick_gun(form: Form, guns: Sequence[Carried], last: int, label: str = "Gun") -> int:
    if len(guns) < 2:
        return 0
    titles = {at: gun.title() for at, gun in enumerate(guns)}
    return (form.cycle if len(guns) == 2 else form.pick)("gun", label, titles, last)


def emptiest(guns: Sequence[Carried]) -> int:
    return min(range(len(guns)), key=lambda at: (bool(guns[at].cannot_reload()), guns[at].loaded))


def edit_carried(carried: G, form: Form) -> G:
    counted = form.toggle("counted", "Count spare rounds", carried.spare is not None)
    spare = form.number("spare", "Spare rounds", 0, 9999, carried.spare or 0) if counted else None
    gun = edit_gun(carried.gun, form)
    return replace(carried, gun=gun, spare=spare, loaded=min(carried.loaded, gun.capacity))


def edit_rounds(guns: Sequence[G], form: Form) -> tuple[G, ...]:
    return tuple(
        replace(
            carried,
            loaded=form.number(
                f"loaded{at}", f"{carried.gun.name} rounds", 0, carried.gun.capacity, carried.loaded
            ),
        )
        for at, carried in enumerate(guns)
    )


def all_reloaded(guns: Sequence[G]) -> tuple[G, ...]:
    """Between fights."""
    return tuple(replace(gun.reloaded(), refilled=False) for gun in guns)


class Armed(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def guns(self) -> Sequence[Carried]: ...


def no_such_gun(me: Armed, gun: int) -> str:
    return "" if gun < len(me.guns) else f"{me.name} has no such gun."
