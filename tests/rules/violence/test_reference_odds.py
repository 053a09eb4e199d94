"""The specification's table of odds, from the rules that play."""

from fractions import Fraction

import pytest

from standoff.engine.dice.odds import chances
from standoff.rulebooks.violence.rules.blast import Blast
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.morale import Morale
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.skills import Move, SkillRoll
from standoff.rulebooks.violence.rules.state import Aim, HouseRules, Injury, Skill
from standoff.rulebooks.violence.rules.wounds import roll_wound
from tests.rules.violence.people import COLT, fight_of, goon, pc
from tests.rules.violence.test_suppression import under_fire
from tests.scripted import chance

DOWN = ("Down", "dead")
HIT = ("Injured", *DOWN)
DUEL = fight_of(pc(), goon(role="named"))


def shot(unaware=False, **aim):
    return Shoot(actor=1, target=2, aim=Aim(**aim), unaware=unaware)


def duel(*shooter, armor=0, **fields):
    return fight_of(pc(*shooter, **fields), goon(armor=armor))


MEDIUM = shot(range="medium", shots=3, advantage=True)
ROWS = [
    ("26/81", DUEL, shot(), DOWN),
    ("16/81", fight_of(pc(), goon(), house=HouseRules(first_shot_counts=False)), shot(), DOWN),
    ("15631/17496", duel(COLT, True), shot(shots=3), DOWN),
    ("4/9", duel(COLT, True), MEDIUM, HIT),
    ("1/6", duel(COLT, True, injuries=(Injury(shooting=True),)), MEDIUM, HIT),
    ("26/81", duel("Mauser 1893", True, armor=2), shot(range="far"), DOWN),
    ("15631/17496", duel("AK-47", True, armor=3), shot(range="medium"), DOWN),
    ("4/9", fight_of(pc("Coach gun"), goon(injuries=(Injury(),))), shot(), DOWN),
    ("15631/17496", duel("Sharps", True), shot(True, advantage=True), DOWN),
    ("141409/314928", under_fire(COLT, COLT, COLT), Move(actor=4), DOWN),
    ("13/108", under_fire(COLT, COLT, COLT, hidden=True), Move(actor=4), DOWN),
    ("49/54", DUEL, Blast(zones=((2, "kill"),)), DOWN),
    ("757/972", DUEL, Blast(zones=((2, "shrapnel"),)), DOWN),
    ("169/324", DUEL, Blast(zones=((2, "tertiary"),)), DOWN),
    ("103895/157464", duel(COLT, True), Charge(actor=2, target=1, answer="pointed"), DOWN),
    ("67/162", duel(training=True, experience=True), Melee(actor=1, target=2), ["Bandit dead"]),
    ("5/12", DUEL, Morale(actor=2), ["breaks"]),
    (
        "5/18",
        duel(injuries=(Injury(other=True),)),
        SkillRoll(actor=1, skill=Skill("Riding", 1)),
        ["success"],
    ),
]


@pytest.mark.parametrize(("exact", "fight", "action", "outcomes"), ROWS)
def test_reference_odds(exact, fight, action, outcomes):
    assert chance(fight, action, *outcomes) == Fraction(exact)


def test_the_wound_roll_kills_outright():
    assert chances(lambda table: roll_wound(table, HouseRules(), pc()).fate)["dead"] == Fraction(
        25, 144
    )
