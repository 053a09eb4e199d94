import pytest
from msgspec.structs import replace

from standoff.engine.rules.legality import objection
from standoff.rulebooks.violence.rules.initiative import NewRound
from standoff.rulebooks.violence.rules.reloading import Reload
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.state import MELEE, Aim, HouseRules, Injury
from tests.rules.violence.people import COLT, fight_of, goon, gun, match, no_match, pc
from tests.scripted import play

LAME = Injury(shooting=True)


def misses_with(dice, shooter, aim=Aim(), unaware=False, **fields):  # noqa: B008
    shot = Shoot(actor=1, target=2, aim=aim, unaware=unaware)
    played = play(fight_of(shooter, goon(unaware=unaware), **fields), shot, no_match(dice))
    assert played.dice("V4") == [dice]
    assert not played.fight[2].injuries
    return played


def test_v4_three_dice_or_four_if_trained():
    misses_with(3, pc())
    misses_with(4, pc(trained=True))


@pytest.mark.parametrize("faces", [[2, 5, 2], [4, 4, 4]])
def test_v4_any_match_is_one_hit(faces):
    played = play(fight_of(pc(), goon()), Shoot(actor=1, target=2), faces, no_match(4))
    assert len(played.fight[2].injuries) == 1
    assert played.throws("V4")[0].marked == tuple(i for i in range(3) if faces.count(faces[i]) > 1)


@pytest.mark.parametrize(
    ("aim", "dice"),
    [
        (Aim(advantage=True), 4),
        (Aim(shots=2), 3),
        (Aim(shots=3), 4),
        (Aim(shots=3, range="medium"), 4),
        (Aim(shots=3, range="far"), 3),
        (Aim(shots=3, advantage=True, dice=1), 6),
        (Aim(dice=-1), 2),
    ],
)
def test_v5_advantage_rapid_fire_and_the_referee(aim, dice):
    misses_with(dice, pc("Henry"), aim)


def test_v5_advantage_counts_once():
    misses_with(4, pc(), Aim(advantage=True), unaware=True)


def test_v6_handguns_and_shot_roll_three_beyond_close_range():
    best = Aim(range="medium", shots=3, advantage=True)
    played = misses_with(3, pc(trained=True), best)
    assert [term.ignored for term in played.throws("V4")[0].pool] == [False, True, True, True]
    misses_with(3, pc("Winchester 1897", True), best)
    misses_with(3, pc(trained=True), best, unaware=True)


def test_v6_slugs_are_not_limited():
    pump = gun("Winchester 1897", True)
    slugs = replace(pump, gun=replace(pump.gun, ammunition="slug"))
    misses_with(4, pc(guns=(slugs,)), Aim(range="far"))


def test_v6_an_injury_comes_after_the_limit_and_two_dice_is_the_least():
    misses_with(2, pc(trained=True, injuries=(LAME,)), Aim(range="medium"))
    misses_with(2, pc(injuries=(LAME,)), Aim(dice=-3))


def test_v7_sniping():
    played = misses_with(5, pc("Henry", True), Aim(shots=3), unaware=True)
    assert not played.fight[2].unaware
    misses_with(6, pc("Henry", True), Aim(advantage=True), unaware=True)
    misses_with(4, pc("Henry"), unaware=True)


def test_v11_penalties_stack_only_by_the_setting():
    shooter = pc(trained=True, injuries=(LAME, LAME, Injury(other=True), Injury()))
    misses_with(3, shooter)
    misses_with(2, shooter, house=HouseRules(penalties_stack=True))


def test_v13_every_shot_is_deducted():
    assert misses_with(4, pc(), Aim(shots=3)).fight[1].guns[0].loaded == 3
    assert misses_with(4, pc("Uzi")).fight[1].guns[0].loaded == 27
    assert misses_with(3, pc("Mauser 1893"), Aim(shots=3)).fight[1].guns[0].loaded == 4


def test_v13_an_automatic_fires_what_is_left():
    fight = fight_of(pc(guns=(replace(gun("Uzi"), loaded=2),)), goon())
    played = play(fight, Shoot(actor=1, target=2), match(3), no_match(5))
    assert played.fight[1].guns[0].loaded == 0
    assert objection(fight, Shoot(actor=1, target=2, aim=Aim(shots=1))).startswith("Automatic")


def test_v13_an_empty_gun_can_be_forced_and_stays_at_nothing():
    played = misses_with(3, pc(guns=(replace(gun(), loaded=0),)))
    assert f"Forced by the referee: The {COLT} is empty." in played.text
    assert played.fight[1].guns[0].loaded == 0


def test_v14_reloading_takes_the_turn_and_the_spare_rounds():
    fight = fight_of(pc(guns=(replace(gun(), loaded=1), replace(gun(), loaded=1, spare=3))), goon())
    after = play(fight, Reload(actor=1)).fight
    assert (after[1].guns[0].loaded, after.turns.acted) == (6, (1,))
    short = play(fight, Reload(actor=1, gun=1)).fight[1].guns[1]
    assert (short.loaded, short.spare, short.cannot_reload()) == (
        4,
        0,
        "There are no spare rounds.",
    )


def test_v14_quick_loading_is_free_only_if_trained_standing_and_not_in_melee():
    def holder(weapon="Sharps", trained=True, **fields):
        return pc(guns=(replace(gun(weapon, trained), loaded=0),), group="Us", **fields)

    people = holder(), holder(trained=False), holder(COLT), holder(status="dying"), holder(), goon()
    after = play(fight_of(*people).bind(MELEE, 6, 5), NewRound(), 1, 2).fight
    assert [after[who].guns[0].loaded for who in range(1, 6)] == [1, 0, 0, 0, 0]
