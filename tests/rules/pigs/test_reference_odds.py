"""The specification's table of odds, from the rules that play."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from standoff.engine.dice.odds import odds
from standoff.engine.dice.table import Table
from standoff.rulebooks.pigs.rules.aftermath import DamageRoll, Treat
from standoff.rulebooks.pigs.rules.initiative import NewRound
from standoff.rulebooks.pigs.rules.raising import Raise
from standoff.rulebooks.pigs.rules.state import Banked, Held, HouseRules, Trait
from standoff.rulebooks.pigs.rules.testing import Test
from tests.rules.pigs.people import fight_of, goon, pc
from tests.scripted import chance

ELEVEN = Raise(actor=1, target=2, dice=(0, 1))
FRESH = Held((6,) * 4, 4)
UNKNOWN = fight_of(pc(6, 5), goon(held=FRESH))


def hurt(*sides, **fields):
    return fight_of(pc(banked=(Banked(sides),)), **fields)


ROWS = [
    ("169/324", fight_of(pc(shot=True)), NewRound(), "stays up"),
    ("2089/2592", fight_of(pc(body=3)), Treat(actor=1), "a few days"),
    (
        "1705/3072",
        fight_of(pc(traits=(Trait("quick", 2),))),
        Test(actor=1, pair="firefight", traits=(0,), target=12),
        "success",
    ),
    ("415/1296", UNKNOWN, ELEVEN, "not shot"),
    ("25/48", UNKNOWN, ELEVEN, "shot"),
    ("103/648", UNKNOWN, ELEVEN, "shot and Down"),
    ("3/80", hurt(8, 10), DamageRoll(), "dying or dead"),
    ("53/160", hurt(8, 8, 10), DamageRoll(), "dying or dead"),
    ("43/640", hurt(8, 8, 10, house=HouseRules(two_highest=True)), DamageRoll(), "dying or dead"),
    ("0", hurt(8, 8), DamageRoll(), "dying or dead"),
]


@pytest.mark.parametrize(("exact", "fight", "action", "outcome"), ROWS)
def test_reference_odds(exact, fight, action, outcome):
    assert chance(fight, action, outcome) == Fraction(exact)


@pytest.mark.parametrize("ace", [0, 5, 8, 11])
def test_odds_against_a_held_pool_agree_with_playing_every_pool_of_that_ace(ace):
    played = Counter()
    for faces in product(range(1, 7), repeat=4):
        if ace in (0, sum(sorted(faces)[2:])):
            stake = ELEVEN.stakes(fight_of(pc(6, 5), goon(*faces)))[0]
            played[stake.judge(stake.play(Table()), {})] += 1
    held = odds(ELEVEN.stakes(fight_of(pc(6, 5), goon(held=FRESH, ace=ace)))[0])
    assert held == {outcome: Fraction(count, played.total()) for outcome, count in played.items()}
