"""V15: laying down suppressing fire."""

from math import ceil
from typing import Self

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.exposure import Deed
from standoff.rulebooks.violence.rules.numbers import Numbers
from standoff.rulebooks.violence.rules.shooting import cannot_fire
from standoff.rulebooks.violence.rules.sightline import beyond_fire, remembering, sightline
from standoff.rulebooks.violence.rules.state import SUPPRESSES, Firearm, Gunfight, Range
from standoff.rulebooks.violence.rules.words.crowds import Ways, sum_up
from standoff.rulebooks.violence.rules.words.deeds import FIRES_INTO, suppressing, with_the
from standoff.sdk import Count, Ending, Table
from standoff.sdk.data import Serial, swapped
from standoff.sdk.gear import no_such_gun
from standoff.sdk.scene import no_such_place
from standoff.sdk.words import listed, plural, towards

FIRES = Ending("done", "{} lays down fire")
SUPPRESSED = Ending("held", "{} is suppressed", quiet=True)
UNDER_FIRE = Ways(
    ("{} is under fire.", "{} cannot stir without risking a bullet.", "It is aimed at {}."),
    ("{} are under fire.", "{} cannot stir without risking a bullet.", "It is aimed at {}."),
)


def suppression_cost(house: Numbers, firearm: Firearm, double: bool) -> int:
    big = firearm.gun.kind == "machine gun" and firearm.gun.capacity >= house.belt_rounds
    cost = ceil(firearm.loaded / (house.belt_share if big else house.suppression_share))
    return min(cost * 2, firearm.loaded) if double else cost


class Suppress(Deed, frozen=True, kw_only=True):
    indirect = True
    naming = ("targets",)
    rows = {"gun": ("actor", "guns")}

    targets: tuple[int, ...]
    gun: Count = 0
    range: Range = "close"
    double: bool = False
    hidden: bool | None = None
    """None leaves each target as hidden as they were."""
    place: Serial = 0
    """S6: the place that is fired into, which may look empty."""

    def in_truth(self, fight: Gunfight) -> Self:
        unseen = fight.unseen() - {self.actor, *self.targets}
        there = [
            c.id
            for c in fight.standing()
            if c.id in unseen and c.place == self.place and not c.seats
        ]
        if not (self.place and there):
            return self
        targets = (*self.targets, *there)
        usual = sightline(fight, fight[self.actor], fight[targets[0]]).range
        return replace(self, targets=targets, range=usual)

    def wording(self, fight: Gunfight) -> tuple[str, str]:
        names = listed(fight[who].name for who in self.targets)
        return "suppress", names or fight.scene[self.place].name

    def attacks(self, fight: Gunfight) -> bool:
        return True

    def flaw(self, fight: Gunfight) -> str:
        if not (self.targets or self.place) or self.actor in self.targets:
            return "Suppressing needs someone else to fire at."
        return no_such_place(fight, self.place) or no_such_gun(fight[self.actor], self.gun)

    def _range_is_judged(self, fight: Gunfight) -> bool:
        usual = (sightline(fight, fight[self.actor], fight[who]).range for who in self.targets)
        return self.range != next(usual, self.range)

    def oversteps(self, fight: Gunfight) -> bool:
        judged = self.hidden is not None or self._range_is_judged(fight)
        return judged or super().oversteps(fight)

    def own_objection(self, fight: Gunfight) -> str:
        me = fight[self.actor]
        firearm = me.guns[self.gun]
        if firearm.gun.loading in ("breech", "break"):
            return f"The {firearm.gun.name} has no magazine, cylinder, tube or belt."
        if self.double and firearm.loaded == 1:
            return "Paying double needs two rounds or more."
        if self.place and not fight.scene.span(me.place, self.place).sight:
            return f"{fight.scene[self.place].name} is out of sight."
        unseen = (beyond_fire(fight, me, fight[who]) for who in self.targets)
        return cannot_fire(fight, me, self.gun) or next(filter(None, unseen), "")

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        me = fight[self.actor]
        cost = suppression_cost(fight.house, me.guns[self.gun], self.double)
        guns = swapped(me.guns, self.gun, me.guns[self.gun].fired(cost))
        judged = self.range if self._range_is_judged(fight) else None
        aim = replace(me.aim, gun=self.gun)
        fight = fight.change(me.id, guns=guns, aim=aim, suppresses_at=judged)
        table.confide(me, "V15", "{} spends {}.", me, plural(cost, "round"))
        if self.place:
            into, gun = towards(fight.scene[self.place].name, "into"), me.guns[self.gun]
            table.tell("S6", FIRES_INTO, me, into, with_the(me, gun), outcome=FIRES(me))
        elif table.watched:
            suppressing(fight, me, me.guns[self.gun], table)
        sum_up(fight, [fight[who] for who in self.targets], "V15", UNDER_FIRE, table)
        for who in self.targets:
            table.tell(
                "V15", "{} is suppressed by {}.", fight[who], me, outcome=SUPPRESSED(fight[who], me)
            )
            hidden = fight[who].obscured if self.hidden is None else self.hidden
            fight = fight.change(who, obscured=hidden, unaware=False)
            fight = remembering(fight, me.id, who, self.range)
            fight = fight.bind(SUPPRESSES, me.id, who, 2 if self.double else 1)
        return fight
