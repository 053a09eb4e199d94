"""V19: charging, and shooting the charger."""

from typing import Literal

from msgspec.structs import replace

from standoff.engine.action import Rolled, Stake
from standoff.engine.data import Count
from standoff.engine.dice import Roll
from standoff.engine.readings import SUM
from standoff.engine.table import Table
from standoff.rules.violence.exposure import cease_fire
from standoff.rules.violence.harm import harm_done
from standoff.rules.violence.melee import Melee
from standoff.rules.violence.shooting import attack, cannot_fire
from standoff.rules.violence.state import Aim, Gunfight

Answer = Literal["none", "pointed", "draw"]


class Charge(Melee, frozen=True, kw_only=True):
    answer: Answer = "none"
    gun: Count = 0
    """The gun of the one charged."""

    def label(self, fight: Gunfight) -> str:
        return f"{fight[self.actor].name} charges {fight[self.target].name}"

    def own_objection(self, fight: Gunfight) -> str:
        return "" if self.answer == "none" else cannot_fire(fight, fight[self.target], self.gun)

    def approach(self, fight: Gunfight, table: Table) -> Gunfight:
        table.tell("V19", "{} charges {}.", fight[self.actor], fight[self.target])
        if self.answer == "none":
            return fight
        shooter = fight[self.target]
        firearm = shooter.guns[self.gun]
        fight = cease_fire(fight, shooter.id)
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

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        status = fight[self.actor].status
        fight = self.approach(fight, table)
        return super().do(fight, table) if fight[self.actor].status == status else fight

    def own_stakes(self, fight: Gunfight) -> list[Stake[Gunfight]]:
        (melee,) = super().own_stakes(fight)
        if self.answer == "none":
            return [melee]
        me = fight[self.actor]

        def judge(after: Gunfight, rolled: Rolled) -> str:
            if "V20" in rolled:  # the exchange has hurt them too, so the hit roll must tell
                return "Injured" if rolled.get("V4") else "not hit"
            return harm_done(me, after[me.id], "not hit") if "V19" in rolled else ""

        outcomes = ("not hit", "Injured", "Down", "dead")
        return [
            Stake(f"{me.name} charging", outcomes, lambda t: self.approach(fight, t), judge),
            replace(melee, assumes=f"{me.name} arrives unhit; {melee.assumes}"),
        ]
