import pytest

from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.state import CHOKES, PINS
from tests.rules.violence.people import fight_of, goon, match, no_match, pc
from tests.scripted import play


@pytest.mark.parametrize("hold", [PINS, CHOKES])
def test_v29_a_hit_on_the_holder_frees_the_victim_and_a_miss_does_not(hold):
    fight = fight_of(pc(), goon(), pc(name="Ben")).bind(hold, 2, 3)
    shot = Shoot(actor=1, target=2)
    assert play(fight, shot, no_match(3)).fight.helpless(3)
    after = play(fight, shot, match(3), no_match(4)).fight
    assert after[2].standing
    assert not after.helpless(3)
