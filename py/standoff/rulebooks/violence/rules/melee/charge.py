"""V19: charging, and shooting the charger."""

from typing import Self

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.exposure import cease_fire, expose
from standoff.rulebooks.violence.rules.harm import harm_done
from standoff.rulebooks.violence.rules.melee.defending import Answer, ask_defence, cannot_answer
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.numbers import Numbers
from standoff.rulebooks.violence.rules.shooting import attack, shots_fired
from standoff.rulebooks.violence.rules.sightline import sightline
from standoff.rulebooks.violence.rules.state import Aim, Firearm, Gunfight, Gunhand
from standoff.sdk import Count, Cue, Roll, Table
from standoff.sdk.dice import Faces, Rolled, Stake, Sum
from standoff.sdk.gear import no_such_gun
from standoff.sdk.scene import lie, not_adjoining
from standoff.sdk.words import whence

SHOT_OFF = Cue[bool]("V19", "off", "gets a shot off?")
SHOTS = Cue[int]("V19", "shots", "shots")
ARRIVED = Cue[str]("V19", "arrived")
"""How the charger came through the shots."""
CHARGES = ("{0} charges {1}{2}.", "{0} rushes at {1}{2}.", "{0} comes at {1}{2} at a run.")
TOO_SLOW = (
    "{} cannot get a shot off in time.",
    "{} is too slow to fire.",
    "{} has no time to shoot.",
)


class ShotsOff(Sum, frozen=True):
    """The die of shots, told as the number that the gun can fire."""

    most: int

    def explain(self, faces: Faces) -> str:
        rolled = self.read(faces)
        return f"{self.most} (rolled {rolled})" if rolled > self.most else str(rolled)


def _shots_off(
    house: Numbers, shooter: Gunhand, firearm: Firearm, answer: Answer, table: Table
) -> int:
    """How many shots they fire before the charger arrives, if any."""
    if answer == "pointed":
        in_six, several = house.pointed_in_six, True
    elif firearm.gun.kind == "handgun":
        in_six, several = house.handgun_in_six, True
    else:
        in_six, several = house.long_arm_in_six, False
    if not table.chance(SHOT_OFF, shooter, in_six):
        return 0
    if not several or firearm.most(house) == 1:
        return shots_fired(house, firearm, Aim(shots=house.long_arm_shots))
    most, die = shots_fired(house, firearm, Aim(shots=house.shots_die)), (house.shots_die,)
    roll = Roll(SHOTS, shooter, die, ShotsOff(most), public=True, alike=lambda n: min(n, most))
    return min(table.roll(roll), most)


class Charge(Melee, frozen=True, kw_only=True):
    rows = {"gun": ("target", "guns")}

    answer: Answer = "none"
    gun: Count = 0
    """The gun of the one charged."""

    def wording(self, fight: Gunfight) -> tuple[str, str]:
        return "charge", fight[self.target].name

    def own_objection(self, fight: Gunfight) -> str:
        me, target = fight[self.actor], fight[self.target]
        if self.answer != "none" and (why := cannot_answer(fight, target, me, self.gun)):
            return why
        return super().own_objection(fight)

    def out_of_reach(self, fight: Gunfight) -> str:
        """S5."""
        me, target = fight[self.actor], fight[self.target]
        found = lie(fight, me, target)
        if sightline(fight, me, target).range != "close":
            return "A charge starts at close range."
        return "" if found.adjoin or not found.elsewhere else not_adjoining(fight, me, target.place)

    def flaw(self, fight: Gunfight) -> str:
        unarmed = "" if self.answer == "none" else no_such_gun(fight[self.target], self.gun)
        return unarmed or super().flaw(fight)

    def oversteps(self, fight: Gunfight) -> bool:
        return self.answer != "none" or self.gun != 0 or super().oversteps(fight)

    def met(self, fight: Gunfight, table: Table) -> Self:
        if fight.in_melee(self.target):
            return super().met(fight, table)
        stance, answer, gun = ask_defence(fight, fight[self.target], fight[self.actor], True, table)
        return replace(self, theirs=stance, answer=answer, gun=gun)

    def approach(self, fight: Gunfight, table: Table) -> Gunfight:
        if table.watched:
            me, target = fight[self.actor], fight[self.target]
            start = "" if me.place == target.place else whence(fight, me)
            table.narrate("V19", CHARGES, me, target, start)
        if self.answer == "none":
            return fight
        shooter = fight[self.target]
        firearm = shooter.guns[self.gun]
        fight = expose(cease_fire(fight, shooter.id), shooter.id, table)
        if fight[shooter.id].down:
            return fight
        if shooter.id in fight.turns.acted:
            fight = fight.change(shooter.id, forfeits=True)
        else:
            fight = fight.end_turn(shooter.id)
        table.tell("V19", "{} gives up a turn to shoot.", shooter)
        shots = _shots_off(fight.house, shooter, firearm, self.answer, table)
        if not shots:
            table.narrate("V19", TOO_SLOW, shooter)
            return fight
        line = sightline(fight, shooter, fight[self.actor])
        aim = Aim(self.gun, line.range, shots)
        return attack(fight, shooter.id, self.actor, aim, table, line=line)

    def run_in(self, fight: Gunfight, table: Table) -> Gunfight:
        after = self.approach(fight, table)
        table.rolled.note(ARRIVED, harm_done(fight[self.actor], after[self.actor], "not hit"))
        return after

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        if self.asks:
            return self.defended(fight, table).do(fight, table)
        after = self.run_in(fight, table)
        fell = any(after[who].status != fight[who].status for who in (self.actor, self.target))
        return after if fell else super().do(after, table)

    def own_stakes(self, fight: Gunfight) -> list[Stake[Gunfight]]:
        if self.asks:
            return self.defended(fight, Table()).own_stakes(fight)
        (melee,) = super().own_stakes(fight)
        if self.answer == "none":
            return [melee]
        me = fight[self.actor]

        def judge(after: Gunfight, rolled: Rolled) -> str:
            return rolled.at(ARRIVED) or ""

        outcomes = ("not hit", "Injured", "Down", "dead")
        return [
            Stake(f"{me.name} charging", outcomes, lambda t: self.run_in(fight, t), judge),
            replace(melee, assumes=f"both are unhit until they meet; {melee.assumes}"),
        ]
