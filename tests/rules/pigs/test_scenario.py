"""S10–S17 as Pigs plays them: the costs, the tactics, the words and the ready scenarios."""

from random import Random

import pytest
from msgspec.structs import replace

from bench.pacing import scenarios
from standoff.analysis.forecast import SeededTable, play_out
from standoff.engine.forms.form import Form
from standoff.engine.rules.deeds.hiding import KeepDown
from standoff.engine.rules.deeds.own_moves import Attempt
from standoff.engine.rules.deeds.riding import Drive, GetAway, GetOn
from standoff.engine.rules.deeds.things import TakeThing
from standoff.engine.rules.legality import flaw, objection
from standoff.engine.rules.performing import intent, perform
from standoff.engine.rules.turns import Pass, Settle
from standoff.engine.state.bonds import LEADS, RIDES
from standoff.engine.state.combatant import Tag
from standoff.engine.state.custom import Custom, Effect, OwnMove
from standoff.engine.state.plot import Goal, Thing
from standoff.engine.state.scene import Place, Scene
from standoff.engine.state.terms import Edge
from standoff.engine.views.headline import headline
from standoff.rulebooks.pigs import GAME
from standoff.rulebooks.pigs.rules.aftermath import DamageRoll
from standoff.rulebooks.pigs.rules.fleeing import Flee
from standoff.rulebooks.pigs.rules.initiative import NewRound
from standoff.rulebooks.pigs.rules.raising import Raise
from standoff.rulebooks.pigs.rules.state import SUPPRESSES, Banked
from standoff.rulebooks.pigs.rules.suppression import Move, Suppress
from standoff.sdk.words import the_place
from standoff.testing import check
from tests.rules.pigs.people import fight_of, goon, left, pc
from tests.scripted import chance, play
from tests.soak import many

WALL, GRAVES, CANE, CHAPEL = 1, 2, 3, 4
ROW = Scene(
    (
        Place(WALL, "Wall", 0, cover=True, way_out=True),
        Place(GRAVES, "Graves", 1, cover=True),
        Place(CANE, "Cane", 2, obscured=True),
        Place(CHAPEL, "Chapel", 3, cover=True),
    )
)
SHOOT = Raise(actor=1, target=2, dice=(0, 1))
PIN = Suppress(actor=1, target=2, dice=(0, 1, 2, 3))
DUCK = KeepDown(actor=1)


def staged(*placed, scene=ROW, **fields):
    """Each is a person and their place."""
    fight = fight_of(*(me for me, _ in placed), scene=scene, **fields)
    for who, (_, place) in enumerate(placed, 1):
        fight = fight.change(who, place=place, exposed=not scene[place].cover)
    return fight


def duel(mine=WALL, theirs=CHAPEL, **fields):
    return staged((pc(6, 5, 4, 3, 2, 1), mine), (goon(6, 6, 6, 6), theirs), **fields)


def after(fight, *actions):
    for action in actions:
        assert not flaw(fight, action)
        assert not objection(fight, action)
        fight = perform(GAME, fight, action, SeededTable(1))
    return fight


def wanted(fight):
    return intent(GAME, fight, fight[1]).action


def with_a_cart(place, mine):
    cart = pc(name="Cart", role="goon", weapon="", shape="wagon", seats=2, bystander=True)
    return staged((pc(6, 5, 4, 3), mine), (goon(6, 6), CHAPEL), (cart, place))


def test_a_turn_has_one_free_move_and_the_next_has_another():
    fight = after(duel(), Move(actor=1, to=GRAVES))
    assert (fight.current().id, len(left(fight[1]))) == (1, 6)
    assert objection(fight, Move(actor=1, to=CANE)) == "Luz has moved this turn."
    assert not objection(fight, Move(actor=1, exposed=True))
    fight = after(fight, Pass(actor=1), Pass(actor=2), NewRound())
    assert not Move(actor=1, to=CANE).objection(fight)


def test_getting_away_and_driving_are_that_move_and_cost_no_dice():
    assert objection(after(duel(GRAVES), Move(actor=1, to=WALL)), GetAway(actor=1))
    assert after(duel(), GetAway(actor=1)).waiting[1].left == "away"
    fight = after(with_a_cart(WALL, WALL), Drive(actor=1, ride=3, to=CANE))
    assert (fight[1].place, fight[1].exposed, len(left(fight[1]))) == (CANE, False, 4)
    assert objection(fight, Move(actor=1, to=CHAPEL))


def test_getting_away_needs_two_dice_and_a_call_if_suppressed():
    assert GetAway(actor=1).objection(staged((pc(6), WALL), (goon(6, 6), CHAPEL)))
    pinned = staged((pc(1, 1), WALL), (goon(6, 6), CHAPEL)).bind(SUPPRESSES, 2, 1, 9)
    assert after(pinned, GetAway(actor=1))[1].status == "down"


def test_getting_on_may_end_a_move_but_not_dodge_suppression():
    fight = after(with_a_cart(GRAVES, WALL), Move(actor=1, to=GRAVES))
    assert objection(fight.bind(SUPPRESSES, 2, 1, 9), GetOn(actor=1, ride=3))
    assert after(fight, GetOn(actor=1, ride=3)).bond(RIDES, 1, 3)


def test_a_ride_has_no_pool_and_not_even_a_friend_can_wound_a_vehicle():
    fight = after(with_a_cart(WALL, WALL), Pass(actor=1), Pass(actor=2), NewRound())
    assert not fight[3].pool
    assert flaw(fight, replace(SHOOT, target=3))
    assert flaw(fight, replace(PIN, target=3))


def test_someone_carried_comes_along_but_is_left_by_whoever_flees():
    fallen = pc(name="Teo", status="down")
    fight = staged((pc(6, 5), WALL), (goon(6, 6), CHAPEL), (fallen, WALL)).bind(LEADS, 1, 3)
    assert after(fight, Move(actor=1, to=GRAVES))[3].place == GRAVES
    assert not after(fight, Flee(actor=1)).bonds


def test_keeping_down_ends_the_turn_and_is_not_for_those_who_have_fired():
    fight = after(duel(), DUCK)
    assert (fight[1].keeping_down, fight.current().id) == (True, 2)
    for attack in (SHOOT, PIN):
        assert "has Raised or suppressed" in objection(after(duel(), attack), DUCK)
    fight = after(duel(things=(Thing(1, "the rice", WALL),)), TakeThing(actor=1, thing=1))
    assert len(left(fight[1])) == 4
    assert not objection(fight, DUCK)


def test_a_raise_with_real_dice_bars_keeping_down_too():
    fight = after(duel().change(1, real_dice=True), Pass(actor=1), Pass(actor=2))
    fight = play(fight, NewRound(), "Ace 12", [1] * 4).fight
    fight = play(fight, Raise(actor=1, target=2, total=2), {}).fight
    assert objection(fight, DUCK)


def test_only_a_fight_with_a_goal_waits_for_someone_with_no_dice_to_keep_down():
    fight = staged((pc(6), WALL), (goon(6, 6), CHAPEL))
    assert after(fight, Settle()).current().id == 2
    assert after(fight.having(goals=(Goal("Posse", "away"),)), Settle()).current().id == 1


@pytest.mark.parametrize("place", [CHAPEL, CANE])
def test_those_who_keep_down_can_be_suppressed_but_not_raised_at(place):
    fight = duel(theirs=place).change(2, keeping_down=True)
    assert objection(fight, SHOOT) == "Gunman is keeping down."
    assert after(fight, PIN).bond(SUPPRESSES, 1, 2)
    assert not objection(fight.change(1, place=place), SHOOT)


def test_attacking_or_moving_ends_keeping_down_and_changes_no_odds():
    fight = duel().change(1, keeping_down=True)
    for action in (SHOOT, PIN, Move(actor=1), Move(actor=1, to=GRAVES)):
        assert not after(fight, action)[1].keeping_down
    assert chance(fight, SHOOT, "not shot") == chance(duel(), SHOOT, "not shot")


@pytest.mark.parametrize("bearer", ["yet to act", "has acted", "the actor"])
def test_a_condition_of_one_round_on_the_pool_bears_on_exactly_the_next(bearer):
    own = bearer == "the actor"
    move = OwnMove("Taunt", "free", success=Effect("rattled", "actor" if own else "target"))
    rattled = Tag("rattled", 1, (Edge("rattled", "pool", -1),))
    fight = duel(custom=Custom(moves=(move,), conditions=(rattled,)))
    fight = fight.end_turn(2) if bearer == "has acted" else fight
    fight, sizes = after(fight, Attempt(actor=1, move=move, target=0 if own else 2)), []
    for _ in range(2):
        fight = after(fight.end_turn(1).end_turn(2), NewRound())
        sizes.append(len(fight[1 if own else 2].pool))
    assert sizes == [3, 4]


def test_any_other_condition_of_one_round_still_ends_with_the_coming_turn():
    move = OwnMove("Taunt", "free", success=Effect("rattled"))
    rattled = Tag("rattled", 1, (Edge("rattled", "damage", -1),))
    fight = duel(custom=Custom(moves=(move,), conditions=(rattled,)))
    assert not after(fight, Attempt(actor=1, move=move, target=2)).end_turn(2)[2].tags


def test_with_nobody_in_sight_they_come_forward_and_then_suppress():
    fight = duel().change(2, keeping_down=True)
    assert wanted(fight) == Move(actor=1, to=GRAVES)
    assert isinstance(wanted(after(fight, wanted(fight))), Suppress)


def test_the_shot_keep_down_unless_they_are_reckless_or_can_put_someone_down():
    fight = duel().change(1, shot=True)
    assert wanted(fight) == DUCK
    assert wanted(fight.change(1, temper="reckless")) != DUCK
    assert isinstance(wanted(fight.change(2, pool=fight[2].pool[:2])), Raise)


def test_those_who_cannot_break_out_unhurt_keep_down():
    assert wanted(duel().bind(SUPPRESSES, 2, 1, 14)) == DUCK


def test_two_who_cannot_reach_each_other_do_not_keep_down_for_ever():
    apart = replace(ROW, places=(*ROW.places[:3], replace(ROW[CHAPEL], away=900)))
    fight = duel(scene=apart)
    for who in (1, 2):
        fight = fight.change(who, keeping_down=True, acuity=1, will=1, pool=())
    assert play_out(GAME, fight, SeededTable(1)).decided()


def test_going_is_one_step_and_none_into_fire_that_would_hit():
    fight, going = duel(), GAME.tactics.going
    assert [*going(fight, fight[1], CHAPEL)] == [Move(actor=1, to=GRAVES)]
    assert not [*going(fight.bind(SUPPRESSES, 2, 1, 14), fight[1], CHAPEL)]


def test_a_shot_is_told_with_its_gun_its_place_and_its_end():
    played = play(duel(), SHOOT, {})
    said = headline(played.events).sentence
    assert all(it in said for it in ("Luz", "Webley", "from the wall", "Gunman"))
    assert [it.outcome.by for it in played.events if it.outcome] == [1]
    again = headline(play(played.fight, replace(SHOOT, dice=(2, 3)), {}).events).sentence
    assert "Webley" not in again


def test_an_enemys_gun_is_not_named_in_public():
    played = play(staged((goon(6, 5), WALL), (pc(), CHAPEL)), SHOOT)
    assert not any("Webley" in it.text for it in played.events if it.public)


def test_a_crowd_is_summed_up_but_for_someone_unseen():
    hurt = {"banked": (Banked((6,)),)}
    people = pc(**hurt), pc(name="Teo", **hurt), goon(hidden=True, **hurt)
    played = play(fight_of(*people, phase="aftermath"), DamageRoll(), 1, 1, 1)
    assert headline(played.events).sentence == (
        "Gunman is injured, and needs a doctor. Luz and Teo are injured, and need a doctor."
    )


def test_a_place_is_spoken_as_a_common_noun_only_if_it_is_one():
    names = ("Graves", "Market stalls", "Behind the bar", "Dagupan", "Rosa's yard", "San Roque")
    assert [*map(the_place, names)] == [
        "the graves",
        "the market stalls",
        "behind the bar",
        *names[3:],
    ]


def test_the_plate_has_spare_rounds_in_private():
    fight = duel()
    me = replace(fight[2], guns=(replace(fight[2].guns[0], spare=12),))
    assert [(it.text, it.public) for it in GAME.screens.card(fight, me).facts] == [
        ("12 spare", False)
    ]


def test_a_token_opens_on_at_most_twelve_controls():
    GAME.screens.condition(duel()[1], form := Form())
    shown = [it for it in form.fields if not it.folded and it.kind not in ("note", "heading")]
    assert sum(3 if it.kind == "number" else len(it.options) or 1 for it in shown) <= 12


@pytest.mark.ready_made
def test_the_shared_suite_passes_and_each_scenario_fills_its_map_and_plays_out():
    check(GAME, fights=many(2, 12))
    assert len(scenarios(GAME)) == 7
    for _, fight in scenarios(GAME):
        tiles = {tile for place in fight.scene.places for tile in place.tiles()}
        assert tiles == {(x, y) for x in range(4) for y in range(3)}
        assert all(place.kind for place in fight.scene.places)
        assert fight.plot.goals
        for seed in Random(1).sample(range(999), 10):
            assert play_out(GAME, fight, SeededTable(seed)).decided()
