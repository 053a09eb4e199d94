"""S1–S9, in all three games."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from standoff.analysis.forecast import forecast
from standoff.common import scene_reference
from standoff.common.stock import STOCK
from standoff.engine.play.session import Session
from standoff.engine.rules.legality import objection
from standoff.engine.rules.turns import Pass
from standoff.engine.state.building import with_places
from standoff.engine.state.data import Refusal
from standoff.engine.state.fight import unsound
from standoff.engine.state.ground import put_in, set_in
from standoff.engine.state.lineup import joined
from standoff.engine.state.scene import Place, Scene, Span, Way
from standoff.engine.views.players import player_view
from standoff.packs.layouts import LAYOUTS
from standoff.rulebooks.pigs.rules import raising, suppression
from standoff.rulebooks.revolver.rules.attack import Attack
from standoff.rulebooks.revolver.rules.hiding import concealed
from standoff.rulebooks.revolver.rules.movement import Move as Step
from standoff.rulebooks.revolver.rules.movement import Run, move_to
from standoff.rulebooks.violence.rules.blast import Bomb
from standoff.rulebooks.violence.rules.melee.charge import Charge
from standoff.rulebooks.violence.rules.melee.exchange import Melee
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.sightline import sightline
from standoff.rulebooks.violence.rules.skills import Move
from standoff.rulebooks.violence.rules.state import SUPPRESSES, Aim, HouseRules
from tests.rules.pigs import people as pigs
from tests.rules.revolver import people as revolver
from tests.rules.violence import people as violence
from tests.rules.violence.people import match, no_match
from tests.scripted import play

STREET, BAR, ROOF, CELLAR, RIDGE = 1, 2, 3, 4, 5
SCENE = Scene(
    (
        Place(STREET, "Street", y=1, width=2),
        Place(BAR, "Bar", cover=True),
        Place(ROOF, "Roof", x=1, high=True),
        Place(CELLAR, "Cellar", x=3, y=1, obscured=True),
        Place(RIDGE, "Ridge", y=2, away=1312),
    ),
    ways=(Way(BAR, CELLAR, blind=True),),
)


HERE = Path(__file__), Path(__file__).with_name("test_plot.py")


def staged(fight, *places, scene=SCENE):
    fight = set_in(fight, scene)
    for who, place in enumerate(places, 1):
        fight = put_in(fight.change(who, place=0), [who], place)
    return fight


def gunfight(*places, **fields):
    return staged(violence.fight_of(violence.pc(), violence.goon(), **fields), *places)


def firefight(*places):
    return staged(pigs.fight_of(pigs.pc(6, 5, 2, 1), pigs.goon(6, 6, 1)), *places)


def combat(*places, weapon=revolver.PISTOL):
    return staged(revolver.fight_of(revolver.pc(weapon), revolver.enemy(grit=20)), *places)


def shot(fight):
    return Shoot.at(fight, fight[1], fight[2], 0, 1)


def attack(fight):
    return Attack.at(fight, fight[1], fight[2], 0)


def test_each_rule_of_the_scene_is_cited_here():
    names = " ".join(re.findall(r"def test_(\w+)", "".join(it.read_text() for it in HERE))).split(
        "_"
    )
    ids = [rule.id.lower() for rule in scene_reference.REFERENCE]
    assert ids == [f"s{n}" for n in range(1, 18)]
    assert {*ids} <= {word.split()[-1] for word in names}


def test_s1_twelve_places_at_most_and_everyone_is_in_one(rules):
    twelve = with_places(Scene(), ", ".join("abcdefghijkl"))
    assert (len(twelve.places), twelve.flaw()) == (12, "")
    with pytest.raises(Refusal, match="at most 12"):
        with_places(twelve, "m")
    for scene in (twelve, Scene(), *LAYOUTS.values()):
        fight = joined(set_in(rules.sample(), scene, afresh=True), rules.templates()[0])
        assert not unsound(fight)


def test_s2_distances_come_from_the_scale_or_their_own_figure():
    assert SCENE.span(STREET, BAR) == Span(60, adjoin=True, sight=True)
    assert SCENE.span(STREET, CELLAR) == Span(120, adjoin=False, sight=True)
    assert SCENE.span(STREET, RIDGE) == Span(1312, adjoin=False, sight=True)
    further = replace(SCENE, ways=(Way(BAR, STREET, 90),))
    assert further.span(STREET, BAR) == Span(90, adjoin=False, sight=True)
    assert [shot(gunfight(STREET, it)).aim.range for it in (STREET, CELLAR, RIDGE)] == [
        "close",
        "close",
        "far",
    ]
    assert [combat(STREET, it).distance(1, 2) for it in (STREET, BAR)] == [30, 60]


def test_s2_with_no_places_range_is_kept_for_each_pair_both_ways_until_a_move():
    fight = violence.fight_of(violence.pc(), violence.goon(), violence.goon())
    fight = play(fight, Shoot(actor=1, target=2, aim=Aim(range="far")), no_match(3)).fight
    assert [sightline(fight, fight[a], fight[b]).range for a, b in ((2, 1), (1, 3))] == [
        "far",
        "close",
    ]
    fight = play(fight, Move(actor=2)).fight
    assert sightline(fight, fight[1], fight[2]).range == "close"


def test_s3_an_attack_out_of_sight_draws_an_objection():
    raised = raising.Raise(actor=1, target=2, dice=(0, 1))
    for make, action in ((gunfight, shot), (combat, attack), (firefight, lambda fight: raised)):
        fight = make(BAR, CELLAR)
        assert objection(fight, action(fight)) == "Cellar is out of sight from Bar."
    far = staged(gunfight(), STREET, BAR, scene=replace(SCENE, scale=2000))
    assert "600 m" in objection(far, shot(far))


def test_s4_cover_counts_against_other_places_and_can_be_switched_until_a_move():
    assert [attack(combat(it, BAR)).impaired for it in (STREET, BAR)] == [True, False]
    assert [(it := firefight(place, BAR)).exposed(it[2], it[1]) for place in (STREET, BAR)] == [
        False,
        True,
    ]
    leaning = combat(STREET, BAR).change(2, in_cover=False)
    assert not attack(leaning).impaired
    assert attack(put_in(put_in(leaning, [2], ROOF), [2], BAR)).impaired


@pytest.mark.parametrize(
    ("places", "counts", "dice"),
    [
        ((STREET, BAR), False, 3),
        ((STREET, BAR), True, 2),
        ((ROOF, STREET), False, 4),
        ((ROOF, ROOF), False, 3),
    ],
)
def test_s4_cover_and_height_on_a_hit_roll(places, counts, dice):
    fight = gunfight(*places, house=HouseRules(cover_counts=counts))
    assert play(fight, shot(fight), no_match(dice)).dice("V4") == [dice]


def test_s4_an_obscured_place_hides():
    assert [concealed(it := combat(place, STREET), it[1]) for place in (CELLAR, BAR, ROOF)] == [
        True,
        True,
        False,
    ]
    under_fire = gunfight(CELLAR, STREET).bind(SUPPRESSES, 2, 1, 1)
    assert "hit on 0 or under" in play(under_fire, Move(actor=1), 1).text


def test_s5_a_move_reaches_an_adjoining_place():
    fight = gunfight(STREET, ROOF)
    after = play(fight, Move(actor=1, to=BAR)).fight
    assert (after[1].place, after[1].covered, after.turns.acted) == (BAR, True, (1,))
    assert "does not adjoin" in objection(fight, Move(actor=1, to=CELLAR))
    fight = firefight(STREET, ROOF)
    after = play(fight, suppression.Move(actor=1, to=BAR)).fight
    assert (after[1].place, after.turns.acted) == (BAR, ())
    assert "does not adjoin" in objection(fight, suppression.Move(actor=1, to=RIDGE))


def test_s5_melee_needs_the_same_place_and_a_charge_brings_the_charger_over():
    fight = gunfight(STREET, BAR)
    assert "another place" in objection(fight, Melee(actor=1, target=2))
    assert "another place" in objection(
        firefight(STREET, BAR), raising.Raise(actor=1, target=2, gun=None, dice=(0, 1))
    )
    assert objection(fight, Charge(actor=1, target=2)) == ""
    assert "does not adjoin" in objection(gunfight(STREET, CELLAR), Charge(actor=1, target=2))
    met = play(fight, Charge(actor=1, target=2), 3, 3).fight
    assert (met[1].place, len(met.bonds)) == (BAR, 1)
    assert put_in(met, [1], ROOF).bonds == ()
    assert put_in(met, [1, 2], ROOF).bonds == met.bonds


def test_s5_a_move_goes_by_its_distance_and_closing_is_the_free_move():
    fight = combat(STREET, STREET, weapon=revolver.KNIFE)
    closed = play(fight, attack(fight), 1).fight
    assert (closed.distance(1, 2), closed[1].moved) == (5, True)
    assert "has moved" in objection(fight.change(1, moved=True), attack(fight))
    assert isinstance(move_to(fight, fight[1], BAR), Run)
    assert "only a move to Nearby" in objection(fight, Step(actor=1, to=BAR))
    places = []
    for _ in range(2):
        fight = play(fight, move_to(fight, fight[1], CELLAR)).fight
        places.append(fight[1].place)
    assert places == [STREET, CELLAR]


def test_s6_a_blast_names_a_place_and_catches_the_dying_and_bystanders():
    thrower = violence.pc(explosives=STOCK.explosives[:1])
    people = violence.pc(status="dying"), violence.goon(bystander=True), violence.goon()
    fight = staged(
        violence.fight_of(thrower, *people),
        RIDGE,
        BAR,
        ROOF,
        CELLAR,
        scene=replace(SCENE, scale=15),
    )
    bomb = Bomb(actor=1, zones=(), explosive=0, place=BAR)
    assert bomb.reach(fight) == ((2, "kill"), (3, "shrapnel"), (4, "tertiary"))
    after = play(fight, bomb, 1, match(5), [1, 1, 1, 1, 2], 6, match(5), no_match(4)).fight
    assert [after[who].status for who in (2, 3, 4)] == ["dead", "dead", "standing"]


def steady(sides):
    return min(sides, 3)


def started(rules, fight):
    return Session(rules, fight).act(rules.start, steady)


def test_s7_allies_are_no_foes_and_win_together(rules):
    fight = joined(rules.sample(), replace(rules.templates()[0], side="Army"))
    fight = replace(fight, allies=(("Army", "Posse"),))
    assert {c.id for c in fight.foes(fight[11])} == {*range(5, 11)}
    assert [c.id for c in fight.others(fight[1])][:6] == [*range(5, 11)]
    results = forecast(rules, fight, 1, range(20))
    assert results.wins["Army"] == results.wins["Posse"] > 0
    for who in range(5, 11):
        fight = fight.change(who, status="dead")
    assert fight.decided()
    assert not replace(fight, allies=()).decided()


def test_s8_bystanders_roll_nothing_and_get_no_turn(rules):
    plain = rules.sample()
    session = started(rules, joined(plain, replace(rules.templates()[0], bystander=True), 2))
    assert len(session.history[0].events) == len(started(rules, plain).history[0].events)
    while up := session.fight.current():
        assert not up.bystander
        assert not any(c.bystander for c in session.fight.foes(up))
        session = session.act(Pass(actor=up.id), steady)
    assert objection(session.fight, Pass(actor=11)) == ""


def test_s8_a_bystander_rolls_a_pool_when_first_raised_at():
    fight = pigs.fight_of(pigs.pc(2, 2), pigs.goon(bystander=True), pigs.goon(1, 1))
    after = play(fight, raising.Raise(actor=1, target=2, dice=(0, 1)), [4, 1, 1, 1], {}).fight
    assert pigs.left(after[2]) == [1, 1, 1]


def test_s9_arrivals_wait_out_of_the_order_and_the_players_view_and_come_unasked(rules):
    rider = replace(rules.templates()[0], name="Rider", side="Riders", arrives=2, place=2)
    session = started(rules, fight := joined(rules.sample(), rider))
    assert player_view(session) == player_view(started(rules, rules.sample()))
    assert 11 not in session.fight.turns.order
    later = session.act(rules.new_round, steady)
    assert (11 in later.fight.turns.order, later.fight[11].place) == (True, 2)
    assert later.undo(steady).fight == session.fight
    assert any(key.startswith("11 d") for key in forecast(rules, fight, 1, range(30)).ends)
