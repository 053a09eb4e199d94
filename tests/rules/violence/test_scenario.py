"""S10–S17 in A Life of Violence: its rules, its tactics, its words and its scenarios."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from bench.pacing import scenarios
from standoff.analysis.forecast import SeededTable, play_out
from standoff.common.stock import STOCK
from standoff.engine.forms.form import Form
from standoff.engine.play.session import Session
from standoff.engine.rules.deeds.hiding import KeepDown
from standoff.engine.rules.deeds.riding import Drive, GetAway, GetOn, aboard
from standoff.engine.rules.deeds.working import Work
from standoff.engine.rules.legality import flaw, objection
from standoff.engine.rules.performing import intent
from standoff.engine.rules.turns import Pass
from standoff.engine.state.bonds import LEADS
from standoff.engine.state.plot import Clock, Goal, Thing
from standoff.engine.state.scene import Place, Scene
from standoff.engine.views.headline import headline
from standoff.engine.views.players import player_view
from standoff.rulebooks.violence import GAME
from standoff.rulebooks.violence.rules.blast import Blast, Bomb
from standoff.rulebooks.violence.rules.initiative import NewRound
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.skills import Move
from standoff.rulebooks.violence.rules.state import SUPPRESSES, Aim
from standoff.rulebooks.violence.rules.suppression import Suppress
from standoff.rulebooks.violence.screens import panels
from standoff.sdk.words import towards
from standoff.testing import check
from tests.rules.test_scene import staged
from tests.rules.violence.people import fight_of, goon, gun, match, no_match, pc
from tests.scripted import chance, play, thrower

STREET, BARN, ROAD, ROOF, VAULT = 1, 2, 3, 4, 5
TOWN = Scene(
    (
        Place(STREET, "Main street"),
        Place(BARN, "Barn", x=1, cover=True),
        Place(ROAD, "Road", x=2, way_out=True),
        Place(ROOF, "Roof", y=1, cover=True, high=True),
        Place(VAULT, "Vault", y=2, shut=True),
    )
)
DYNAMITE = STOCK.explosives[:1]


def town(*placed, **fields):
    people, places = zip(*placed, strict=True)
    fight = staged(fight_of(*people, **fields), *places, scene=TOWN)
    for who, me in enumerate(people, 1):
        fight = fight.change(who, keeping_down=me.keeping_down)
    return fight


def truck():
    return pc(None, name="Truck", role="goon", shape="truck", seats=4, bystander=True)


def ward():
    return pc(None, name="Eli", role="named", bystander=True)


def wanted(fight, who=1):
    return intent(GAME, fight, fight[who]).action


def aloud(played):
    return headline(played.events).sentence


def test_s10_keeping_down_rolls_no_exposure_and_ends_ones_own_suppression():
    fight = town((pc(), BARN), (goon(), STREET)).bind(SUPPRESSES, 2, 1, 1).bind(SUPPRESSES, 1, 2, 1)
    after = play(fight, KeepDown(actor=1)).fight
    assert after[1].keeping_down
    assert (after.turns.acted, after.bonds) == ((1,), ())


@pytest.mark.parametrize(("down", "hit"), [(False, Fraction(2, 6)), (True, Fraction(1, 6))])
def test_s10_v17_one_who_keeps_down_is_hidden_from_suppression(down, hit):
    fight = town((pc(keeping_down=down), BARN), (goon(), STREET)).bind(SUPPRESSES, 2, 1, 2)
    assert chance(fight, Shoot(actor=1, target=2), "not hit") == 1 - hit


def test_s10_a_move_ends_keeping_down_for_nothing_where_there_is_cover():
    fight = town((pc(), STREET), (goon(), ROAD))
    move = panels.move(fight, fight[1], Form({"to": str(BARN), "down": "1"}))
    assert play(fight, move).fight[1].keeping_down
    assert not panels.move(fight, fight[1], Form({"down": "1"})).down
    assert objection(fight, Move(actor=1, down=True)) == "There is nothing here to keep behind."


def test_s10_only_suppression_and_blasts_reach_one_who_keeps_down_and_they_show_the_doer():
    me = pc(explosives=DYNAMITE, keeping_down=True)
    fight = town((me, ROOF), (goon(keeping_down=True), BARN), (goon(), ROAD))
    for direct in (Shoot(actor=1, target=2), Charge(actor=1, target=2)):
        assert "keeping down" in objection(fight, direct)
    for indirect in (Suppress(actor=1, targets=(2,)), Bomb(actor=1, zones=((2, "kill"),))):
        assert not objection(fight, indirect)
    for at_nobody in (
        Suppress(actor=1, targets=(), place=STREET),
        Bomb(actor=1, zones=(), explosive=0, place=STREET),
    ):
        assert not play(fight, at_nobody).fight[1].keeping_down
    panels.shoot(fight, fight[1], form := Form())
    assert [it.who for it in form.fields[0].options] == [3, 2]


def test_s10_a_melee_brings_the_defender_into_sight():
    fight = town((pc(), BARN), (goon(keeping_down=True), BARN))
    assert not play(fight, Melee(actor=1, target=2), 3, 3).fight[2].keeping_down


def test_s13_getting_away_crosses_suppressing_fire():
    fight = town((pc(), ROAD), (goon(), STREET)).bind(SUPPRESSES, 2, 1, 1)
    assert play(fight, GetAway(actor=1), 2).fight.waiting[1].left == "away"
    assert play(fight, GetAway(actor=1), 1, match(4), [1, 1, 2, 4, 6]).fight[1].status == "dying"


def test_s13_v31_those_who_got_away_count_as_standing_and_never_rout():
    fight = town(
        (goon(), ROAD),
        (pc(), STREET),
        (pc(name="Ben"), STREET),
        (goon(), BARN),
        (goon(), BARN),
        (goon(), BARN),
        (goon(), BARN),
    )
    fight = play(fight, GetAway(actor=1)).fight
    for shooter, target in ((2, 4), (3, 5)):  # two of five, so no roll
        fight = play(fight, Shoot(actor=shooter, target=target), match(3), match(4)).fight
    fight = fight.having(acted=())
    after = play(fight, Shoot(actor=2, target=6), match(3), match(4), 6, 6, "fled").fight
    assert (after[7].status, after.waiting[1].status) == ("fled", "standing")


@pytest.mark.parametrize(
    ("deed", "dice"), [(Move(actor=1, to=BARN), []), (Charge(actor=1, target=3), [3, 3])]
)
def test_s14_whoever_is_led_comes_along(deed, dice):
    fight = town((pc(), STREET), (ward(), STREET), (goon(), BARN)).bind(LEADS, 1, 2)
    assert play(fight, deed, dice).fight[2].place == BARN


def test_s17_a_vehicle_is_never_wounded_and_rolls_no_initiative():
    fight = town((pc(explosives=DYNAMITE), STREET), (truck(), BARN), (goon(), ROAD))
    assert "never wounded" in flaw(fight, Shoot(actor=1, target=2))
    for blast in (Bomb(actor=1, zones=(), explosive=0, place=BARN), Blast(zones=((2, "kill"),))):
        assert play(fight, blast).fight[2] == fight[2]
    assert len(play(fight.having(acted=(1, 3)), NewRound(), 3, 4).throws("V1")) == 2


def test_s4_the_set_up_asks_about_cover_only_where_there_is_some():
    def asked(fight):
        return GAME.screens.before_round(fight, Form({"cover-counts": "1"})).house.cover_counts

    fight = town((pc(), STREET), (goon(), BARN))
    assert asked(fight.having(phase="setup"))
    assert not asked(fight)
    assert not asked(GAME.fight())


def test_the_steady_keep_down_under_two_guns_but_not_one():
    fight = town((pc(), BARN), (pc(name="Ben"), STREET), (goon(), ROAD))
    assert wanted(fight.bind(SUPPRESSES, 3, 1, 2)) == KeepDown(actor=1)
    assert type(wanted(fight.bind(SUPPRESSES, 3, 1, 1))) is Shoot


@pytest.mark.parametrize(
    ("me", "deed"),
    [
        (pc(), Move(actor=1, to=BARN, down=True)),
        (pc(temper="reckless"), Move(actor=1, to=BARN)),
        (pc(None), Move(actor=1, to=BARN, down=True)),
        (pc("Uzi"), Suppress(actor=1, targets=(3,))),
        (pc(temper="wary"), Suppress(actor=1, targets=(3,), double=True)),
        (pc(explosives=DYNAMITE), Bomb(actor=1, zones=(), explosive=0, place=BARN)),
    ],
)
def test_each_has_an_answer_to_a_foe_who_keeps_down(me, deed):
    fight = town((me, STREET), (pc(name="Ben"), STREET), (goon(keeping_down=True), BARN))
    assert wanted(fight) == deed


def test_the_wary_keep_the_high_ground_only_while_a_friend_is_below():
    fight = town((pc(temper="wary"), ROOF), (pc(name="Ben"), STREET), (goon(), VAULT))
    assert wanted(fight) == Pass(actor=1)
    assert wanted(fight.without(2)) == Move(actor=1, to=VAULT)


def raid(*placed):
    return town(
        *placed,
        things=(Thing(1, "the sack", VAULT),),
        clocks=(Clock(1, "the vault", worked=True, place=VAULT, frees=1),),
        goals=(Goal("Posse", "away", thing=1),),
    )


def test_s16_they_make_for_the_clock_and_work_it_unless_a_foe_is_beside_them():
    assert wanted(raid((pc(), STREET), (goon(), ROAD))) == Move(actor=1, to=ROOF, down=True)
    assert wanted(raid((pc(), VAULT), (goon(), ROAD))) == Work(actor=1, clock=1)
    assert type(wanted(raid((pc(), VAULT), (goon(), VAULT)))) is Shoot


def test_s16_nobody_drives_off_without_the_one_who_must_get_away():
    people = (pc(), STREET), (pc(name="Ben"), STREET), (truck(), STREET), (ward(), STREET)
    fight = town(*people, (goon(), VAULT), goals=(Goal("Posse", "away", person=4),))
    fight = fight.bind(LEADS, 2, 4)
    assert wanted(fight) == GetOn(actor=1, ride=3)
    fight = aboard(fight, 1, 3)
    assert wanted(fight.end_turn(2)) == Pass(actor=1)
    assert wanted(fight, 2) == Drive(actor=2, ride=3, to=ROAD)


def test_s16_those_who_hold_out_still_go_for_a_foe_at_work():
    clocks = Clock(1, "dawn"), Clock(2, "the fire", worked=True, place=VAULT)
    goals = Goal("Posse", "hold", clock=1), Goal("Gang", "fill", clock=2)
    fight = town((pc(), ROOF), (goon(), VAULT), clocks=clocks, goals=goals)
    assert wanted(fight) == Move(actor=1, to=VAULT)
    assert wanted(fight.having(goals=goals[:1])) == KeepDown(actor=1)


def test_a_shot_is_told_in_order_and_names_only_a_pcs_weapon():
    fight = town((pc("Henry"), STREET), (goon(), BARN), (goon(), BARN), (goon(), BARN))
    miss = play(fight, Shoot(actor=1, target=2, aim=Aim(shots=2)), no_match(3))
    assert aloud(miss) == (
        "Ada gets off two shots with the Henry from the main street. Bandit is not hit."
    )
    assert [it.outcome.by for it in miss.events if it.outcome] == [1]
    hit = play(fight.end_turn(1), Shoot(actor=2, target=1), match(3), match(4), [1, 1, 2, 4, 6])
    assert aloud(hit) == (
        "Bandit opens fire from the barn: a single shot. Ada takes a bullet, and goes down. "
        "The wound is in the side, and Ada needs help within 4 hours."
    )


def test_a_blast_is_summed_up_and_the_unseen_make_no_difference_to_it():
    fight = town(
        (pc(explosives=DYNAMITE), STREET),
        *[(goon(), BARN)] * 2,
        (goon(hidden=True, group="B"), BARN),
    )
    bomb, dice = Bomb(actor=1, zones=(), explosive=0, place=BARN), [2, *match(5)] * 3
    assert {
        it.outcome.shown for it in play(fight, bomb, dice).events if it.outcome and it.outcome.by
    } == {"blast"}
    heard = player_view(Session(GAME, fight).act(bomb, thrower(*dice))).log[0]
    assert headline(heard).sentence == (
        "Ada lobs the stick of dynamite into the barn. The blast kills Bandit 1 and Bandit 2."
    )


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Main street", "to the main street"),
        ("Behind the bar", "behind the bar"),
        ("Boot Hill", "to Boot Hill"),
        ("Miller's", "to Miller's"),
        ("The ford", "to the ford"),
    ],
)
def test_a_place_is_named_as_in_a_sentence(name, words):
    assert towards(name) == words


def test_the_plate_has_spare_rounds_and_explosives_for_the_referee_alone():
    fight = fight_of(goon(guns=(replace(gun(), spare=12),), explosives=DYNAMITE * 2))
    facts = GAME.screens.card(fight, fight[1]).facts
    assert [(it.text, it.public) for it in facts] == [
        ("12 spare", False),
        ("Stick of dynamite ×2", False),
    ]


def test_a_token_opens_on_at_most_twelve_controls():
    GAME.screens.condition(fight_of(pc())[1], form := Form())
    shown = [it for it in form.fields if not it.folded]
    assert sum(3 if it.kind == "number" else len(it.options) or 1 for it in shown) <= 12


@pytest.mark.ready_made
def test_the_shared_checks_pass_with_the_sample_and_the_raid():
    check(GAME, fights=2)
    (job,) = [it for _, it in scenarios(GAME) if it.name == "The First National job"]
    check(GAME, fights=2, sample=job)


@pytest.mark.ready_made
def test_each_scenario_fills_its_map_and_plays_out():
    assert len(scenarios(GAME)) == 7
    for _, fight in scenarios(GAME):
        tiles = {tile for place in fight.scene.places for tile in place.tiles()}
        assert tiles == {(x, y) for x in range(4) for y in range(3)}, fight.name
        assert all(place.kind for place in fight.scene.places)
        assert fight.plot.goals
        assert all(play_out(GAME, fight, SeededTable(run)).decided() for run in range(10))
