"""S13–S17 in Revolver: what the scene's deeds cost, how they are played, and how it is all told."""

from random import Random

import pytest
from msgspec.structs import replace

from bench.pacing import scenarios
from standoff import testing
from standoff.analysis.forecast import SeededTable, play_out
from standoff.engine.forms.form import Form
from standoff.engine.play.session import Session
from standoff.engine.rules.deeds.riding import Drive, GetAway, GetOn, aboard, ride_of
from standoff.engine.rules.deeds.things import DropThing, Lead, TakeThing
from standoff.engine.rules.deeds.working import Work
from standoff.engine.rules.legality import flaw, objection
from standoff.engine.rules.performing import intent
from standoff.engine.rules.turns import Pass
from standoff.engine.state.goals import winners
from standoff.engine.state.plot import Clock, Goal, Thing
from standoff.engine.state.scene import Place, Scene, Way
from standoff.engine.views.headline import headline
from standoff.match.match import Match
from standoff.rulebooks.revolver import GAME
from standoff.rulebooks.revolver.rules.actions import Other
from standoff.rulebooks.revolver.rules.attack import Attack, Gambit, Spell
from standoff.rulebooks.revolver.rules.checks import Check
from standoff.rulebooks.revolver.rules.hiding import Hide
from standoff.rulebooks.revolver.rules.movement import Move, Run, move_to
from standoff.rulebooks.revolver.rules.state import GRAPPLES, HIDDEN, Figure, Weapon
from standoff.rulebooks.revolver.tactics import going
from standoff.sdk.words import the_place
from standoff.ui.shared.log import named
from tests.rules.revolver.people import AXE, enemy, fight_of, pc
from tests.rules.test_scene import staged
from tests.scripted import chance, play

GATE, YARD, BARN, CREEK, LOFT, MESA, PLAIN = range(1, 8)
RANCH = Scene(
    (
        Place(GATE, "Gate", way_out=True),
        Place(YARD, "Yard", x=1),
        Place(BARN, "Barn", x=2, cover=True),
        Place(CREEK, "Creek", x=3),
        Place(LOFT, "Loft", x=2, y=1, high=True),
        Place(MESA, "Mesa", x=3, y=2),
        Place(PLAIN, "Plain", y=3, away=400),
    ),
    scale=30,
    ways=(Way(GATE, MESA, feet=150),),
)
HORSE = Figure(name="Horse", side="Posse", shape="horse", seats=2, bystander=True)
WAGON = replace(HORSE, name="Wagon", shape="wagon")
JUNE, RUSTLER, THIRD = 1, 2, 3
ACTS = Other(actor=JUNE)


def ranch(june=GATE, rustler=CREEK, third=None, me=None, **plot):
    people = [me or pc(), enemy(grit=20), *([third] if third else [])]
    places = (june, rustler, june)[: len(people)]
    return staged(fight_of(*people), *places, scene=RANCH).having(**plot)


def after(fight, *actions):
    for action in actions:
        assert objection(fight, action) == ""
        fight = play(fight, action).fight
    return fight


def ride(to):
    return Drive(actor=JUNE, ride=THIRD, to=to)


def tabs(fight):
    return {it.slug for it in GAME.every_offer(fight, fight[JUNE])}


def test_taking_a_thing_is_the_action_and_the_free_move_can_carry_it_off():
    fight = after(ranch(things=(Thing(1, "the box", GATE),)), TakeThing(actor=JUNE, thing=1))
    assert fight.current().id == RUSTLER
    assert {"get-away", "drop"} <= tabs(fight)
    assert after(fight, DropThing(actor=JUNE, thing=1)).may_still_act(JUNE)
    assert after(fight, GetAway(actor=JUNE)).waiting[JUNE].left == "away"


def test_no_second_action_follows_the_first():
    fight = after(ranch(things=(Thing(1, "the box", GATE),)), ACTS)
    take = TakeThing(actor=JUNE, thing=1)
    assert "has had their turn" in objection(fight, take)
    assert "take" not in tabs(fight)
    assert take not in GAME.every_move(fight, fight[JUNE])


def test_a_way_out_or_a_ride_is_somewhere_to_go_after_the_action():
    lonely = replace(RANCH, scale=60)
    for place, third, waits in ((GATE, None, True), (YARD, HORSE, True), (YARD, None, False)):
        fight = ranch(place, third=third).having(scene=lonely)
        assert after(fight, ACTS).may_still_act(JUNE) == waits


def test_getting_away_is_refused_as_any_move_is():
    leaving, fight = GetAway(actor=JUNE), ranch(YARD)
    assert "has moved" in objection(after(fight, move_to(fight, fight[JUNE], GATE)), leaving)
    assert "grapple" in objection(ranch(GATE, GATE).bind(GRAPPLES, RUSTLER, JUNE), leaving)
    spent = ranch().change(JUNE, grit_lost=4)
    assert objection(spent, leaving) == ""
    assert objection(after(spent, ACTS), leaving)
    assert objection(after(ranch(), ACTS, Pass(actor=RUSTLER)), leaving)


def test_a_getaway_ends_the_late_move_of_whoever_went_before():
    fight = after(ranch(YARD, GATE, third=pc(name="Amos")), ACTS, GetAway(actor=RUSTLER))
    assert not fight.may_still_act(JUNE)


def test_a_ride_goes_one_band_further():
    fight = ranch(third=HORSE)
    far = after(fight, ride(CREEK))
    assert (far[JUNE].place, far[JUNE].moved, far.current().id) == (CREEK, True, JUNE)
    distant = after(fight, ride(MESA))
    assert (distant[JUNE].place, distant.current().id) == (MESA, RUSTLER)
    assert not distant.may_still_act(JUNE)
    assert all("cannot reach" in objection(fight, ride(it)) for it in (LOFT, PLAIN))


def test_only_a_ride_that_leaves_the_action_can_follow_it():
    fight = after(ranch(third=HORSE), ACTS)
    rides = [it.to for it in GAME.every_move(fight, fight[JUNE]) if isinstance(it, Drive)]
    assert rides == [YARD, BARN, CREEK]
    assert objection(fight, ride(MESA))
    assert not after(fight, ride(BARN)).may_still_act(JUNE)


def test_getting_on_can_end_a_move_and_walking_gets_off():
    fight = after(ranch(third=WAGON), Move(actor=JUNE), GetOn(actor=JUNE, ride=THIRD))
    assert fight[JUNE].in_cover
    assert not ride_of(after(fight.change(JUNE, moved=False), Move(actor=JUNE)), JUNE)


def test_a_rider_finds_whoever_hides_where_the_ride_stops():
    fight = ranch(rustler=BARN, third=HORSE).bind(HIDDEN, RUSTLER, JUNE)
    assert after(fight, ride(YARD)).bond(HIDDEN, RUSTLER, JUNE)
    assert not after(fight, ride(BARN)).bond(HIDDEN, RUSTLER, JUNE)


@pytest.mark.parametrize(("to", "turns"), [(YARD, 1), (CREEK, 1), (MESA, 2)])
def test_someone_carried_comes_along_on_every_move(to, turns):
    fight = ranch(third=pc(name="Amos", status="critical"))
    fight = after(fight, Lead(actor=JUNE, target=THIRD))
    for _ in range(turns):
        fight = after(fight, Pass(actor=RUSTLER), GAME.new_round)
        fight = after(fight, move_to(fight, fight[JUNE], to))
    assert fight[JUNE].place == fight[THIRD].place == to


def test_a_vehicle_is_never_wounded_and_a_mount_is_shot_as_a_goon_is():
    shot = Attack(actor=JUNE, target=THIRD)
    for harm in (shot, Spell(actor=JUNE, target=THIRD, damage=(6,))):
        assert "never wounded" in flaw(ranch(third=WAGON), harm)
    fight = aboard(ranch(third=HORSE), JUNE, THIRD)
    assert chance(fight, shot, "dead") == 0.5
    assert not ride_of(play(fight, shot, 4).fight, JUNE)


def test_only_an_attack_starts_the_clock_that_waits_for_one():
    fight = ranch(BARN, clocks=(Clock(1, "the alarm", starts="attack"),))
    seeking = Run(actor=JUNE, how="far", to=GATE, sees=(RUSTLER,))
    for quiet in (Hide(actor=JUNE, observers=(RUSTLER,)), seeking):
        assert not play(fight, quiet).fight.plot.attacked
    assert play(fight, Attack(actor=JUNE, target=RUSTLER), 1).fight.plot.attacked


def test_work_at_a_clock_takes_its_check():
    fight = ranch(clocks=(Clock(1, "the lock", worked=True, place=GATE, test="agility"),))
    work = Work(actor=JUNE, clock=1)
    assert chance(fight, work, "headway", stake=-1) == 0.5
    real = fight.change(JUNE, real_dice=True)
    assert play(real, work, "Success").fight.plot.clock(1).filled == 1
    assert play(fight, work, 11).fight.plot.clock(1).filled == 0


def test_they_walk_and_shoot_unless_a_run_is_sooner():
    def first(fight, place):
        move = next(going(fight, fight[JUNE], place))
        return type(move), move.to

    assert first(ranch(), BARN) == (Move, YARD)
    assert first(ranch(rustler=YARD), BARN) == (Run, BARN)
    assert first(ranch(BARN), GATE) == (Run, GATE)
    assert first(ranch(), MESA) == (Run, BARN)


def test_a_rider_with_a_goal_stays_in_the_saddle():
    fight = aboard(ranch(YARD, third=HORSE), JUNE, THIRD)
    assert isinstance(intent(GAME, fight, fight[JUNE]).action, Move)
    fight = fight.having(goals=(Goal("Gang", "down", person=JUNE),)).change(RUSTLER, place=GATE)
    fight = fight.change(JUNE, weapons=(Weapon("Rifle", 8, 90),))
    assert isinstance(intent(GAME, fight, fight[JUNE]).action, Attack)


def test_they_come_forward_for_someone_who_began_by_keeping_down():
    fight = ranch(GATE, BARN).change(RUSTLER, keeping_down=True)
    assert intent(GAME, fight, fight[JUNE]).action.to == BARN


def test_an_adventurer_leaves_an_unseen_foe_until_last():
    fight = ranch(BARN, YARD, third=enemy(grit=20)).change(THIRD, place=LOFT, in_cover=True)
    assert intent(GAME, fight, fight[JUNE]).action.target == RUSTLER
    fight = fight.change(RUSTLER, hidden=True)
    assert intent(GAME, fight, fight[JUNE]).action.target == THIRD


def said(fight, action, *script):
    return headline(play(fight, action, *script).events).sentence


def test_a_shot_is_told_with_its_weapon_its_place_and_what_came_of_it():
    fight, shot = ranch(YARD, BARN, me=pc(Weapon("Schofield"))), Attack(actor=JUNE, target=RUSTLER)
    assert said(fight, shot, 4) == (
        "June sends a shot from the yard with the Schofield. "
        "The shot catches Rustler in the barn: 4 Grit."
    )
    assert said(fight.change(RUSTLER, grit=2), shot, 4).endswith(
        "Schofield. Rustler is killed outright."
    )
    fight = ranch(YARD, YARD, me=pc(AXE))
    blow = Attack.at(fight, fight[JUNE], fight[RUSTLER], 0)
    assert said(fight, blow, 3).startswith("June closes in and lashes out with the axe.")


@pytest.mark.parametrize("how", [{"to_hit": Check("Agility")}, {"gambit": Gambit(Check("Mind"))}])
def test_a_miss_says_whose_it_was(how):
    events = play(ranch(BARN), Attack(actor=JUNE, target=RUSTLER, **how), 20).events
    misses = [it.outcome for it in events if it.outcome and it.outcome.end == "miss"]
    assert [(it.by, it.whom) for it in misses] == [(JUNE, RUSTLER)]


def test_a_place_is_named_as_in_a_sentence():
    names = ("Far bank", "The ford", "Main Street", "Route 9", "Vane's camp", "Upstairs")
    assert ", ".join(map(the_place, names)) == (
        "the far bank, the ford, Main Street, Route 9, Vane's camp, upstairs"
    )


def test_a_token_opens_on_twelve_controls_at_most_and_on_any_wound():
    def shown(me):
        GAME.screens.condition(me, form := Form())
        return [it for it in form.fields if not it.folded]

    me = ranch()[JUNE]
    sizes = {"number": 3, "toggle": 1}
    assert sum(sizes.get(it.kind) or len(it.options) for it in shown(me)) <= 12
    assert "brawn-left" in [it.name for it in shown(replace(me, brawn_lost=1))]


@pytest.mark.ready_made
def test_the_bell_lays_the_dead_down_and_no_more_get_up():
    fight = next(it for _, it in scenarios(GAME) if it.name == "The night shift at Mercy")
    fight = play(fight, GAME.start, 1, 1, 1, 1).fight
    bell, ringer = fight.plot.clocks[0], fight.current()
    fight = fight.change(ringer.id, place=bell.place)
    fight = fight.with_clock(replace(bell, filled=bell.segments - 1))
    fight = play(fight, Work(actor=ringer.id, clock=bell.id)).fight
    assert winners(fight) == ("Posse",)
    fight = fight.having(round=20, acted=tuple(fight.combatants))
    fight = play(fight, GAME.new_round).fight
    assert [c.name for c in fight.contenders() if not c.pc] == ["Brother Amity"]


@pytest.mark.ready_made
def test_the_shared_suite_passes_on_the_sample():
    testing.check(GAME, 3)


@pytest.mark.ready_made
@pytest.mark.parametrize("nth", range(7))
def test_each_scenario_fills_its_map_and_plays_out(nth):
    fight = scenarios(GAME)[nth][1]
    tiles = {tile for place in fight.scene.places for tile in place.tiles()}
    assert tiles == {(x, y) for x in range(4) for y in range(3)}
    assert all(place.kind for place in fight.scene.places)
    assert all(play_out(GAME, fight, SeededTable(seed)).decided() for seed in range(10))
    random = Random(nth)
    match = Match(Session(GAME, fight), lambda sides: random.randint(1, sides))
    while not match.fight.decided():
        match.play(match.suggest())
    history = match.session.history
    lines = [it.text for at in range(history.at) for it in named(history[at].events, match.fight)]
    assert not any("{" in line for line in lines)
