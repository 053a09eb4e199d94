"""The specification's table of odds, from the rules that play."""

from fractions import Fraction

import pytest

from standoff.rulebooks.revolver.rules.attack import Attack, Gambit
from standoff.rulebooks.revolver.rules.checks import Check, MakeCheck
from standoff.rulebooks.revolver.rules.holds import Grapple, Shove
from tests.rules.revolver.people import AXE, KNIFE, enemy, fight_of, pc
from tests.scripted import chance

DUEL = fight_of(pc(mind=12), enemy(grit=4))


def attack(**options):
    return Attack(actor=1, target=2, **options)


ROWS = [
    ("3/5", DUEL, MakeCheck(actor=1, check=Check("Mind")), "success"),
    ("9/20", DUEL, MakeCheck(actor=1, check=Check("Mind", 3)), "success"),
    ("1/2", DUEL, attack(), "dead"),
    ("0", DUEL, attack(impaired=True), "dead"),
    ("1", DUEL, attack(boosted=True), "dead"),
    ("3/16", fight_of(pc(AXE), enemy(grit=3)), attack(nonlethal=True), "knocked out"),
    (
        "1/3",
        fight_of(pc(KNIFE), enemy(grit=3)),
        attack(nonlethal=True, boosted=True),
        "knocked out",
    ),
    ("29/80", DUEL, Grapple(actor=1, target=2), "success"),
    ("47/80", fight_of(pc(brawn=14), enemy(brawn=9)), Shove(actor=1, target=2), "success"),
    ("3/10", DUEL, attack(gambit=Gambit(Check("Mind"))), "dead"),
    ("11/32", fight_of(enemy(AXE), pc(grit=3, brawn=12)), attack(), "Critical Damage"),
]


@pytest.mark.parametrize(("exact", "fight", "action", "outcome"), ROWS)
def test_reference_odds(exact, fight, action, outcome):
    assert chance(fight, action, outcome, stake=-1) == Fraction(exact)
