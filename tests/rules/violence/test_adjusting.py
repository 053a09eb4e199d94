"""What the referee gives under Adjust lasts for one action."""

from standoff.engine.forms.form import Form
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.state import MELEE, Aim, Stance
from standoff.rulebooks.violence.screens import panels
from tests.rules.violence.people import fight_of, goon, no_match, pc
from tests.scripted import play


def offered(panel, fight, **draft):
    return panel(fight, fight[1], Form(draft))


def modifiers(played):
    return [[term.amount for term in throw.modifiers] for throw in played.throws("V20")]


def test_v5_advantage_and_dice_go_with_the_shot_and_the_number_of_shots_stays():
    fight = fight_of(pc(), goon(), goon())
    shot = offered(panels.shoot, fight, target="2", advantage="1", dice="1", shots0="2")
    assert play(fight, shot, no_match(5)).fight[1].aim == Aim(shots=2)


def test_v5_those_in_an_older_save_reach_no_pool():
    fight = fight_of(pc(aim=Aim(advantage=True, dice=1)), goon())
    for shot in (
        offered(panels.shoot, fight, target="2"),
        Shoot.at(fight, fight[1], fight[2], 0, 1),
    ):
        assert not shot.oversteps(fight)
        assert play(fight, shot, no_match(3)).dice("V4") == [3]


def test_v20_a_modifier_goes_with_the_exchange():
    fight = fight_of(pc(), goon())
    blow = offered(panels.melee, fight, target="2", modifier1="2", modifier2="1")
    played = play(fight, blow, 3, 4)
    assert modifiers(played) == [[2], [1]]
    assert played.fight[1].stance == played.fight[2].stance == Stance()


def test_v20_one_in_an_older_save_reaches_no_exchange():
    old = Stance(modifier=1)
    fight = fight_of(pc(stance=old), goon(stance=old)).bind(MELEE, 1, 2)
    for blow in (offered(panels.melee, fight), Melee(actor=1, target=2, mine=old, asks=True)):
        assert modifiers(play(fight, blow, 3, 3)) == [[], []]
