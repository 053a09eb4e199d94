"""V19: charging, and shooting the charger."""

from typing import Literal

from msgspec.structs import replace

from standoff.engine.data import Count
from standoff.engine.dice import Roll
from standoff.engine.readings import SUM
from standoff.engine.stake import Rolled, Stake
from standoff.engine.table import Table
from standoff.rules.violence.exposure import cease_fire, expose
from standoff.rules.violence.harm import harm_done
from standoff.rules.violence.melee import Melee
from standoff.rules.violence.shooting import attack, cannot_fire
from standoff.rules.violence.state import Aim, Gunfight, Gunhand

Answer = Literal["none", "pointed", "draw"]


def cannot_answer(fight: Gunfight, me: Gunhand, gun: int) -> str:
    if me.forfeits:
        return f"{me.name} has no turn left to give up."
    return f"{me.name} is in melee." if fight.in_melee(me.id) else cannot_fire(fight, me, gun)


def usual_answer(fight: Gunfight, me: Gunhand, gun: int) -> Answer:
    if not me.guns or cannot_answer(fight, me, gun):
        return "none"
    return "draw" if me.unaware or fight.surprised(me) else "pointed"


class Charge(Melee, frozen=True, kw_only=True):
    answer: Answer = "none"
    gun: Count = 0
    """The gun of the one charged."""

    def label(self, fight: Gunfight) -> str:
        return f"{fight[self.actor].name} charges {fight[self.target].name}"

    def own_objection(self, fight: Gunfight) -> str:
        return "" if self.answer == "none" else cannot_answer(fight, fight[self.target], self.gun)

    def approach(self, fight: Gunfight, table: Table) -> Gunfight:
        table.tell("V19", "{} charges {}.", fight[self.actor], fight[self.target])
        if self.answer == "none":
            return fight
        shooter = fight[self.target]
        firearm = shooter.guns[self.gun]
        fight = expose(cease_fire(fight, shooter.id), shooter.id, table)
        if fight[shooter.id].down:
            return fight
        if shooter.id in fight.acted:
            fight = fight.change(shooter.id, forfeits=True)
        else:
            fight = fight.end_turn(shooter.id)
        table.tell("V19", "{} gives up a turn to shoot.", shooter)
        in_six = 5 if self.answer == "pointed" else 3 if firearm.gun.kind == "handgun" else 1
        if not table.chance("V19", "gets a shot off?", shooter, in_six):
            return fight
        shots = 1
        if in_six > 1 and firearm.most_shots > 1:
            most = firearm.most_shots
            shots = table.roll(
                Roll("V19", "shots", shooter, (6,), SUM, public=True, alike=lambda n: min(n, most))
            )
        return attack(fight, shooter.id, self.actor, Aim(self.gun, "close", shots), table)

    def run_in(self, fight: Gunfight, table: Table) -> Gunfight:
        after = self.approach(fight, table)
        table.rolled["charge"] = harm_done(fight[self.actor], after[self.actor], "not hit")
        return after

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        after = self.run_in(fight, table)
        fell = any(after[who].status != fight[who].status for who in (self.actor, self.target))
        return after if fell else super().do(after, table)

    def own_stakes(self, fight: Gunfight) -> list[Stake[Gunfight]]:
        (melee,) = super().own_stakes(fight)
        if self.answer == "none":
            return [melee]
        me = fight[self.actor]

        def judge(after: Gunfight, rolled: Rolled) -> str:
            return str(rolled.get("charge", ""))

        outcomes = ("not hit", "Injured", "Down", "dead")
        return [
            Stake(f"{me.name} charging", outcomes, lambda t: self.run_in(fight, t), judge),
            replace(melee, assumes=f"both are unhit until they meet; {melee.assumes}"),
        ]
