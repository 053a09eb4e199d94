"""V4–V7, V13: a shot."""

from typing import Self

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.edges import HIT
from standoff.rulebooks.violence.rules.exposure import Deed
from standoff.rulebooks.violence.rules.harm import (
    HARMS,
    bullet_terms,
    harm_done,
    hit,
    pool_size,
    shooting_penalty,
)
from standoff.rulebooks.violence.rules.numbers import Numbers
from standoff.rulebooks.violence.rules.sightline import Sightline, remembering, sightline
from standoff.rulebooks.violence.rules.state import Aim, Firearm, Gunfight, Gunhand
from standoff.rulebooks.violence.rules.words.deeds import firing
from standoff.rulebooks.violence.rules.words.harm import MISSES
from standoff.sdk import Cue, Ending, Roll, Table, Term, at_oneself, no_target
from standoff.sdk.data import refound, swapped
from standoff.sdk.dice import MATCH, Rolled, Stake
from standoff.sdk.gear import no_such_gun
from standoff.sdk.words import plural

HIT_ROLL = Cue[bool]("V4", "hit", "hit roll")
MISSED = Ending("miss", "{} is missed")


def shots_fired(house: Numbers, firearm: Firearm, aim: Aim) -> int:
    """V13: with fewer rounds loaded, it fires what is left."""
    most = firearm.most(house)
    wanted = aim.shots or (most if firearm.automatic else 1)
    return min(wanted, most, firearm.loaded or wanted)


def hit_pool(
    fight: Gunfight, me: Gunhand, target: Gunhand, aim: Aim, unaware: bool, line: Sightline
) -> tuple[int, list[Term]]:
    house, firearm = fight.house, me.guns[aim.gun]
    gun, sniping = firearm.gun, firearm.trained and unaware
    # V6: beyond close range, handguns and shot get no bonus at all.
    limited = line.range != "close" and (gun.kind == "handgun" or gun.ammunition == "buckshot")
    terms = [Term("", house.hit_dice)]
    if sniping:  # V7
        terms.append(Term("sniping", house.sniping_dice, limited))
    elif firearm.trained:  # V4
        terms.append(Term("trained", house.trained_dice, limited))
    if aim.advantage:  # V5
        terms.append(Term("advantage", house.advantage_dice, limited))
    elif line.above:
        terms.append(Term("height", house.advantage_dice, limited))
    elif unaware or fight.surprised(target):
        terms.append(Term("surprise", house.advantage_dice, limited or sniping))
    if shots_fired(house, firearm, aim) >= house.rapid_fire_shots:  # V5
        wasted = limited or sniping or line.range == "far"
        terms.append(Term("rapid fire", house.rapid_fire_dice, wasted))
    if me.injuries:  # V11
        terms += shooting_penalty(fight, me)
    if line.cover and fight.house.cover_counts:  # S4
        terms.append(Term("cover", -house.cover_dice))
    terms += me.edges_on(HIT, line.range, gun.edges)
    if aim.dice:
        terms.append(Term("referee", aim.dice))
    return pool_size(house, terms), terms


def attack(
    fight: Gunfight,
    shooter: int,
    whom: int,
    aim: Aim,
    table: Table,
    *,
    line: Sightline,
    unaware: bool = False,
) -> Gunfight:
    """V4: one hit roll and one Injury Check, however many shots."""
    me, target = fight[shooter], fight[whom]
    firearm = me.guns[aim.gun]
    shots = shots_fired(fight.house, firearm, aim)
    dice, terms = hit_pool(fight, me, target, aim, unaware, line)
    guns = swapped(me.guns, aim.gun, firearm.fired(shots))
    fight = fight.put(replace(me, guns=guns, keeping_down=False))  # S10: even at a charger
    if table.watched:
        firing(fight, me, target, firearm, shots, table)
    if target.unaware:
        fight = fight.change(whom, unaware=False)
    if not table.roll(Roll(HIT_ROLL, me, (6,) * dice, MATCH, on=target, pool=terms, public=True)):
        if table.watched:
            how = "shot goes" if shots == 1 else "shots go"
            table.tell("V4", MISSES, target, how, outcome=MISSED(target, me))
        return fight
    return hit(fight, me, whom, bullet_terms(fight, me, firearm.gun, line.range, shots), table)


def cannot_fire(fight: Gunfight, me: Gunhand, gun: int) -> str:
    if me.disarmed:
        return f"{me.name} is disarmed."
    if fight.weapon_arm_locked(me.id):
        return f"{me.name}'s weapon arm is locked."
    return "" if me.guns[gun].loaded else f"The {me.guns[gun].gun.name} is empty."


class Shoot(Deed, frozen=True, kw_only=True):
    naming = ("target",)

    target: int
    aim: Aim = Aim()
    unaware: bool = False
    cover: bool | None = None
    above: bool | None = None
    """Each is as the scene has it, unless the referee has changed it for this shot."""

    @classmethod
    def at(cls, fight: Gunfight, me: Gunhand, target: Gunhand, gun: int, shots: int) -> "Shoot":
        """With no word from the referee."""
        aim = Aim(gun, sightline(fight, me, target).range, shots)
        return cls(actor=me.id, target=target.id, aim=aim, unaware=target.unaware)

    def line(self, fight: Gunfight) -> Sightline:
        line = sightline(fight, fight[self.actor], fight[self.target])
        cover = line.cover if self.cover is None else self.cover
        above = line.above if self.above is None else self.above
        return Sightline(self.aim.range, cover, above, line.objection)

    def wording(self, fight: Gunfight) -> tuple[str, str]:
        return "shoot", f"at {fight[self.target].name}"

    def attacks(self, fight: Gunfight) -> bool:
        return True

    def followed(self, before: Gunfight, after: Gunfight) -> Self | None:
        gun = refound(self.aim.gun, before[self.actor].guns, after[self.actor].guns)
        return None if gun is None else replace(self, aim=replace(self.aim, gun=gun))

    def described(self, fight: Gunfight) -> str:
        firearm = fight[self.actor].guns[self.aim.gun]
        shots = plural(shots_fired(fight.house, firearm, self.aim), "shot")
        return f"{self.label(fight)}: {shots} from the {firearm.name}"

    def flaw(self, fight: Gunfight) -> str:
        return at_oneself(self.actor, self.target) or no_such_gun(fight[self.actor], self.aim.gun)

    def in_truth(self, fight: Gunfight) -> Self:
        return replace(self, unaware=fight[self.target].unaware)

    def oversteps(self, fight: Gunfight) -> bool:
        me, target = fight[self.actor], fight[self.target]
        if self.aim.dice or self.aim.advantage or (self.unaware and not target.unaware):
            return True
        return self.line(fight) != sightline(fight, me, target) or super().oversteps(fight)

    def own_objection(self, fight: Gunfight) -> str:
        me = fight[self.actor]
        firearm = me.guns[self.aim.gun]
        burst = shots_fired(fight.house, firearm, Aim())
        if firearm.automatic and shots_fired(fight.house, firearm, self.aim) < burst:
            return f"Automatic fire is {plural(burst, 'round')} an attack."
        why = no_target(fight, me.id, self.target) or cannot_fire(fight, me, self.aim.gun)
        return why or self.line(fight).objection

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        if table.watched:
            fight = fight.change(self.actor, aim=Aim(gun=self.aim.gun, shots=self.aim.shots))
            fight = remembering(fight, self.actor, self.target, self.aim.range)
        unaware, line = self.unaware, self.line(fight)
        return attack(fight, self.actor, self.target, self.aim, table, unaware=unaware, line=line)

    def own_stakes(self, fight: Gunfight) -> list[Stake[Gunfight]]:
        target = fight[self.target]

        def judge(after: Gunfight, rolled: Rolled) -> str:
            return harm_done(target, after[target.id]) if HIT_ROLL in rolled else ""

        return [Stake(target.name, HARMS, lambda table: self.do(fight, table), judge)]
