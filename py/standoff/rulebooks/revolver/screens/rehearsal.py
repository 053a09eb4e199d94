"""The costly odds that are worked out once, at an idle moment."""

from standoff.rulebooks.revolver.rules.holds import Grapple
from standoff.rulebooks.revolver.rules.state import Combat
from standoff.sdk.dice import Stake


def rehearsal(sample: Combat) -> list[Stake[Combat]]:
    return Grapple(actor=1, target=2).stakes(sample)
