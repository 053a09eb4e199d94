"""People who play themselves."""

from random import Random

import pytest
from msgspec.structs import replace

from bench.first_listed import FIRST_LISTED
from bench.mirrors import at_random, share_won
from standoff.analysis.forecast import MOST_ROUNDS, SeededTable
from standoff.engine.forms.form import Form
from standoff.engine.rules.legality import flaw, objection
from standoff.engine.rules.performing import intent, perform
from standoff.engine.state.ground import set_in
from standoff.engine.state.lineup import joined, lineup
from standoff.packs.layouts import LAYOUTS
from standoff.rulebooks import pigs, revolver, violence
from standoff.rulebooks.revolver.rules.attack import Attack
from standoff.rulebooks.revolver.rules.state import HIDDEN
from standoff.rulebooks.violence.rules.blast import Bomb
from standoff.rulebooks.violence.rules.shooting import Shoot
from standoff.rulebooks.violence.rules.suppression import Suppress
from tests.rules.pigs import people as desperados
from tests.rules.revolver import people as figures
from tests.soak import many

TEMPERS = ("reckless", "steady", "wary")


def encounter(rules, random, with_scene):
    fight = rules.fight()
    if with_scene:
        fight = set_in(fight, random.choice(list(LAYOUTS.values())))
    if rules is violence.GAME:
        fight = replace(fight, house=replace(fight.house, cover_counts=random.random() < 0.5))
    places = [it.id for it in fight.scene.places if not it.away] or [0]
    for side, role in (("Posse", "pc"), ("Gang", "goon")):
        for me in random.choices(rules.templates(), k=random.randint(1, 5)):
            where, temper = random.choice(places), random.choice(TEMPERS)
            fight = joined(fight, replace(me, side=side, role=role, place=where, temper=temper))
    return joined(fight, rules.combatant(name="Clerk", bystander=True, place=random.choice(places)))


def suggestions(rules, with_scene, count):
    """Whole fights, until there have been this many. It fails if one stalls."""
    random, made = Random(5), 0
    while made < count:
        table = SeededTable(random.getrandbits(30))
        fight, moves = perform(rules, encounter(rules, random, with_scene), rules.start, table), 0
        while not fight.decided():
            assert fight.turns.round < MOST_ROUNDS
            assert moves < 2000
            if (me := fight.current()) is None:
                fight = perform(rules, fight, rules.new_round, table)
                continue
            yield fight, me, (wanted := intent(rules, fight, me))
            fight, moves = perform(rules, fight, wanted.action, table), moves + 1
        made += moves


@pytest.mark.parametrize("with_scene", [False, True])
def test_thousands_of_suggestions_draw_no_objection_and_spare_bystanders(rules, with_scene):
    for fight, _, wanted in suggestions(rules, with_scene, many(2000, 10_000)):
        assert not flaw(fight, wanted.action)
        assert not objection(fight, wanted.action)
        assert not any(fight[who].bystander for who in wanted.action.named())


@pytest.mark.parametrize("with_scene", [False, True])
def test_the_panel_gives_the_move_that_was_suggested(rules, with_scene):
    for fight, me, wanted in suggestions(rules, with_scene, many(500, 3000)):
        filled = rules.opening(fight, wanted.action)
        offer = next(it for it in rules.every_offer(fight, me) if it.slug == filled.offer)
        form = Form({name: str(value) for name, value in filled.draft.items()})
        action = offer.panel(fight, me, form)
        assert form.ready, (wanted.action, form.wanted)
        assert action.label(fight) == wanted.action.label(fight)
        assert not objection(fight, action)


def test_they_beat_random_moves_and_going_for_the_first_listed(rules):
    assert share_won(rules, at_random(rules), 100) > 0.7
    assert share_won(rules, FIRST_LISTED[rules.key], 1000) > 0.5


def in_the_street(*people):
    rules = violence.GAME
    stock = {it.name: it for it in rules.templates()}
    placed = [(replace(stock[name], **fields), count) for name, count, fields in people]
    fight = lineup(set_in(rules.fight(), LAYOUTS["Street"]), *placed)
    return fight.having(phase="fight", round=1, order=tuple(fight.combatants))


def first_move(rules, fight):
    return intent(rules, fight, fight[1]).action


def test_dynamite_goes_only_where_no_friend_or_bystander_is():
    fight = in_the_street(("Powder man", 1, {"place": 6}), ("Bandit", 2, {"side": "B", "place": 4}))
    assert first_move(violence.GAME, fight) == Bomb(actor=1, zones=(), explosive=0, place=4)
    for spared in (replace(fight[2], bystander=True), replace(fight[1], place=4)):
        assert isinstance(first_move(violence.GAME, joined(fight, spared)), Shoot)


def test_the_wary_suppress_and_take_cover_where_it_counts():
    wary = {"place": 4, "temper": "wary"}
    fight = in_the_street(("Deputy", 2, wary), ("Bandit", 2, {"side": "B", "place": 6}))
    assert isinstance(first_move(violence.GAME, fight), Suppress)
    assert isinstance(first_move(violence.GAME, fight.change(1, temper="steady")), Shoot)
    fight = replace(fight, house=replace(fight.house, cover_counts=True))
    assert fight.scene[first_move(violence.GAME, fight).to].cover


def test_someone_hidden_is_sought_and_not_attacked():
    fight = figures.fight_of(figures.enemy(), figures.pc()).bind(HIDDEN, 2, 1)
    move = first_move(revolver.GAME, fight)
    assert move.sees == (2,)
    found = perform(revolver.GAME, fight, move, SeededTable(1))
    assert isinstance(first_move(revolver.GAME, found), Attack)


def test_a_pc_is_not_advised_from_a_hidden_pool():
    def raised(*faces):
        fight = desperados.fight_of(desperados.pc(6, 5, 2, 1), desperados.goon(*faces))
        return first_move(pigs.GAME, fight)

    assert raised(1, 1) == raised(6, 6)
