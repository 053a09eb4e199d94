"""A printed sheet and a stat block give the rolls as they are today, wounds and all."""

from standoff.common.stock import STOCK
from standoff.rulebooks.revolver.campaign import paper as revolver
from standoff.rulebooks.violence.campaign import paper as violence
from standoff.rulebooks.violence.rules.state import Injury, Skill, Stance
from tests.games import THREE
from tests.rules.revolver.people import pc as adventurer
from tests.rules.violence.people import pc


def ada(*injuries):
    gear = {"blades": STOCK.blades[:1], "skills": (Skill("Riding", 1),)}
    return pc(trained=True, training=True, injuries=injuries, stance=Stance(modifier=5), **gear)


def sums(me):
    return [
        words.split()[0].rstrip(",")
        for _, words in violence.paper(me, THREE["violence"].fight().house).rolls
    ]


def test_v11_an_injury_that_inhibits_nothing_costs_nothing():
    assert sums(ada(Injury())) == sums(ada()) == ["4d6", "1d6+1", "2d6+1"]


def test_v11_an_injury_that_inhibits_shooting_costs_a_die():
    me = ada(Injury(shooting=True))
    assert sums(me) == ["3d6", "1d6+1", "2d6+1"]
    assert (
        violence.paper(me, THREE["violence"].fight().house)
        .rolls[0][1]
        .startswith("3d6 to hit (Injury counted);")
    )
    assert "Army 3d6" in violence.stat_block(me, THREE["violence"].fight().house)


def test_v11_one_that_inhibits_anything_else_costs_2_in_melee_and_skills():
    me = ada(Injury(other=True))
    assert sums(me) == ["4d6", "1d6−1", "2d6−1"]
    assert ("Melee", "−1") in violence.paper(me, THREE["violence"].fight().house).scores
    assert violence.stat_block(me, THREE["violence"].fight().house).endswith("Riding −1 · melee −1")


def test_r15_lost_brawn_and_grit_show_beside_the_full_scores():
    me = adventurer(brawn_lost=3, grit_lost=4)
    scores = {"Brawn": "7 of 10", "Agility": "10", "Mind": "10", "Grit": "0 of 4"}
    assert dict(revolver.paper(me, THREE["revolver"].fight().house).scores) == scores
    assert revolver.stat_block(me, THREE["revolver"].fight().house).startswith(
        "Grit 0 of 4 · Brawn 7 of 10, Agility 10"
    )
