"""Leaving the fight, which is a move."""

from standoff.analysis.forecast import SeededTable
from standoff.engine.rules.performing import perform
from standoff.rulebooks.pigs import GAME
from standoff.rulebooks.pigs.rules.fleeing import Flee
from standoff.rulebooks.pigs.rules.state import SUPPRESSES
from tests.rules.pigs.people import banked, fight_of, goon, pc


def test_p13_fleeing_needs_two_dice_in_hand():
    assert Flee(actor=1).objection(fight_of(goon(6), pc(6, 5)))
    assert not Flee(actor=1).objection(fight_of(goon(1, 1), pc(6, 5)))


def fleeing_under(kept):
    fight = fight_of(goon(3, 3, 3), pc(6, 5)).bind(SUPPRESSES, 2, 1, kept)
    me = perform(GAME, fight, Flee(actor=1), SeededTable(1))[1]
    return me.status, banked(me)


def test_p15_someone_suppressed_must_call_to_flee():
    assert fleeing_under(6) == ("fled", [])
    assert fleeing_under(9) == ("fled", [(8,)])
    assert fleeing_under(10) == ("down", [(8,), (10,)])
