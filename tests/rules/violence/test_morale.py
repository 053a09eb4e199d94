from msgspec.structs import replace

from standoff.engine.turns import Pass, Settle
from standoff.rules.violence import RULES
from standoff.rules.violence.morale import Fold
from standoff.rules.violence.shooting import Shoot
from tests.rules.violence.people import fight_of, goon, match, no_match, pc
from tests.scripted import play

KILL = [*match(3), *match(4)]
GRAZE = [*match(3), *no_match(4)]


def shot_at(who):
    return Shoot(actor=1, target=who)


def test_v31_a_hit_on_the_leader_is_rolled_once_and_the_rating_holds():
    fight = fight_of(pc(), goon(leader=True), goon(), goon())
    fight = play(fight, shot_at(2), GRAZE, [3, 4]).fight
    assert len(fight.standing()) == 4
    assert not play(fight, shot_at(2), match(3), no_match(5)).throws("V31")


def test_v31_halved_is_half_or_fewer_and_above_the_rating_breaks():
    fight = fight_of(pc(), *[goon()] * 5, goon(group="Others"))
    fight = play(play(fight, shot_at(2), KILL).fight, shot_at(3), KILL).fight
    after = play(fight, shot_at(4), KILL, [4, 4], "surrendered").fight
    assert [after[who].status for who in (5, 6, 7)] == ["surrendered", "surrendered", "standing"]
    assert play(fight_of(pc(), goon(), goon()), shot_at(2), KILL, [1, 1]).throws("V31")


def test_v31_pcs_never_roll_and_fold_at_will():
    fight = fight_of(goon(), pc(status="dead"), pc())
    assert not play(fight, Pass(actor=1)).throws("V31")
    assert play(fight, Fold(actor=3, rout="fled")).fight[3].status == "fled"


def test_v31_the_rating_is_the_groups():
    fight = fight_of(pc(), goon(), goon(), goon(group="Others"))
    after = RULES.edited(fight, fight[3], replace(fight[3], morale=4))
    assert [after[who].morale for who in (2, 3, 4)] == [4, 4, 7]


def test_v31_only_the_fallen_count_as_lost_even_once_removed():
    fight = play(fight_of(pc(), *[goon()] * 4), Settle()).fight
    assert not play(fight.without(2).change(3, group="Others"), Settle()).throws("V31")
    fewer = fight.change(2, status="dead").without(2)
    assert play(fewer, shot_at(3), KILL, [1, 1]).throws("V31")


def test_v31_flight_is_not_logged_as_down():
    played = play(fight_of(pc(), goon(leader=True)), shot_at(2), GRAZE, [6, 6], "fled")
    assert "Bandit: Injured (" in played.text
