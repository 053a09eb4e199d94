"""The costly odds that are worked out once, at an idle moment."""

from standoff.rulebooks.violence.rules.blast import Blast
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.state import SUPPRESSES, Gunfight
from standoff.sdk.dice import Stake


def rehearsal(sample: Gunfight) -> list[Stake[Gunfight]]:
    fight = sample.change(2, armor=3)
    for shooter in fight.others(fight[2]):
        fight = fight.bind(SUPPRESSES, shooter.id, 2, 1)
    blast = Blast(zones=((2, "shrapnel"), (6, "shrapnel")))
    return [*Charge(actor=2, target=6, answer="pointed").stakes(fight), *blast.stakes(fight)]
